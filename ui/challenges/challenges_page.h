#pragma once

#include "core/statistics/medals.h"
#include "ui/challenges/curriculum.h"
#include "ui/challenges/tile.h"
#include "ui/pages/page.h"
#include "ui/pages/tab_module.h"

namespace quadrille::ui {

class DailyPanel;

/// All that there is to do in a tab besides playing, with what one person has earned there.
class ChallengesPage : public Page {
    Q_OBJECT

public:
    ChallengesPage(const TabModule& tab, Profiles& profiles, const std::string& profile,
                   MedalSource medals);

signals:
    /// The receiver takes the page over.
    void pageOpened(quadrille::ui::Page* page);
    void opponentChosen(const quadrille::GameKind& kind, const quadrille::Ladder& ladder,
                        const std::string& level);
    void statisticsRequested();

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    /// A tile, and how to bring it up to date.
    struct Entry {
        Tile* tile;
        /// Also gives how much of it is done, from 0 to 1. Nothing if it has no end.
        std::function<std::optional<double>()> refresh;
        /// Takes its title, and says what to do.
        Text proposal;
    };

    struct Section {
        Text title;
        Text note;
        QLabel* titleLabel;
        QLabel* noteLabel;
        TileGrid* grid;
        std::vector<Entry> entries = {};
    };

    ChallengesPage(QWidget* shelves, const TabModule& tab, MedalSource medals);

    Section& addSection(const Text& title, const Text& note, Tile::Shape shape);
    void addLadder(const GameModule& module, const Ladder& ladder);
    void addShelf(const Shelf& shelf, const Learner& learner);

    QWidget* shelves_;
    MedalSource medals_;
    Curriculum curriculum_;
    std::vector<Section> sections_;
    /// The ladders come first.
    std::size_t ladderCount_ = 0;
    /// The keyboard comes back to it.
    Tile* opened_ = nullptr;
    DailyPanel* daily_ = nullptr;
    QPushButton* statistics_;
};

} // namespace quadrille::ui
