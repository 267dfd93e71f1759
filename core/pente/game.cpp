#include "core/pente/game.h"

#include "core/lines/levels/opening_play.h"
#include "core/lines/levels/standard_levels.h"
#include "core/pente/magazine.h"
#include "core/pente/records.h"
#include "core/pente/variants.h"

namespace quadrille::embedded {
std::string_view penteRatings();
}

namespace quadrille::pente {
namespace {

bool losesNoStone(const State& state, Seat seat) {
    return state.captured[opponent(colourOf(state, seat))] == 0;
}

/// Four stones are two pairs.
std::string capturesFor(Seat seat) {
    return seat == Seat::First ? "captured 4 0, usual opening" : "captured 0 4, usual opening";
}

} // namespace

GameInfo Pente::info() {
    return {.id = "pente",
            .name = phrase("Pente", "Pente"),
            .options = options(),
            .ladders = {{.name = phrase("Pente", "Pente"),
                         .levels = {},
                         .ratings = parseRatings(embedded::penteRatings()),
                         .handsomeWin = phrase("Pente", "Gold: win without losing a stone.")}},
            .defaultLevel = "novice",
            .timedLevel = "master",
            .includedRules = {{"casual", "pente"}},
            .headStart = {{phrase("Pente", "Two captures ahead for %1"), capturesFor}},
            .foreignFormat = foreignFormat()};
}

Capabilities<State, State> Pente::capabilities() {
    return capabilitiesWith(
        {lines::analyse, lines::keyOf},
        phrase("Pente", "A Pente engine must speak the Gomocup protocol, and work out the "
                        "captures from the list of moves."),
        losesNoStone);
}

Result<Rules> Pente::rules(const OptionValues& options, const std::stop_token& /*stop*/) {
    Rules rules = variantOf(options).rules;
    if (options.at(freeThirdMoveKey) == "yes" && pente::options().back().appliesWith(options))
        rules.opening = Opening::Centre;
    return rules;
}

std::vector<Level<State, Cell>> stoneLevels() {
    std::vector<Level<State, Cell>> levels = standardLevels();
    const auto stronger =
        std::ranges::find(levels, "apprentice", [](const auto& level) { return level.choice.id; });
    levels.insert(stronger,
                  {{"magazine", phrase("Pente", "Magazine"),
                    phrase("Pente", "A vintage program: alert to every line, but without a plan.")},
                   playMagazine});
    return levels;
}

std::vector<Level<State, Pente::Move>> Pente::levels() {
    return withOpenings(stoneLevels());
}

const GameKind& kind() {
    static const GameKind pente = makeKind<Pente>();
    return pente;
}

} // namespace quadrille::pente
