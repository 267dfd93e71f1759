#include "core/formats/foreign/sgf.h"
#include "core/formats/move_words.h"
#include "core/formats/numbered_line.h"

#include <algorithm>

namespace quadrille::sgf {
namespace {

using Word = Transcript::Word;

constexpr std::size_t maxNesting = 10'000;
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

std::string nameOfGame(std::string_view number) {
    // On the site, the next number up is the same game at speed.
    const int given = parseNumber<short>(number).value_or(0);
    const int plain = given > 100 ? (given - 1) / 2 * 2 + 1 : given;
    if (plain == 105 || plain == 113)
        return plain == 105 ? "Gomoku on 19 x 19" : "Connect6";
    if (plain == 1 || (plain >= 119 && plain <= 123))
        return "Go";
    return "GM[" + (plain > 0 ? std::to_string(plain) : std::string(number)) + ']';
}

/// Gomocup's managers write the number that its protocol gives the rules.
std::string nameOfRules(const std::string& rules) {
    constexpr auto numbered = std::to_array<std::pair<std::string_view, const char*>>(
        {{"0", "Freestyle"}, {"1", "Gomoku"}, {"4", "Renju"}, {"8", "Caro"}, {"9", "Caro"}});
    for (const auto& [number, name] : numbered)
        if (rules == number)
            return name;
    return rules;
}

/// An unknown property keeps its name.
std::string_view tagFor(std::string_view property) {
    for (const auto& [name, tag] : descriptiveProperties)
        if (name == property)
            return tag;
    return property;
}

class TreeReader {
public:
    explicit TreeReader(TextCursor& text) : text_(text) {}

    Transcript read() {
        readNodes();
        checkWhatFollows();
        const std::string number = rootValue("GM");
        const bool hasLetterPoints = !anyPoint().empty() && !looksLikeAPoint(anyPoint());
        const char firstPlayer = number == "4" || (number.empty() && hasLetterPoints) ? 'B' : 'W';
        for (const auto& [name, value] : root_)
            addTag(name, value, firstPlayer);
        return std::move(game_);
    }

private:
    /// The first move, or else a stone that is set up. Empty if there is neither.
    std::string anyPoint() const {
        if (game_.hasMoves())
            return game_.moves[1].point.text;
        for (const Colour colour : bothColours)
            if (game_.setUp && !game_.setUp->stones[colour].empty())
                return game_.setUp->stones[colour].front().text;
        return {};
    }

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
            } else if (isLetter(sign)) {
                name.resize(isNameWhole ? 0 : name.size());
                name += sign;
            } else if (!game_.fault && blanks.find(sign) == std::string_view::npos) {
                fail(notUnderstood(name + sign));
            }
            isNameWhole = !isLetter(sign);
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
        for (char sign = 0; !text_.atEnd() && (sign = text_.take()) != ']';) {
            const bool isEscaped = sign == '\\' && !text_.atEnd();
            value.text += isEscaped ? text_.take() : sign;
            bare += sign;
            if (value.text.back() == ']')
                bare.clear();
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
        const auto shape = std::ranges::find(markProperties, name) - markProperties.begin();
        const bool isMove = name == "B" || name == "W";
        if (cursor_ == 0 && isMainLine_ && notePartOfSetUp(name, value))
            return;
        const bool isOutOfTurn = isMove && colourOf(name.back()) != colourToMove();
        const bool setsUp = name == "AB" || name == "AW" || name == "AE";
        if (!isMainLine_ && (isOutOfTurn || setsUp || (isMove && value.text.empty()))) {
            // As a point that no board has, it cuts only its variation.
            cursor_ = game_.addMove(cursor_, name + '[' + value.text + ']', value.line);
        } else if (isMove) {
            noteMove(value, isOutOfTurn);
        } else if (name == "C" || name == "N" || name == "GC") {
            node_.comment.append(node_.comment.empty() ? "" : "\n").append(value.text);
        } else if (shape < std::ssize(markProperties)) {
            const auto [point, label] = splitOnce(value.text, ':');
            if (node_.marks.size() < Transcript::maxMoves)
                node_.marks.push_back(
                    {static_cast<Markup::Shape>(shape), std::string(point), std::string(label)});
        } else if (setsUp) {
            game_.fail(value.line,
                       phrase("Records",
                              "Stones that are set up in the middle of a game cannot be read."));
        } else if ((cursor_ == 0 || (name == "RE" && isMainLine_)) &&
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

    void noteMove(const Word& move, bool isOutOfTurn) {
        if (isOutOfTurn)
            game_.fail(move.line,
                       phrase("Records", "%1 is played out of turn.").with(excerpt(move.text)));
        if (move.text.empty())
            game_.fail(move.line,
                       phrase("Records", "A player passes, which these rules do not allow."));
        cursor_ = game_.addMove(cursor_, move.text, move.line);
    }

    /// A node's comment may stand before its move, so it waits for the node's end.
    void finishNode() {
        game_.addComment(cursor_, node_.comment);
        std::ranges::move(node_.marks, std::back_inserter(game_.moves[cursor_].marks));
        node_ = {};
    }

    void addTag(const std::string& name, const Word& value, char firstPlayer) {
        const auto set = [&](std::string_view tag, std::string text) {
            game_.setTag(tag, {std::move(text), value.line});
        };
        const auto player = [&](char colour) {
            return std::string(colour == firstPlayer ? "Player 1" : "Player 2");
        };

        const std::string upper = upperCase(value.text);
        if (name == "GM")
            set("Game", nameOfGame(value.text));
        else if (name == "SZ" || name == "HA")
            set(name == "SZ" ? "Size" : "Handicap", value.text);
        else if (name == "RU" && (upper == "RATED" || upper == "UNRATED"))
            set("Rated", upper == "RATED" ? "Y" : "N");
        else if (name == "RU")
            set("Rules",
                firstPlayer == 'B' && upper == "STANDARD" ? "Gomoku" : nameOfRules(value.text));
        else if (name == "PB" || name == "PW")
            set(player(name[1]) + " Name", value.text);
        else if (name == "BR" || name == "WR")
            set(player(name[0]) + " Rating", value.text);
        else if (name == "RE")
            addResult(upper, firstPlayer, value.line);

        else if (std::ranges::count(std::to_array<std::string_view>(
                                        {"FF", "CA", "AP", "ST", "TV", "PL", "HASH", "ROT"}),
                                    name) == 0)
            set(tagFor(name), value.text);
    }

    void addResult(const std::string& result, char firstPlayer, int line) {
        if (result.starts_with('B') || result.starts_with('W'))
            game_.setTag("Result", {result.front() == firstPlayer ? "1-0" : "0-1", line});
        else if (result == "DRAW" || result == "0")
            game_.setTag("Result", {"1/2-1/2", line});
        else if (result == "1-0" || result == "0-1" || result == "1/2-1/2")
            game_.setTag("Result", {result, line});
        const std::string_view reason = splitOnce(result, '+').second;
        if (reason.starts_with('T') || reason.starts_with('F'))
            game_.setTag("Termination", {reason.starts_with('T') ? "time" : "forfeit", line});
    }

    std::string rootValue(std::string_view name) const {
        const auto found = std::ranges::find(root_, name, &Transcript::Field::name);
        return found == root_.end() ? std::string() : found->value.text;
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
    /// The comment and the marks of the node being read.
    Transcript::Move node_;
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
