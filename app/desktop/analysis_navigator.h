#pragma once

#include "core/library/analysis_file.h"
#include "core/library/library_service.h"
#include "ui/analysis/analysis_page.h"

#include <QPointer>

namespace quadrille::desktop {

class AppModel;
class GameTab;

/// Opens the analysis and the library on one tab, and leads from one to another. While the tab has
/// a network game in progress, it opens nothing.
class AnalysisNavigator : public QObject {
    Q_OBJECT

public:
    using View = ui::AnalysisPage::View;

    AnalysisNavigator(AppModel& model, GameTab& tab);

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

signals:
    void importRequested();

private:
    struct OpenedAnalysis {
        QPointer<ui::AnalysisPage> page;
        std::string id;
    };

    /// Says why not, if it is not allowed.
    bool checkAllowed() const;
    ui::AnalysisPage* createPage(const Record& game, const library::AnalysisFile& file);
    /// Goes back to the page of that game if one is open, and else creates it.
    ui::AnalysisPage& pageOf(const Record& game);
    void noteHelp(const Position& shown);
    void openGame(library::GameId id, const std::optional<PositionKey>& position);
    void editPosition(const ui::AnalysisPage& page);
    void playOnFrom(const Record& record);

    AppModel& model_;
    GameTab& tab_;
    /// By the names of their files. Some may have been closed.
    QHash<QString, OpenedAnalysis> analyses_;
    BackgroundTask reading_;
};

} // namespace quadrille::desktop
