#pragma once

#include "core/game/game_tree.h"
#include "core/lines/rules.h"
#include "ui/pages/page.h"

class QLabel;

namespace quadrille::ui {

class StoneBoard;

/// A page with a board of stones over a tree of its own.
class BoardPage : public Page {
    Q_OBJECT

protected:
    /// It takes the board over.
    BoardPage(GameTree tree, StoneBoard* board);

    /// The user has chosen a point.
    virtual void choose(Cell point) = 0;

    StoneBoard& board() const { return *board_; }
    const GameTree& tree() const { return tree_; }
    /// The position at the current node.
    const lines::State& state() const { return state_; }
    void setTree(GameTree tree);
    void goTo(NodeId node);
    void refreshBoard();
    /// With its animation and its sound. An illegal move is refused in the prompt.
    bool play(Cell point);
    void showPrompt(const PromptBar::Prompt& prompt);

private:
    StoneBoard* board_;
    QLabel* captures_;
    GameTree tree_;
    lines::State state_;
};

} // namespace quadrille::ui
