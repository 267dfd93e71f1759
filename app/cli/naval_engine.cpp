#include "app/cli/line_server.h"
#include "core/naval/game.h"
#include "core/naval/notation.h"
#include "core/naval/random_fleet.h"

namespace quadrille::cli {
namespace {

using namespace naval;

Result<Rules> parseRules(std::string_view text) {
    const std::string lower = lowerCase(text);
    auto fields = words(lower);
    const auto takeLast = [&](std::string_view word) {
        const bool isThere = fields.size() > 3 && fields.back() == word;
        if (isThere)
            fields.pop_back();
        return isThere;
    };
    std::string islands;
    if (fields.size() > 3 && fields.back().starts_with("islands=")) {
        islands = splitOnce(fields.back(), '=').second;
        std::ranges::replace(islands, ',', '+');
        fields.pop_back();
    }
    const bool isSalvo = takeLast("salvo");
    const bool isDiagonal = takeLast("diagonal");
    if (fields.size() != 3 || (fields[2] != "apart" && fields[2] != "touching"))
        return Text::verbatim(
            "expected new ROWSxCOLUMNS LENGTHS apart|touching [diagonal] [salvo] [islands=CELLS]");
    const auto [rows, columns] = splitOnce(fields[0], 'x');
    Rules rules{{parseNumber(rows).value_or(0), parseNumber(columns).value_or(0)},
                parseNumbers(fields[1]),
                fields[2] == "touching",
                isDiagonal};
    rules.firesSalvos = isSalvo;
    if (!islands.empty()) {
        const auto land = parseSalvo(rules.sea, islands);
        if (!land)
            return land.error();
        rules.islands = *land;
        std::ranges::sort(rules.islands);
    }
    if (const Status playable = checkRules(rules); !playable)
        return playable.error();
    return rules;
}

class NavalEngine {
public:
    explicit NavalEngine(const Call& call) : budget_(call.budget), random_(call.seed) {
        for (const auto& level : NavalBattle::levels())
            if (level.choice.id == call.levels.front())
                strategy_ = level.strategy;
    }

    Reply handle(const std::string& command, std::string_view argument) {
        if (command == "new")
            return startGame(argument);
        constexpr std::array known{"place", "shoot", "fired", "miss", "hit", "sunk"};
        if (std::ranges::find(known, command) == known.end())
            return Text::verbatim("unknown command \"" + excerpt(command) + '"');
        if (!view_)
            return Text::verbatim("send new first");
        if (command == "sunk") {
            const auto wreck = parseShip(view_->rules.sea, argument);
            return wreck ? takeAnswer({Answer::Kind::Sunk, *wreck}) : wreck.error();
        }
        if (view_->rules.firesSalvos && command == "shoot" && !argument.empty())
            return shoot(parseNumber(argument).value_or(0));
        if (command == "fired")
            return takeShot(argument);
        if (!argument.empty())
            return Text::verbatim("nothing may follow " + command);
        if (command == "place")
            return formatFleet(place(), " ");
        if (command == "shoot")
            return shoot(1);
        return takeAnswer({command == "hit" ? Answer::Kind::Hit : Answer::Kind::Miss});
    }

private:
    Move ask() { return strategy_(*view_, {random_.next(), budget_, {}, observations_}); }

    Reply startGame(std::string_view text) {
        const auto rules = parseRules(text);
        if (!rules)
            return rules.error();
        view_ = View{*rules};
        unanswered_.clear();
        return std::string("ok");
    }

    const Fleet& place() {
        if (view_->fleet.empty())
            view_->fleet = std::get<Fleet>(ask());
        return view_->fleet;
    }

    Status checkMayFire() const {
        if (!unanswered_.empty())
            return Text::verbatim("the shot at " + formatCell(unanswered_.front()) +
                                  " has no answer yet");
        if (view_->enemy.afloat().empty())
            return Text::verbatim("the whole fleet is sunk");
        return success;
    }

    /// The referee tells of a shot that was fired before this engine took over.
    Reply takeShot(std::string_view text) {
        const auto cell = parseCell(view_->rules.sea, text);
        if (const Status possible = cell ? checkMayFire() : cell.error(); !possible)
            return possible.error();
        unanswered_ = {*cell};
        return std::string();
    }

    Reply shoot(int shots) {
        if (const Status possible = checkMayFire(); !possible)
            return possible.error();
        const int most = std::min(static_cast<int>(view_->rules.fleet.size()),
                                  view_->enemy.marks().count(Mark::Unknown));
        if (shots < 1 || shots > most)
            return Text::verbatim("a salvo has from 1 to " + std::to_string(most) + " shots");
        view_->salvoSize = shots;
        // A referee that only measures shooting never asks for a fleet, but players expect to have
        // one.
        place();
        unanswered_ = std::get<Salvo>(ask());
        return formatSalvo(unanswered_, " ");
    }

    Reply takeAnswer(const Answer& answer) {
        if (unanswered_.empty())
            return Text::verbatim("no shot is waiting for an answer");
        const bool wasAfloat = !view_->enemy.afloat().empty();
        if (const Status taken = view_->enemy.recordIfPossible({unanswered_.front(), answer});
            !taken)
            return taken.error();
        unanswered_.erase(unanswered_.begin());
        if (wasAfloat && view_->enemy.afloat().empty())
            observations_ = withObservation(
                observations_, formatObservation(view_->rules.sea, view_->enemy.wrecks()));
        return std::string();
    }

    Budget budget_;
    Random random_;
    Strategy<View, Move> strategy_;
    Observations observations_;
    std::optional<View> view_;
    Salvo unanswered_;
};

} // namespace

ExitStatus serveNaval(const Call& call) {
    NavalEngine engine(call);
    return serveLines(call.console, "quit", "error",
                      [&](std::string_view command, std::string_view argument) {
                          return engine.handle(lowerCase(command), argument);
                      });
}

} // namespace quadrille::cli
