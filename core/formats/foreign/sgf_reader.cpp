#include "core/formats/foreign/glyphs.h"
#include "core/formats/foreign/sgf.h"

#include <algorithm>

namespace quadrille::sgf {
namespace {

using Word = Transcript::Word;

constexpr std::size_t maxNesting = 10'000;
/// Arrows, lines, and verdicts on the position, for which a record has no place.
constexpr auto otherAnnotations =
    std::to_array<std::string_view>({"AR", "LN", "SL", "DD", "GB", "GW", "DM", "UC", "HO", "V"});
/// With e-mail's quote mark, and the two bytes of a no-break space.
constexpr std::string_view blanks = " \t\r\n>\xC2\xA0";

std::string_view afterBlanks(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(blanks), text.size()));
}

/// Where a move stands in text that should hold none.
std::size_t findStrayMove(std::string_view text) {
    const std::string upper = upperCase(text);
    return std::min(upper.find(";B["), upper.find(";W["));
}

/// Whether the text goes on with the rest of a value: a closing bracket comes before any property.
bool continuesValue(std::string_view text) {
    const std::size_t bracket = text.find_first_of("[]");
    if (bracket == std::string_view::npos || text[bracket] == ']')
        return bracket != std::string_view::npos;
    const std::string_view between = trimmed(text.substr(0, bracket));
    const std::size_t name = between.find_last_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") + 1;
    const std::string_view before = trimmed(between.substr(0, name));
    return name == between.size() || !(before.empty() || before.ends_with(';'));
}

bool isComment(std::string_view property) {
    return property == "C" || property == "N" || property == "GC";
}

const Glyph* glyphOf(const std::string& property, const std::string& value) {
    const bool hasDegree = property == "TE" || property == "BM";
    const char* const degree = value == "2" ? "[2]" : "[1]";
    return findGlyph(&Glyph::inSgf, property + (hasDegree ? degree : "[]"));
}

class TreeReader {
public:
    explicit TreeReader(TextCursor& text) : text_(text) {}

    Transcript read() {
        readNodes();
        checkWhatFollows();
        addGameInfo(game_, root_);
        return std::move(game_);
    }

private:
    void readNodes() {
        std::string name;
        bool isNameWhole = false;
        std::vector<std::size_t> enclosing;
        while (!text_.atEnd()) {
            const char sign = text_.take();
            if (sign == '(' && enclosing.size() == maxNesting) {
                fail(phrase("Records", "Its variations are nested more than %1 deep.")
                         .with(maxNesting));
                text_ = TextCursor({});
            } else if (sign == '(') {
                finishNode();
                enclosing.push_back(cursor_);
            } else if (sign == ')') {
                finishNode();
                cursor_ = enclosing.back();
                isMainLine_ = false;
                enclosing.pop_back();
                if (enclosing.empty())
                    return;
            } else if (sign == '[') {
                readValue(upperCase(name));
            } else if (sign == ';') {
                finishNode();
                name.clear();
            } else if (isLetter(sign) || isDigit(sign)) {
                name.resize(isNameWhole ? 0 : name.size());
                name += sign;
            } else if (!game_.fault && blanks.find(sign) == std::string_view::npos) {
                fail(notUnderstood(name + sign));
            }
            isNameWhole = !isLetter(sign) && !isDigit(sign);
        }
        fail(phrase("Records", "The game is cut short: a closing parenthesis is missing."));
    }

    void checkWhatFollows() {
        constexpr std::size_t reach = 1000;
        const std::string_view after = text_.rest().substr(0, reach);
        std::size_t end = 0;
        while ((end = after.find('(', end)) < after.size() &&
               !startsWithTree(text_.rest().substr(end)))
            ++end;
        if (const std::size_t stray = findStrayMove(after.substr(0, end)); stray < after.size())
            game_.fail(text_.line() +
                           static_cast<int>(std::ranges::count(after.substr(0, stray), '\n')),
                       phrase("Records", "A move follows the closing parenthesis."));
    }

    void readValue(const std::string& name) {
        Word value{{}, text_.line()};
        // The same without what is escaped. A comment may quote a move, but then it escapes part of
        // it.
        std::string bare;
        // pente.org does not escape the brackets of a "[1]" in a comment.
        for (int openBrackets = 0; !text_.atEnd();) {
            const char sign = text_.take();
            if (sign == ']' &&
                (openBrackets <= 0 || !isComment(name) || !continuesValue(text_.rest())))
                break;
            const bool isEscaped = sign == '\\' && !text_.atEnd();
            const char meant = isEscaped ? text_.take() : sign;
            if (!isEscaped || meant != '\n')
                value.text += meant;
            bare += sign;
            openBrackets += sign == '[' ? 1 : 0;
            if (meant == ']') {
                openBrackets = std::max(0, openBrackets - 1);
                if (isEscaped)
                    bare.clear();
            }
        }
        value.text = std::string(trimmed(value.text));
        if (findStrayMove(bare) != std::string_view::npos)
            game_.fail(value.line, phrase("Records", "A closing bracket is missing."));
        else if (name.empty())
            game_.fail(value.line, notUnderstood('[' + value.text + ']'));
        else if (!game_.fault)
            noteProperty(name, std::move(value));
    }

