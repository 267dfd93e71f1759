#include "core/morpion/game.h"

#include "core/lines/records/replay.h"
#include "core/lines/records/writers.h"
#include "core/morpion/players.h"

namespace quadrille::morpion {

namespace {

std::vector<Choice> ruleSets() {
    return {
        {"3x3", phrase("Morpion", "3 × 3"), phrase("Morpion", "Three in a row wins.")},
        {"4x4", Text::verbatim("4 × 4"), phrase("Morpion", "Four in a row wins.")},
        {"five", phrase("Morpion", "Five in a row"),
         phrase("Morpion", "15 × 15, the morpion of squared paper: five or more in a row win.")}};
}

ReadResult replayMorpion(const Transcript& game, const ForeignVariant& variant, Notation notation) {
    return replay(game, *GameTree::start(kind(), {{rulesKey, variant.rules.id}}), notation,
                  "black");
}

/// No other program records the small grids, but their moves can be pasted.
ForeignFormat foreignFormat() {
    ForeignFormat format{{}, replayMorpion, "SGF", formatSgf, formatMoveString};
    for (const Choice& choice : ruleSets()) {
        ForeignVariant& added = format.variants.emplace_back(
            ForeignVariant{choice, Morpion::rules({{rulesKey, choice.id}})->board});
        if (choice.id == "five") {
            added.names = {"Five in a row", "Cinq à la suite",  "Morpion",
                           "Freestyle",     "Freestyle gomoku", "GM[4]"};
            added.isDefault = added.columnsMayIncludeI = true;
        }
    }
    return format;
}

} // namespace

GameInfo Morpion::info() {
    return {.id = "morpion",
            .name = phrase("Morpion", "Morpion"),
            .options = {rulesOption(ruleSets())},
            .defaultLevel = "medium",
            .timedLevel = "perfect",
            .foreignFormat = foreignFormat()};
}

Result<Rules> Morpion::rules(const OptionValues& options, const std::stop_token& /*stop*/) {
    const std::string& id = options.at(rulesKey);
    if (id == "five")
        return rulesFor(15, 5);
    return id == "4x4" ? rulesFor(4, 4) : rulesFor(3, 3);
}

Result<State> Morpion::play(const State& state, Move move) {
    if (state.stones[move])
        return phrase("Morpion", "%1 is already marked.").with(formatMove(state.rules, move));
    return lines::play(state, move);
}

std::vector<Level<State, Cell>> Morpion::levels() {
    return {
        {{"easy", phrase("Morpion", "Easy"),
          phrase("Morpion", "Finishes its own lines, but often overlooks yours.")},
         playEasy},
        {{"medium", phrase("Morpion", "Medium"),
          phrase("Morpion", "Blocks your lines, but can fall for a double threat.")},
         playMedium},
        {{"perfect", phrase("Morpion", "Perfect"),
          phrase("Morpion",
                 "Never loses on a small grid. On the large one, it plays at full strength.")},
         playPerfect},
    };
}

const GameKind& kind() {
    static const GameKind morpion = makeKind<Morpion>();
    return morpion;
}

} // namespace quadrille::morpion
