#pragma once

#include "ui/pages/game_module.h"
#include "ui/pages/page.h"

namespace quadrille::ui {

class MoveList;
class PlayerCard;

/// A page that shows a table: the game's scene, the two players and the moves.
class RecordPage : public Page {
    Q_OBJECT

public:
    GameTable& table() const { return table_; }
    GameScene& scene() const { return *scene_; }
    void browseBy(int steps) override;

signals:
    void reviewRequested();

protected:
    RecordPage(const GameModule& module, GameTable& table);

    /// The user asks for the position after that many steps.
    virtual void browseTo(std::size_t stepCount) = 0;

    std::size_t shownSteps() const { return shownSteps_; }
    MoveList& moveList() const { return *moveList_; }
    const std::array<PlayerCard*, 2>& cards() const { return cards_; }
    void showPosition(std::size_t stepCount, bool animated);
    /// A step as a sentence, for a screen reader.
    QString tellStep(std::size_t index) const;
    void playSoundOf(std::size_t index) const;
    PromptBar::Action reviewAction();
    /// How the game ended.
    PromptBar::Prompt banner() const;
    /// Whether a secret of the game is known only on another computer.
    bool hasSealedMove() const;

private:
    RecordPage(GameScene* scene, GameTable& table);

    GameTable& table_;
    GameScene* scene_;
    std::array<PlayerCard*, 2> cards_;
    MoveList* moveList_;
    std::size_t shownSteps_ = 0;
};

} // namespace quadrille::ui