    void noteProperty(const std::string& name, Word value) {
        const bool isMove = name == "B" || name == "W";
        if (cursor_ == 0 && isMainLine_ && notePartOfSetUp(name, value))
            return;
        const bool isOutOfTurn = isMove && colourOf(name.back()) != colourToMove();
        const bool setsUp = name == "AB" || name == "AW" || name == "AE";
        if (!isMainLine_ && (isOutOfTurn || setsUp)) {
            // As a point that no board has, it cuts only its variation.
            cursor_ = game_.addMove(cursor_, name + '[' + value.text + ']', value.line);
        } else if (isMove) {
            noteMove(value, isOutOfTurn);
        } else if (name == "QPR" || name == "QSLW") {
            // Gomoku Quest's set openings.
            if (cursor_ == 0)
                root_.push_back({"QPR", value});
            for (const std::string_view point : split(value.text, ','))
                noteMove({std::string(point), value.line}, false);
        } else if (setsUp) {
            game_.fail(value.line,
                       phrase("Records",
                              "Stones that are set up in the middle of a game cannot be read."));
        } else {
            noteDescription(name, std::move(value));
        }
    }

    /// Takes a property that changes no stone.
    void noteDescription(const std::string& name, Word value) {
        const auto shape = std::ranges::find(markProperties, name) - markProperties.begin();
        const bool isOfTheGame = name == "RE" || name == "5A" || name == "FA";
        if (isComment(name)) {
            node_.comment.append(node_.comment.empty() ? "" : "\n").append(value.text);
        } else if (const Glyph* glyph = glyphOf(name, value.text)) {
            glyph_ = glyph;
        } else if (shape < std::ssize(markProperties)) {
            const auto [point, label] =
                name == "LB" ? splitOnce(value.text, ':')
                             : std::pair<std::string_view, std::string_view>(value.text, {});
            if (node_.marks.size() < Transcript::maxMoves)
                node_.marks.push_back(
                    {static_cast<Markup::Shape>(shape), std::string(point), std::string(label)});
            else
                game_.warning = atLine(
                    value.line, phrase("Records", "The annotation %1 is left out.").with(name));
        } else if (std::ranges::count(otherAnnotations, name) > 0) {
            game_.warning =
                atLine(value.line, phrase("Records", "The annotation %1 is left out.").with(name));
        } else if ((cursor_ == 0 || (isOfTheGame && isMainLine_)) &&
                   root_.size() <= Transcript::maxTags) {
            root_.push_back({name, std::move(value)});
        }
    }

    static Colour colourOf(char letter) { return letter == 'B' ? Colour::First : Colour::Second; }

    Colour colourToMove() const {
        const Colour starter =
            game_.setUp ? game_.setUp->toMove.value_or(Colour::First) : Colour::First;
        return game_.moves[cursor_].ply % 2 == 0 ? starter : opponent(starter);
    }

    /// False for a property that has to be read as something else too.
    bool notePartOfSetUp(const std::string& name, const Word& value) {
        if (name == "AB" || name == "AW")
            game_.placeStone(colourOf(name.back()), value);
        else if (name == capturedProperties.first || name == capturedProperties.second)
            game_.setCaptured(colourOf(name.back()), value);
        else if (name == "PL")
            namedStarter_ =
                value.text == "2" || upperCase(value.text) == "W" ? Colour::Second : Colour::First;
        const bool isMove = name == "B" || name == "W";
        if (namedStarter_ == Colour::Second || (game_.setUp && namedStarter_))
            game_.setUpFrom(value.line).toMove = namedStarter_;
        else if (game_.setUp && isMove)
            game_.setUp->toMove = colourOf(name.back());
        return name == "AB" || name == "AW" || name == "PL" || name == capturedProperties.first ||
               name == capturedProperties.second;
    }

    /// "tt" is a point only on a board larger than 19 x 19.
    bool isPass(std::string_view point) const {
        const auto size = std::ranges::find(root_, "SZ", &Transcript::Field::name);
        return point.empty() || (equalsIgnoringCase(point, "tt") &&
                                 (size == root_.end() || !size->value.text.starts_with("2")));
    }

    void noteMove(const Word& move, bool isOutOfTurn) {
        if (isOutOfTurn)
            game_.fail(move.line,
                       phrase("Records", "%1 is played out of turn.").with(excerpt(move.text)));
        cursor_ = game_.addMove(cursor_, isPass(move.text) ? passMove : move.text, move.line);
    }

    /// A node's comment may stand before its move, so it waits for the node's end.
    void finishNode() {
        if (const Glyph* glyph = std::exchange(glyph_, nullptr))
            node_.comment.insert(0, std::string(glyph->sign) + ' ');
        game_.addComment(cursor_, node_.comment, "\n");
        if (!node_.marks.empty())
            std::ranges::move(node_.marks, std::back_inserter(game_.notes[cursor_].marks));
        node_ = {};
    }

    void fail(const Text& reason) { game_.fail(text_.line(), reason); }

    TextCursor& text_;
    Transcript game_;
    /// The properties before the first move.
    std::vector<Transcript::Field> root_;
    std::size_t cursor_ = 0;
    /// The main line is all that comes before the first closing parenthesis.
    bool isMainLine_ = true;
    std::optional<Colour> namedStarter_;
    /// Of the node being read.
    Transcript::Notes node_;
    const Glyph* glyph_ = nullptr;
};

} // namespace

bool startsWithTree(std::string_view text) {
    constexpr std::size_t reach = 200;
    if (!text.starts_with('('))
        return false;
    text = afterBlanks(text.substr(1, reach));
    if (!text.starts_with(';'))
        return false;
    text = afterBlanks(text.substr(1));
    const auto letters =
        static_cast<std::size_t>(std::ranges::find_if_not(text, isLetter) - text.begin());
    const std::string_view next = afterBlanks(text.substr(letters));
    return letters > 0 ? next.starts_with('[') : next.starts_with('(') || next.starts_with(';');
}

Transcript readTree(TextCursor& text) {
    return TreeReader(text).read();
}

} // namespace quadrille::sgf
