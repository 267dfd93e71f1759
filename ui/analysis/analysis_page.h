#pragma once

#include "core/game/record_editor.h"
#include "core/library/library_service.h"
#include "ui/pages/record_page.h"

class QTabBar;

namespace quadrille::ui {

class EnginePanel;
class ExplorerPanel;
class NotesPanel;
class PlayersStrip;
class ReviewPanel;
class StepControls;
class VariationView;

/// Where any game is gone through and reviewed. In a game that has an analysis, moves can be tried
/// and annotated too, beside the engine and the explorer.
class AnalysisPage : public RecordPage {
    Q_OBJECT

public:
    enum class View : std::uint8_t { Review, Analysis, Explorer };

    /// `record` is `game` with any earlier analysis. `player` is the name of whoever is at the
    /// screen.
    AnalysisPage(const GameModule& module, GameTree game, Record record,
                 library::LibraryService& library, std::string player);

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

    /// A new game that goes on from the position on show.
    void playOnRequested(const quadrille::Record& record);
    void positionEditorRequested();
    void deletionRequested();
    /// The engine or the explorer has been given that position.
    void positionStudied(const quadrille::Position& position);
    void listRequested(const quadrille::library::Query& query);
    void gameChosen(quadrille::library::GameId game,
                    const std::optional<quadrille::PositionKey>& position);
    void importRequested();

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void arrange();
    void connectParts();
    View view() const;
    bool isLow() const;
    void showParts();
    /// Runs something that may edit the record or move its cursor, and shows what came of it.
    void change(const std::function<void()>& action);
    void showEditor(bool hasTreeChanged, bool animated);
    void showVariations();
    void showMarks();
    void tryMove(const std::string& move);
    void openMenu(QPoint position);
    void chooseOpponent();
    void playOn(const QString& level);

    // analysis_page_prompt.cpp
    void showPrompt();
    PromptBar::Prompt summaryPrompt() const;
    PromptBar::Prompt verdictPrompt(const Judgement& judged);
    PromptBar::Prompt positionPrompt();

    const GameModule& module_;
    GameTree game_;
    std::string player_;
    RecordEditor editor_;
    PlayersStrip* players_;
    QTabBar* views_;
    ReviewPanel* review_;
    EnginePanel* engine_;
    NotesPanel* notes_;
    ExplorerPanel* explorer_;
    VariationView* variations_;
    StepControls* steps_;
    QPushButton* more_;
    QPushButton* playOn_;
    QBoxLayout* columns_;
    /// Until the user moves on, the prompt is about the whole game.
    bool showsSummary_ = true;
    /// Whether the board shows the coach's line, on the position before the cursor's move.
    bool showsCoachsLine_ = false;
    int wheelAngle_ = 0;
};

} // namespace quadrille::ui
