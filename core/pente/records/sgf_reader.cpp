#include "core/base/strings.h"
#include "core/pente/records/transcript.h"
#include "core/pente/variants.h"

namespace quadrille::pente {
namespace {

constexpr int deepestNesting = 10'000;
constexpr std::string_view blanks = " \t\r\n>";

bool isLetter(char sign) {
    return (sign >= 'A' && sign <= 'Z') || (sign >= 'a' && sign <= 'z');
}

/// Where the next tree opens: a parenthesis, a semicolon and a property.
std::size_t findTree(std::string_view text, std::size_t from) {
    for (; (from = text.find('(', from)) != std::string_view::npos; ++from) {
        std::size_t at = text.find_first_not_of(blanks, from + 1);
        if (at == std::string_view::npos || text[at] != ';')
            continue;
        const std::size_t name = at = std::min(text.find_first_not_of(blanks, at + 1), text.size());
        while (at < text.size() && isLetter(text[at]))
            ++at;
        if (at > name && text.substr(at).starts_with('['))
            return from;
    }
    return from;
}

std::string nameOfGame(std::string_view number) {
    // The next number up is the same game at speed.
    const int plain = (parseNumber<short>(number).value_or(0) - 1) / 2 * 2 + 1;
    for (const Variant& variant : variants())
        if (variant.siteNumber == plain)
            return variant.siteName;
    if (plain == 105 || number == "4")
        return "Gomoku";
    return number == "1" ? "Go" : "GM[" + std::string(number) + ']';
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
        for (std::size_t tree = 0; games.size() <= mostGames &&
                                   (tree = findTree(text_, at_)) != std::string_view::npos;) {
            while (at_ < tree)
                take();
            readTree(games.emplace_back());
        }
        return games;
    }

private:
    char take() {
        line_ += text_[at_] == '\n' ? 1 : 0;
        return text_[at_++];
    }

    // The main line is all that comes before the first closing parenthesis.
    void readTree(Transcript& game) {
        bool isMainLine = true;
        std::string name;
        bool isNameWhole = false;
        for (int depth = 0; at_ < text_.size();) {
            const char sign = take();
            if (sign == '(' && ++depth > deepestNesting) {
                game.fail(line_, phrase("Records", "Its variations are nested more than %1 deep.")
                                     .with(deepestNesting));
                at_ = text_.size();
            } else if (sign == ')' && --depth == 0) {
                return;
            } else if (sign == '[') {
                const int line = line_;
                const std::string value = readValue();
                if (isMainLine && name.size() <= 2)
                    noteProperty(game, upperCase(name), {std::string(trimmed(value)), line});
            } else if (isLetter(sign)) {
                name.resize(isNameWhole ? 0 : name.size());
                name += sign;
            } else if (isMainLine && sign != ';' && sign != '(' && sign != ')' &&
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

std::optional<std::vector<Transcript>> readSgf(std::string_view text) {
    if (findTree(text, 0) == std::string_view::npos)
        return std::nullopt;
    return SgfReader(text).read();
}

} // namespace quadrille::pente
