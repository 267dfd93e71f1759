#pragma once

#include "ui/common/game_module.h"
#include "ui/common/prompt_bar.h"

namespace quadrille::ui {

class MoveList;
class PlayerCard;
class WatchControls;

/// One tab: the prompt, a game's scene and the side panel. It is the same for every game.
class GamePage : public QWidget {
    Q_OBJECT

public:
    GamePage(const GameModule& module, GameTable& table, QWidget* parent = nullptr);

    GameTable& table() const { return table_; }
    /// Shows the position that many moves later, or earlier, without changing the game.
    void browseBy(int steps);

protected:
    void changeEvent(QEvent* event) override;

private:
    QWidget* createSidePanel();
    void followTable();
    void browseTo(std::size_t stepCount);
    void refresh(bool animated);
    void refreshPrompt();
    PromptBar::Prompt prompt() const;
    PromptBar::Prompt banner() const;

    GameTable& table_;
    GameScene* scene_;
    PromptBar* promptBar_;
    std::array<PlayerCard*, 2> cards_{};
    MoveList* moveList_ = nullptr;
    WatchControls* watchControls_ = nullptr;
    QPushButton* newGame_ = nullptr;
    QPushButton* undo_ = nullptr;
    QPushButton* redo_ = nullptr;
    QPushButton* resign_ = nullptr;
    /// Set while an earlier position is on show.
    std::optional<std::size_t> browsed_;
    bool justMoved_ = false;
};

} // namespace quadrille::ui
