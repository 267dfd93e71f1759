#include "core/naval/set_up.h"

#include "core/base/strings.h"
#include "core/naval/notation.h"
#include "core/naval/random_fleet.h"

namespace quadrille::naval {
namespace {

std::optional<Seat> seatNamed(std::string_view word) {
    if (word == "first" || word == "second")
        return word == "first" ? Seat::First : Seat::Second;
    return std::nullopt;
}

bool isUntouched(const State& state) {
    return state.fleets.first.empty() && state.fleets.second.empty();
}

Result<std::vector<Cell>> parseCells(Size sea, std::string_view text) {
    const std::vector<std::string_view> names = words(text);
    return parseSalvo(sea, join({names.begin(), names.end()}, "+"));
}

Status raiseIslands(State& state, std::string_view names) {
    auto cells = parseCells(state.rules.sea, names);
    if (!cells)
        return cells.error();
    std::ranges::sort(*cells);
    state.rules.islands = *cells;
    for (const Seat seat : bothSeats)
        state.charts[seat] = Chart(rulesFor(state, seat));
    return success;
}

Status addShip(State& state, Seat seat) {
    Rules rules = state.rules;
    rules.fleet.push_back(rules.fleet.back());
    state.charts[seat] = Chart(rules);
    return success;
}

Status placeFleet(State& state, Seat seat, std::string_view names) {
    const std::vector<std::string_view> ships = words(names);
    const auto fleet = parseFleet(state.rules.sea, join({ships.begin(), ships.end()}, ","));
    if (!fleet)
        return fleet.error();
    state.fleets[seat] = *fleet;
    return checkFleet(rulesFor(state, seat), *fleet);
}

Status recordShots(State& state, Seat seat, std::string_view names) {
    const auto cells = parseCells(state.rules.sea, names);
    if (!cells)
        return cells.error();
    for (const Cell cell : *cells)
        state.charts[seat].record({cell, answerTo(cell, state.fleets[seat], state.charts[seat])});
    state.charts[seat].forgetShots();
    return success;
}

Status readSetUpPart(State& state, std::string_view part) {
    const auto [key, value] = splitOnce(part, ' ');
    const auto [owner, cells] = splitOnce(value, ' ');
    if (key == "islands" && isUntouched(state))
        return raiseIslands(state, value);
    if (key == "extra" && seatNamed(value) && isUntouched(state))
        return addShip(state, *seatNamed(value));
    if (seatNamed(key) && state.fleets[*seatNamed(key)].empty())
        return placeFleet(state, *seatNamed(key), value);
    if (key == "fired" && seatNamed(owner) && !state.fleets[*seatNamed(owner)].empty())
        return recordShots(state, *seatNamed(owner), cells);
    if (key != "hunt" || (!value.empty() && parseNumber(value) <= 0))
        return phrase("Record", "\"%1\" is not understood.").with(excerpt(part));
    state.hunt = Hunt{parseNumber(value)};
    return success;
}

} // namespace

Result<State> setUpPosition(const State& start, std::string_view text) {
    State state = start;
    const std::string lower = lowerCase(text);
    for (const std::string_view part : split(lower, ','))
        if (const Status read = readSetUpPart(state, part); !read)
            return read.error();
    if (state.fleets.second.empty() ? !isUntouched(state) || state.hunt
                                    : state.fleets.first.empty() != state.hunt.has_value())
        return phrase("Naval", "A set-up gives both fleets or neither, and a hunt the second.");
    for (const Seat seat : bothSeats) {
        if (state.charts[seat].afloat().empty())
            return phrase("Rules", "In this position the game is already over.");
        if (const Status fits = isUntouched(state) ? checkRules(rulesFor(state, seat)) : success;
            !fits)
            return fits.error();
    }
    return state;
}

std::string extraShipFor(Seat seat) {
    return seat == Seat::First ? "extra first" : "extra second";
}

} // namespace quadrille::naval
