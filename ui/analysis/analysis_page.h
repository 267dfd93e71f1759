#pragma once

#include "core/game/record_editor.h"
#include "ui/analysis/analysis_panel.h"
#include "ui/pages/record_page.h"

namespace quadrille::ui {

/// Where any game is gone through and reviewed. In a game that has an analysis, moves can be tried
/// and annotated too, beside the engine and the explorer.
class AnalysisPage : public RecordPage {
    Q_OBJECT

public:
    using View = AnalysisView;
    /// It is asked before the engine or the explorer gets a position. If they must not, it gives
    /// the words for why.
    using Guard = std::function<std::optional<PromptBar::Prompt>(const Position&)>;

    /// `record` is `game` with any earlier analysis.
    AnalysisPage(const GameModule& module, GameTree game, Record record, Study& study, Guard guard);

    void showView(View view);
    void goTo(NodeId node);
    /// Whether the main line is the game as it was played.
    bool showsTheGame() const;
    /// Makes it so, as an edit.
    void restoreGame();
    /// Shows a button that runs it, until the main line changes.
    void offerPractice(std::function<void()> practise);

    void browseBy(int plies) override;
    bool canUndo() const override { return editor_.canUndo(); }
    void undo() override {
        change([this] { editor_.undo(); });
    }
    bool canRedo() const override { return editor_.canRedo(); }
    void redo() override {
        change([this] { editor_.redo(); });
    }

signals:
    void edited(const quadrille::Record& record);
    void reviewed(const quadrille::Review& review);

    /// With the button, to open a list beside.
    void playOnRequested(QWidget* anchor);
    void positionEditorRequested();
    void deletionRequested();
    void repertoirePracticeRequested();
    void analysesRequested();
    void listRequested(const quadrille::library::Query& query);
    void gameChosen(quadrille::library::GameId game,
                    const std::optional<quadrille::PositionKey>& position);
    void importRequested();

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void connectParts();
    View view() const { return side_->view(); }
    /// Runs something that may edit the record or move its cursor, and shows what came of it.
    void change(const std::function<void()>& action);
    void showEditor(bool hasTreeChanged, bool animated);
    void showVariations();
    void showMarks();
    void tryMove(const std::string& move);
    void openMenu(QPoint position);
    void askForName();
    void setRepertoire(std::optional<Colour> colour);
    void showPrompt();

    const GameModule& module_;
    GameTree game_;
    Guard guard_;
    /// What the guard has said of the position at the cursor.
    std::optional<PromptBar::Prompt> withheld_;
    RecordEditor editor_;
    AnalysisPanel* side_;
    QPushButton* more_;
    QPushButton* playOn_;
    /// Until the user moves on, the prompt is about the whole game.
    bool showsSummary_ = true;
    /// Whether the board shows the coach's line, on the position before the cursor's move.
    bool showsCoachsLine_ = false;
    int wheelAngle_ = 0;
};

} // namespace quadrille::ui
