#pragma once

#include "core/library/live_query.h"
#include "ui/pages/game_scene.h"

class QPushButton;

namespace quadrille::ui {

class ExplorerFilter;
class PointedTable;
class TableCard;

/// What the library's games played from the scene's position, and the strongest of those games. It
/// asks only while it can be seen.
class ExplorerPanel : public QWidget {
    Q_OBJECT

public:
    ExplorerPanel(const GameScene& scene, library::LibraryService& library,
                  const ExplorerFilter& filter, QWidget* parent);

    /// Follows the scene's node and the window's language.
    void refresh();
    /// The move that is being pointed at.
    BoardMarks marks() const;

signals:
    void marksChanged();
    void moveChosen(const std::string& move);
    void gameChosen(quadrille::library::GameId game, const quadrille::PositionKey& position);
    void listRequested(const quadrille::library::Query& query);
    void importRequested();

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    const Position& position() const { return scene_.shownPosition(); }
    library::Query query() const;
    void showAnswer(library::Answer answer);
    void preferMovesOfTheTree();
    void showGame(int row, const library::Entry& game);
    void chooseRow(int row);

    const GameScene& scene_;
    const ExplorerFilter& filter_;
    TableCard* card_;
    PointedTable* table_;
    QPushButton* more_;
    library::Answer answer_;
    library::LiveQuery query_;
};

} // namespace quadrille::ui
