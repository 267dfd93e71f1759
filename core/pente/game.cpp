#include "core/pente/game.h"

#include "core/pente/lookahead.h"
#include "core/pente/magazine.h"
#include "core/pente/novice.h"

namespace quadrille::pente {

GameInfo Pente::info() {
    const Choice tournament{
        "pente", phrase("Pente", "Tournament"),
        phrase("Pente", "White's second stone must be at least three points from the centre.")};
    const Choice casual{"casual", phrase("Pente", "Casual"),
                        phrase("Pente", "White's second stone may go anywhere.")};
    return {.id = "pente",
            .name = phrase("Pente", "Pente"),
            .options = {rulesOption({tournament, casual})},
            .defaultLevel = "novice"};
}

Result<Rules> Pente::rules(const OptionValues& options) {
    return Rules{.restrictsThirdMove = options.at(rulesKey) != "casual"};
}

std::vector<Level<State, Cell>> Pente::levels() {
    return {
        {{"novice", phrase("Pente", "Novice"),
          phrase("Pente", "Has just learnt the rules, and overlooks most threats.")},
         playNovice},
        {{"magazine", phrase("Pente", "Magazine"),
          phrase("Pente", "The program from Jeux & Stratégie: knows patterns, never looks ahead.")},
         playMagazine},
        {{"club", phrase("Pente", "Club player"),
          phrase("Pente", "Looks a few moves ahead and punishes a loose pair.")},
         playLookahead},
    };
}

const GameKind& kind() {
    static const GameKind pente = makeKind<Pente>();
    return pente;
}

} // namespace quadrille::pente
