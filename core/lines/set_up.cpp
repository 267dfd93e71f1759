#include "core/lines/set_up.h"

#include "core/base/strings.h"
#include "core/lines/move_effects.h"

#include <algorithm>

namespace quadrille::lines {
namespace {

std::optional<Colour> parseColour(std::string_view word) {
    if (word == "first" || word == "second")
        return word == "first" ? Colour::First : Colour::Second;
    return std::nullopt;
}

Status placeStones(State& state, Colour colour, std::string_view names) {
    for (const std::string_view name : words(names)) {
        const auto point = parseMove(state.rules, name);
        if (!point)
            return point.error();
        if (state.stones[*point])
            return phrase("Record", "\"%1\" is given twice.").with(formatMove(state.rules, *point));
        state.stones[*point] = colour;
    }
    return success;
}

Status readPart(State& state, std::string_view part) {
    const auto [key, value] = splitOnce(part, ' ');
    if (const auto colour = parseColour(key))
        return placeStones(state, *colour, value);
    if (key == "turn" && parseColour(value)) {
        state.toMove = *parseColour(value);
        return success;
    }
    const auto first = parseNumber<std::uint8_t>(splitOnce(value, ' ').first);
    const auto second = parseNumber<std::uint8_t>(splitOnce(value, ' ').second);
    if (key != "captured" || !first || !second || !state.rules.hasCaptures())
        return phrase("Record", "\"%1\" is not understood.").with(excerpt(part));
    state.captured = {*first, *second};
    return success;
}

} // namespace

Result<State> setUpPosition(const State& start, std::string_view text) {
    State state = start;
    state.rules.opening = Opening::Free;
    state.isSetUp = true;
    const std::string lower = lowerCase(text);
    std::vector<std::string_view> parts = split(lower, ',');
    const bool keepsOpening = std::erase(parts, "usual opening") > 0;
    for (const std::string_view part : parts)
        if (const Status read = readPart(state, part); !read)
            return read.error();
    if (keepsOpening && (state.stones != start.stones || state.toMove != start.toMove))
        return phrase("Record", "\"%1\" is not understood.").with("usual opening");
    // Where a player chooses a colour, the captures could not follow that player.
    if (keepsOpening && !start.rules.hasChoiceOfColour())
        state.rules.opening = start.rules.opening;
    const auto hasWon = [&](Colour colour) {
        return hasFullRow(state.stones, state.rules, colour) ||
               state.captured[colour] >= state.rules.capturedStonesToWin;
    };
    if (std::ranges::any_of(bothColours, hasWon) || !state.stones.contains(std::nullopt))
        return phrase("Rules", "In this position the game is already over.");
    return state;
}

std::string formatSetUp(const State& state) {
    constexpr PerColour<const char*> names{"first", "second"};
    std::string text;
    for (const Colour colour : bothColours) {
        std::string stones;
        for (const Cell point : state.stones.cellsHolding(colour))
            stones += ' ' + formatMove(state.rules, point);
        if (!stones.empty())
            text += names[colour] + stones + ", ";
    }
    if (state.captured.first + state.captured.second > 0)
        text += "captured " + std::to_string(state.captured.first) + ' ' +
                std::to_string(state.captured.second) + ", ";
    return text + "turn " + names[state.toMove];
}

} // namespace quadrille::lines
