#include "core/base/strings.h"
#include "core/pente/records/transcript.h"
#include "core/pente/variants.h"

namespace quadrille::pente {
namespace {

constexpr int maxNesting = 10'000;
constexpr std::string_view blanks = " \t\r\n>";

bool isLetter(char sign) {
    return (sign >= 'A' && sign <= 'Z') || (sign >= 'a' && sign <= 'z');
}

/// Where the next tree opens: a parenthesis, a semicolon, and a property or a further node.
std::size_t findTree(std::string_view text, std::size_t from) {
    const auto skipBlanks = [&](std::size_t at) {
        return std::min(text.find_first_not_of(blanks, at), text.size());
    };
    for (; (from = text.find('(', from)) != std::string_view::npos; ++from) {
        std::size_t at = skipBlanks(from + 1);
        if (!text.substr(at).starts_with(';'))
            continue;
        const std::size_t name = at = skipBlanks(at + 1);
        while (at < text.size() && isLetter(text[at]))
            ++at;
        const std::string_view next = text.substr(skipBlanks(at));
        if (at > name ? next.starts_with('[') : next.starts_with('(') || next.starts_with(';'))
            return from;
    }
    return from;
}

/// Where a move stands in text that should hold none.
std::size_t findStrayMove(std::string_view text) {
    const std::string upper = upperCase(text);
    return std::min(upper.find(";B["), upper.find(";W["));
}

std::string nameOfGame(std::string_view number) {
    // The next number up is the same game at speed.
    const int plain = (parseNumber<short>(number).value_or(0) - 1) / 2 * 2 + 1;
    for (const Variant& variant : variants())
        if (variant.siteNumber == plain)
            return variant.siteName;
    if (plain == 105 || number == "4")
        return "Gomoku";
    if (plain == 113)
        return "Connect6";
    return number == "1" || (plain >= 119 && plain <= 123) ? "Go"
                                                           : "GM[" + std::string(number) + ']';
}

/// The site names the first player White, although that player's moves are B.
std::string resultOf(const std::string& value) {
    if (value.starts_with('W') || value.starts_with('B'))
        return value.starts_with('W') ? "1-0" : "0-1";
    return value == "DRAW" || value == "0" ? "1/2-1/2" : "?";
}

class SgfReader {
public:
    explicit SgfReader(std::string_view text) : text_(text) {}

    std::vector<Transcript> read() {
        std::vector<Transcript> games;
        for (std::size_t tree = findTree(text_, 0);
             games.size() <= maxGames && tree < text_.size();) {
            advanceTo(tree);
            readTree(games.emplace_back());
            tree = std::min(findTree(text_, at_), text_.size());
            if (const std::size_t stray = findStrayMove(text_.substr(at_, tree - at_));
                stray != std::string_view::npos) {
                advanceTo(at_ + stray);
                games.back().fail(line_,
                                  phrase("Records", "A move follows the closing parenthesis."));
            }
        }
        return games;
    }

private:
    char take() {
        line_ += text_[at_] == '\n' ? 1 : 0;
        return text_[at_++];
    }

    void advanceTo(std::size_t place) {
        while (at_ < place)
            take();
    }

    // The main line is all that comes before the first closing parenthesis.
    void readTree(Transcript& game) {
        bool isMainLine = true;
        std::string name;
        bool isNameWhole = false;
        for (int depth = 0; at_ < text_.size();) {
            const char sign = take();
            if (sign == '(' && ++depth > maxNesting) {
                game.fail(line_, phrase("Records", "Its variations are nested more than %1 deep.")
                                     .with(maxNesting));
                at_ = text_.size();
            } else if (sign == ')' && --depth == 0) {
                return;
            } else if (sign == '[') {
                const int line = line_;
                const std::string value = readValue();
                if (isMainLine)
                    noteValue(game, name, {std::string(trimmed(value)), line});
            } else if (sign == ';') {
                name.clear();
            } else if (isLetter(sign)) {
                name.resize(isNameWhole ? 0 : name.size());
                name += sign;
            } else if (isMainLine && !game.fault && sign != '(' && sign != ')' &&
                       blanks.find(sign) == std::string_view::npos) {
                game.fail(line_,
                          phrase("Record", "\"%1\" is not understood.").with(excerpt(name + sign)));
            }
            isNameWhole = !isLetter(sign);
            isMainLine = isMainLine && sign != ')';
        }
        game.fail(line_,
                  phrase("Records", "The game is cut short: a closing parenthesis is missing."));
    }

    std::string readValue() {
        std::string value;
        for (char sign = 0; at_ < text_.size() && (sign = take()) != ']';)
            value += sign == '\\' && at_ < text_.size() ? take() : sign;
        return value;
    }

    static void noteValue(Transcript& game, const std::string& name,
                          const Transcript::Word& value) {
        // A comment may quote a move, but then it escapes that move's closing bracket.
        if (findStrayMove(value.text.substr(value.text.rfind(']') + 1)) != std::string_view::npos)
            game.fail(value.line, phrase("Records", "A closing bracket is missing."));
        else if (name.empty())
            game.fail(value.line, phrase("Record", "\"%1\" is not understood.")
                                      .with(excerpt('[' + value.text + ']')));
        else if (name.size() <= 2)
            noteProperty(game, upperCase(name), value);
    }

    static void noteProperty(Transcript& game, const std::string& name,
                             const Transcript::Word& value) {
        static const std::map<std::string, std::string> plainTags{
            {"PW", "white"}, {"PB", "black"}, {"DT", "date"}};
        if (name == "B" || name == "W") {
            if ((name == "B") != (game.moves.size() % 2 == 0))
                game.fail(value.line,
                          phrase("Records", "%1 is played out of turn.").with(excerpt(value.text)));
            game.addMove(value.text, value.line);
        } else if (name == "AB" || name == "AW" || name == "AE") {
            game.fail(value.line,
                      phrase("Records", "Stones that are set up, and not played, cannot be read."));
        } else if (name == "GM") {
            game.tags["game"] = {nameOfGame(value.text), value.line};
        } else if (name == "RE") {
            game.tags["result"] = {resultOf(upperCase(value.text)), value.line};
        } else if (name == "RU") {
            game.tags["rated"] = {lowerCase(value.text) == "rated" ? "Y" : "N", value.line};
        } else if (plainTags.contains(name)) {
            game.tags[plainTags.at(name)] = value;
        }
    }

    std::string_view text_;
    std::size_t at_ = 0;
    int line_ = 1;
};

} // namespace

std::vector<Transcript> readSgf(std::string_view text) {
    return SgfReader(text).read();
}

} // namespace quadrille::pente
