#include "core/formats/foreign/notation.h"
#include "core/formats/foreign/opening_rules.h"
#include "core/formats/foreign/sgf.h"
#include "core/formats/numbered_line.h"

#include <algorithm>

// The properties of an SGF that tell which game it holds, and who played it.

namespace quadrille::sgf {
namespace {

using Word = Transcript::Word;
using Names = std::initializer_list<std::string_view>;

/// KataGomo's rules start with this.
constexpr std::string_view kataGomo = "basicrule";

bool isAmong(std::string_view name, Names names) {
    return std::ranges::count(names, name) > 0;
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
std::string nameOfFiveInARow(std::string_view rules) {
    constexpr auto known =
        std::to_array<std::pair<std::string_view, const char*>>({{"0", "Freestyle"},
                                                                 {"1", "Gomoku"},
                                                                 {"standard", "Gomoku"},
                                                                 {"4", "Renju"},
                                                                 {"8", "Caro"},
                                                                 {"9", "Caro"}});
    if (rules.starts_with(kataGomo))
        rules = rules.substr(kataGomo.size(), rules.find("vcnrule") - kataGomo.size());
    for (const auto& [word, name] : known)
        if (equalsIgnoringCase(rules, word))
            return name;
    return std::string(rules);
}

/// An unknown property keeps its name.
std::string_view tagFor(std::string_view property) {
    for (const auto& [name, tag] : descriptiveProperties)
        if (name == property)
            return tag;
    return property;
}

class GameInfoReader {
public:
    GameInfoReader(Transcript& game, const std::vector<Transcript::Field>& properties)
        : game_(game), properties_(properties), isFiveInARow_(saysFiveInARow()),
          firstPlayer_(isFiveInARow_ || (valueOf("GM").empty() && hasLetterPoints()) ? 'B' : 'W') {}

    void read() {
        for (const auto& [name, value] : properties_)
            addTag(name, value);
        if (!offers_.empty())
            game_.setTag(offersTag, {join(offers_, " ")});
        if (game_.hasTag("rules") || firstPlayer_ != 'B')
            return;
        // The renju servers end the title with the opening's rule. Two renju programs name none.
        const std::string title = valueOf("GN");
        std::string rule(trimmed(std::string_view(title).substr(title.find_last_of(":,") + 1)));
        if (rule.ends_with(" rule") && words(rule).size() > 1)
            rule = std::string(words(rule).end()[-2]);
        if (!gameOfOpeningRule(rule).empty())
            game_.setTag("Rules", {rule});
        else if (valueOf("AP").starts_with("ZJRenju") || !valueOf("QPR").empty())
            game_.setTag("Rules", {"Renju"});
    }

private:
    std::string valueOf(std::string_view name) const {
        const auto found = std::ranges::find(properties_, name, &Transcript::Field::name);
        return found == properties_.end() ? std::string() : found->value.text;
    }

    /// Go's editors and some renju programs write another game's number, so the board must tell.
    /// Only Go is won by half a point.
    bool saysFiveInARow() const {
        return valueOf("GM") == "4" || valueOf("RU").starts_with(kataGomo) ||
               (isAmong(valueOf("GM"), {"1", "5"}) && isAmong(valueOf("SZ"), {"15", "15:15"}) &&
                !valueOf("RE").ends_with(".5"));
    }

    /// It goes by the first move, or else by a stone that is set up.
    bool hasLetterPoints() const {
        if (game_.hasMoves())
            return !looksLikeAPoint(game_.firstMove());
        for (const Colour colour : bothColours)
            if (game_.setUp && !game_.setUp->stones[colour].empty())
                return !looksLikeAPoint(game_.setUp->stones[colour].front().text);
        return false;
    }

    void addTag(const std::string& name, const Word& value) {
        const auto set = [&](std::string_view tag, std::string text) {
            game_.setTag(tag, {std::move(text), value.line});
        };
        const auto player = [&](char colour) {
            return std::string(colour == firstPlayer_ ? "Player 1" : "Player 2");
        };

        if (name == "GM")
            set("Game", isFiveInARow_ ? std::string(gomokuFamily) : nameOfGame(value.text));
        else if (name == "SZ" || name == "HA")
            set(name == "SZ" ? "Size" : "Handicap", value.text);
        else if (name == "RU")
            addRules(value);
        else if (name == "PB" || name == "PW")
            set(player(name[1]) + " Name", value.text);
        else if (name == "BR" || name == "WR")
            set(player(name[0]) + " Rating", value.text);
        else if (name == "RE")
            addResult(value);
        else if (name == "5A" || name == "FA")
            addOffer(value.text);
        else if (name == swapsProperty)
            set(swapsTag, value.text);
        else if (!isAmong(name, {"FF", "CA", "AP", "ST", "TV", "PL", "HASH", "ROT", "QPR"}))
            set(tagFor(name), value.text);
    }

    void addRules(const Word& value) {
        const std::string upper = upperCase(value.text);
        // An editor for Go writes these whatever the game.
        const bool isOfGo = isAmong(upper, {"JAPANESE", "CHINESE", "KOREAN", "AGA", "NZ", "GOE"});
        if (upper == "RATED" || upper == "UNRATED")
            game_.setTag("Rated", {upper == "RATED" ? "Y" : "N", value.line});
        else if (!isOfGo || !isFiveInARow_)
            game_.setTag("Rules", {firstPlayer_ == 'B' ? nameOfFiveInARow(value.text) : value.text,
                                   value.line});
    }

    void addResult(const Word& value) {
        const std::string result = upperCase(value.text);
        const int line = value.line;
        const auto [who, reason] = splitOnce(result, '+');
        if (isAmong(who, {"DRAW", "0", "1/2", "JIGO"}) || reason == "DRAW") {
            game_.setTag("Result", {"1/2-1/2", line});
        } else if (isAmong(who, {"B", "W", "BLACK", "WHITE"})) {
            game_.setTag("Result", {who.front() == firstPlayer_ ? "1-0" : "0-1", line});
        } else if (isAmong(result, {"1-0", "0-1", "1/2-1/2"})) {
            game_.setTag("Result", {result, line});
        } else if (result == "?" || result == "VOID") {
            game_.ending = {"?", line};
        } else if (!isUnknownValue(result)) {
            game_.setTag("Result as written", value);
            game_.warning = atLine(line, notUnderstood("RE[" + value.text + ']'));
        }
        if (reason.starts_with('T') || reason.starts_with('F'))
            game_.setTag("Termination", {reason.starts_with('T') ? "time" : "forfeit", line});
    }

    void addOffer(const std::string& point) {
        constexpr Notation renju{{15, 15}, Lettering::WithI};
        const auto cell = renju.read(point);
        offers_.push_back(cell ? formatPoint(renju.board, *cell, renju.lettering) : point);
    }

    Transcript& game_;
    const std::vector<Transcript::Field>& properties_;
    bool isFiveInARow_;
    /// The letter of their name, their rating and their win.
    char firstPlayer_;
    std::vector<std::string> offers_;
};

} // namespace

void addGameInfo(Transcript& game, const std::vector<Transcript::Field>& properties) {
    GameInfoReader(game, properties).read();
}

} // namespace quadrille::sgf
