#include "core/morpion/levels.h"

#include "core/lines/levels/opening_play.h"
#include "core/lines/levels/standard_levels.h"
#include "core/morpion/players.h"
#include "core/morpion/variants.h"

namespace quadrille::embedded {
std::string_view morpionRatings();
std::string_view fiveRatings();
} // namespace quadrille::embedded

namespace quadrille::morpion {
namespace {

std::vector<Level<State, StoneOrChoice>> smallGridLevels() {
    return {{{"easy", phrase("Morpion", "Easy"),
              phrase("Morpion", "Finishes its own lines, but overlooks yours.")},
             playEasy},
            {{"medium", phrase("Morpion", "Medium"),
              phrase("Morpion", "Blocks your lines, but falls for two threats at once.")},
             playMedium},
            {{"perfect", phrase("Morpion", "Perfect"),
              phrase("Morpion", "Never loses. A draw is the best that anyone can do.")},
             playPerfect}};
}

} // namespace

std::vector<Ladder> ladders() {
    Ladder small{phrase("Morpion", "Small grids"),
                 {"easy", "medium", "perfect"},
                 parseRatings(embedded::morpionRatings())};
    small.unbeatable = "perfect";
    small.handsomeWin = phrase("Morpion", "Gold: let your opponent start.");
    Ladder five{.name = phrase("Morpion", "Five in a row"),
                .levels = {},
                .ratings = parseRatings(embedded::fiveRatings()),
                .equivalents = {{"easy", "novice"}, {"medium", "pupil"}, {"perfect", "master"}},
                .handsomeWin = phrase("Morpion", "Gold: win in 15 moves or fewer.")};
    std::string onSmallGrids = "easy";
    for (const auto& [choice, strategy] : standardLevels()) {
        five.levels.push_back(choice.id);
        if (choice.id == "pupil" || choice.id == "expert")
            onSmallGrids = *small.levelAbove(onSmallGrids);
        small.equivalents[choice.id] = onSmallGrids;
    }
    for (const Variant& variant : variants())
        if (!isSmall(variant.rules))
            five.ruleSets.push_back(variant.choice.id);
    return {small, five};
}

std::vector<Level<State, StoneOrChoice>> allLevels() {
    const std::vector<Ladder> both = ladders();
    const auto small = smallGridLevels();
    const auto large = withOpenings(standardLevels());
    std::vector<Level<State, StoneOrChoice>> all;
    for (const auto* levels : {&small, &large})
        for (const auto& [choice, strategy] : *levels)
            all.push_back({choice, [onSmall = small.at(both.front().rankOf(choice.id)).strategy,
                                    onLarge = large.at(both.back().rankOf(choice.id)).strategy](
                                       const State& state, const MoveRequest& request) {
                               return (isSmall(state.rules) ? onSmall : onLarge)(state, request);
                           }});
    return all;
}

} // namespace quadrille::morpion
