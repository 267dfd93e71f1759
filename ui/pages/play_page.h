#pragma once

#include "core/play/table.h"
#include "core/statistics/medals.h"
#include "ui/pages/record_page.h"

namespace quadrille::ui {

class MoveList;
class PlayerCard;

/// The page of one table, for any kind of game: the boards, the cards and the moves. A local and a
/// remote table each add their own controls and prompts.
class PlayPage : public RecordPage {
    Q_OBJECT

public:
    Table& table() const { return table_; }
    void browseBy(int plies) override;
    bool canUndo() const override { return table_.canUndo(); }
    void undo() override { table_.undo(); }
    virtual void resign() { table_.resign(); }

    /// What a list of tables calls this one.
    virtual QString title() const = 0;
    /// A button leads to the other tables, if there are any.
    void setOtherTables(bool exist, bool needAttention);
    QWidget* anchorForTables() const;

signals:
    void tableChoiceRequested();
    /// The table has gone on to another game.
    void gameReplaced();

protected:
    /// The derived class adds its controls, `resignButton` and `undoButton` among them, and then
    /// calls `returnToGame`.
    PlayPage(const GameModule& module, Table& table, const Profiles& profiles);

    /// For the position that the game is in.
    virtual PromptBar::Prompt prompt() = 0;
    virtual void refreshControls();
    /// The game is at another node, which the scene does not show yet.
    virtual void onNewPosition(bool /*isNewGame*/, bool /*isAfterAMove*/) {}
    virtual bool isMatched() const { return false; }
    virtual Medals medals() const { return {}; }

    /// With a button for each move that is not made on the board.
    PromptBar::Prompt withChoices(PromptBar::Prompt prompt);
    /// The result, with that button and Review.
    PromptBar::Prompt resultWith(const Prompts::Ending& ending, PromptBar::Action next);
    /// It gives the focus back to the board.
    PromptBar::Action action(const QString& words, std::function<void()> command);
    /// The widget, or while the panel is folded something else to open a list beside.
    QWidget* anchorAt(QWidget* widget) const;
    /// Player 1's for 0.
    PlayerCard& card(std::size_t index) const { return *cards_.at(index); }
    QPushButton* undoButton() const { return undo_; }
    QPushButton* resignButton() const { return resign_; }
    void returnToGame();
    bool isSmall() const;

    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void play(const std::string& move);
    void browseTo(NodeId node);
    void showGame(NodeId node, bool animated);
    void onGameChanged();
    void onCommandsChanged();
    void refreshCards();

    Table& table_;
    QPushButton* tables_;
    std::array<PlayerCard*, 2> cards_;
    MoveList* moveList_;
    QPushButton* undo_;
    QPushButton* resign_;
    bool doOthersNeedAttention_ = false;
    bool wasSmall_ = true;
    bool justMoved_ = false;
};

} // namespace quadrille::ui
