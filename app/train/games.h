#pragma once

#include "core/base/strings.h"
#include "core/game/game_tree.h"
#include "core/morpion/game.h"
#include "core/morpion/ultimate/game.h"
#include "core/naval/game.h"
#include "core/pente/game.h"

namespace quadrille::train {

/// An empty game under the rules of that id, whichever game has them.
inline Result<GameTree> startGame(const std::string& rules) {
    for (const GameKind* kind :
         {&naval::kind(), &morpion::kind(), &ultimate::kind(), &pente::kind()})
        if (auto tree = GameTree::start(*kind, {{rulesKey, rules}}))
            return tree;
    return Text::verbatim("No game has rules called " + excerpt(rules) + ".");
}

/// Whether it is a game of Pente or of five in a row.
inline bool takesTheLinesEngine(const GameTree& tree) {
    return (&tree.kind() == &morpion::kind() || &tree.kind() == &pente::kind()) &&
           tree.position().viewOfMover<lines::State>().rules.rowToWin == lines::lineToWin;
}

} // namespace quadrille::train
