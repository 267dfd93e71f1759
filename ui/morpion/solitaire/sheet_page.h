#pragma once

#include "core/play/background_task.h"
#include "ui/morpion/solitaire/sheet_folder.h"
#include "ui/pages/page.h"

class QCheckBox;
class QComboBox;
class QSlider;

namespace quadrille::ui {

class ScoreScale;
class SheetBoard;

/// Morpion solitaire. It shows the sheet in progress, a blank one or one of the best, and whichever
/// is played on becomes the sheet in progress.
class SheetPage : public Page {
    Q_OBJECT

public:
    explicit SheetPage(SheetFolder folder);

    void browseBy(int steps) override;
    bool offersHint() const override;
    void askForHint() override { search(Wish::Hint); }
    bool canUndo() const override { return shown_ > 0; }
    void undo() override { browseBy(-1); }
    bool canRedo() const override { return shown_ < std::ssize(attempt_.moves); }
    void redo() override { browseBy(1); }
    bool offersPicture() const override { return true; }
    QImage picture() const override;

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    using Attempt = morpion::solitaire::Attempt;
    using Moves = morpion::solitaire::Moves;
    using Slot = SheetFolder::Slot;
    enum class Wish : std::uint8_t { Hint, Finish };

    SheetPage(SheetBoard* board, SheetFolder folder);

    void open(Attempt attempt);
    void showMoves(int count, bool animated = false);
    /// The game goes on with those moves, which begin with the ones on show.
    void goOn(Moves moves, bool isHelp);
    void play(morpion::solitaire::Move move);
    void search(Wish wish);
    void grant(Wish wish);
    PromptBar::Prompt prompt();
    void listSheets();

    SheetFolder folder_;
    Attempt attempt_;
    /// How many of its moves are on the board. The others can be redone.
    int shown_ = 0;
    /// It holds for whatever is played next, until a new sheet.
    bool hasHadAHint_ = false;
    bool isNewBest_ = false;
    /// The longest game that the computer has found from here or before.
    Moves plan_;
    bool showsHint_ = false;
    /// In the order of the list.
    std::vector<Attempt> listed_;

    SheetBoard* board_;
    ScoreScale* scale_;
    QSlider* slider_;
    QCheckBox* showsPossible_;
    QComboBox* sheets_;
    QPushButton* undo_;
    QPushButton* redo_;
    QPushButton* hint_;
    QPushButton* finish_;
    QPushButton* newSheet_;
    BackgroundTask search_;
};

} // namespace quadrille::ui
