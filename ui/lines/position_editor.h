#pragma once

#include "core/game/game_tree.h"
#include "core/lines/rules.h"
#include "ui/pages/page.h"

class QButtonGroup;
class QComboBox;
class QFormLayout;
class QSpinBox;

namespace quadrille::ui {

class StoneBoard;

/// Sets up a position: the stones, the captures and the side to move.
class PositionEditor : public Page {
    Q_OBJECT

public:
    /// As a GameModule wants it.
    static Page* create(const GameTree& tree, NodeId node, std::function<void(GameTree)> done);

    bool canUndo() const override { return present_ > 0; }
    void undo() override { showStep(present_ - 1); }
    bool canRedo() const override { return present_ + 1 < steps_.size(); }
    void redo() override { showStep(present_ + 1); }

protected:
    void refresh() override;

private:
    PositionEditor(const GameTree& tree, NodeId node, std::function<void(GameTree)> done,
                   StoneBoard* board);

    const lines::State& state() const { return steps_.at(present_); }
    /// In a list of the colours, White comes first.
    Colour colourAt(int index) const {
        return index == 0 ? state().rules.white() : opponent(state().rules.white());
    }
    void edit(const std::function<void(lines::State&)>& change);
    void showStep(std::size_t step);
    void toggleStone(Cell point);
    void finish();

    GameTree tree_;
    std::function<void(GameTree)> done_;
    std::vector<lines::State> steps_;
    std::size_t present_ = 0;
    StoneBoard* board_;
    QButtonGroup* stones_;
    QFormLayout* form_;
    QComboBox* toMove_;
    std::array<QSpinBox*, 2> captured_{};
    QPushButton* clear_;
};

} // namespace quadrille::ui
