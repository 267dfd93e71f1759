#pragma once

#include "app/desktop/model/people.h"
#include "app/desktop/presenters/help_gate.h"
#include "app/desktop/tabs/game_tabs.h"
#include "core/library/analysis_file.h"
#include "core/library/library_service.h"
#include "ui/analysis/analysis_page.h"

#include <QPointer>

namespace quadrille::desktop {

/// Opens the analysis and the library on the tab in view, and leads from one to another. It tells
/// nothing about a network game in progress.
class AnalysisNavigator : public QObject {
    Q_OBJECT

public:
    using View = ui::AnalysisPage::View;

    AnalysisNavigator(GameTabs& tabs, Tables& tables, DataFolder& folder,
                      library::LibraryService& library, People& people, HelpGate& gate,
                      ui::Notices& notices);

    /// Whether the table on show may be studied.
    bool isAllowed() const;
    bool canReview() const;
    bool canAnalyse() const;
    /// Of the game on show. For the game in progress, that counts as help.
    void analyseShownGame(View view);
    /// Shows a game over the tab's page, at that position if the game reaches it.
    ui::AnalysisPage* analyse(const Record& game, View view,
                              const std::optional<PositionKey>& position = {});
    /// Without a position or a set of games, it goes back to any list that is open, as that was
    /// left.
    void showLibrary(const library::Query& query);
    void showWholeLibrary() { showLibrary({{tab().kind().id}}); }
    void showAnalyses();

signals:
    void importRequested();

private:
    struct OpenedAnalysis {
        QPointer<ui::AnalysisPage> page;
        std::string id;
    };

    GameTab& tab() const { return tabs_.current(); }
    /// Leaves a network game in progress for the local table.
    void leaveNetworkGame();
    ui::AnalysisPage* createPage(const Record& game, const library::AnalysisFile& file);
    /// Goes back to the page of that game if one is open, and else creates it.
    ui::AnalysisPage& pageOf(const Record& game);
    std::optional<ui::PromptBar::Prompt> guard(const GameKind& kind, const Position& shown);
    void openGame(library::GameId id, const std::optional<PositionKey>& position);
    /// A game that has been read, unless the page that asked for it has been left.
    void show(const Result<Record>& game, const ui::Page* asker,
              const std::optional<PositionKey>& position);
    void startAnalysis(GameTree tree);
    ui::Study& studyOf(const GameKind& kind);
    void editPosition(const ui::AnalysisPage& page);

    GameTabs& tabs_;
    Tables& tables_;
    DataFolder& folder_;
    library::LibraryService& library_;
    People& people_;
    HelpGate& gate_;
    ui::Notices& notices_;
    /// By the names of their files. Some may have been closed.
    QHash<QString, OpenedAnalysis> analyses_;
    std::map<const GameKind*, ui::Study> studies_;
    BackgroundTask reading_;
};

} // namespace quadrille::desktop
