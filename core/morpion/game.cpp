#include "core/morpion/game.h"

#include "core/morpion/players.h"

namespace quadrille::morpion {

GameInfo Morpion::info() {
    const Choice classic{"3x3", phrase("Morpion", "3 × 3"),
                         phrase("Morpion", "Three in a row wins.")};
    return {.id = "morpion",
            .name = phrase("Morpion", "Morpion"),
            .options = {rulesOption({classic})},
            .defaultLevel = "medium"};
}

std::vector<Level<State, Cell>> Morpion::levels() {
    return {
        {{"easy", phrase("Morpion", "Easy"),
          phrase("Morpion", "Finishes its own lines, but never blocks yours.")},
         playEasy},
        {{"medium", phrase("Morpion", "Medium"),
          phrase("Morpion", "Blocks your lines, but falls for a double threat.")},
         playMedium},
        {{"perfect", phrase("Morpion", "Perfect"),
          phrase("Morpion", "Looks to the end of the game and never loses.")},
         playPerfect},
    };
}

const GameKind& kind() {
    static const GameKind morpion = makeKind<Morpion>();
    return morpion;
}

} // namespace quadrille::morpion
