#include "core/morpion/game.h"

#include "core/lines/records/replay.h"
#include "core/lines/records/writers.h"
#include "core/morpion/levels.h"
#include "core/morpion/variants.h"

namespace quadrille::morpion {

namespace {

std::vector<Choice> ruleSets() {
    std::vector<Choice> choices;
    std::ranges::transform(variants(), std::back_inserter(choices), &Variant::choice);
    for (Choice& choice : choices)
        choice.isForExperts = choice.id != "3x3" && choice.id != "five";
    return choices;
}

ReadResult replayMorpion(const Transcript& game, const ForeignVariant& variant) {
    return replay(game, *GameTree::start(kind(), {{rulesKey, variant.rules.id}}));
}

ForeignFormat foreignFormat() {
    ForeignFormat format{{},
                         replayMorpion,
                         {{"SGF", formatSgf}, {"PGN", formatPgn}, {"PSQ", formatPsq}},
                         formatMoveString};
    for (const auto& [choice, rules, names] : variants())
        format.variants.push_back({.rules = choice,
                                   .board = rules.board,
                                   .names = names,
                                   .isDefault = choice.id == "five",
                                   .lettering = rules.lettering()});
    return format;
}

} // namespace

GameInfo Morpion::info() {
    return {.id = "morpion",
            .name = phrase("Morpion", "Morpion"),
            .options = {rulesOption(ruleSets())},
            .ladders = ladders(),
            .defaultLevel = "medium",
            .timedLevel = "master",
            .rulesOfOneExplorer = {"renju", "renju-taraguchi"},
            .foreignFormat = foreignFormat()};
}

Result<Rules> Morpion::rules(const OptionValues& options, const std::stop_token& /*stop*/) {
    return variantOf(options).rules;
}

Result<State> Morpion::play(const State& state, const Move& move) {
    if (const auto* square = std::get_if<Cell>(&move); square && state.stones[*square])
        return phrase("Morpion", "%1 is already marked.").with(formatMove(state.rules, *square));
    return placeOrChoose(state, move);
}

std::vector<Level<State, Morpion::Move>> Morpion::levels() {
    return allLevels();
}

const GameKind& kind() {
    static const GameKind morpion = makeKind<Morpion>();
    return morpion;
}

} // namespace quadrille::morpion
