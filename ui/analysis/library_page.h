#pragma once

#include "core/library/live_query.h"
#include "ui/pages/page.h"

class QProgressBar;
class QTableView;

namespace quadrille::ui {

class FilterForm;
class GamesModel;

/// Searches the library's games of one kind, and shows the progress of an import.
class LibraryPage : public Page {
    Q_OBJECT

public:
    LibraryPage(const GameKind& kind, library::LibraryService& library,
                const library::Query& query);

    void setQuery(const library::Query& query);
    bool isSearching() const { return query_.isWaiting(); }

signals:
    void gameChosen(quadrille::library::GameId game,
                    const std::optional<quadrille::PositionKey>& position);
    void importRequested();

protected:
    void refresh() override;
    void showEvent(QShowEvent* /*event*/) override { search(); }
    void resizeEvent(QResizeEvent* event) override;

private:
    LibraryPage(const GameKind& kind, library::LibraryService& library, QTableView* list);

    void setUpList();
    void sizeColumns();
    void startNewSearch();
    void search();
    void showAnswer(library::Answer answer);
    void showStatus();
    void openCurrentGame();
    void askToRemoveGames();

    library::LibraryService& library_;
    QTableView* list_;
    GamesModel* games_;
    FilterForm* form_;
    QProgressBar* progress_;
    QPushButton* remove_;
    /// Otherwise the list keeps its place when its games are fetched again.
    bool isNewSearch_ = true;
    library::LiveQuery query_;
};

} // namespace quadrille::ui
