#pragma once

#include "app/desktop/model/medal_case.h"
#include "app/desktop/model/seating.h"
#include "app/desktop/presenters/people_presenter.h"

namespace quadrille::desktop {

/// The lists that change a local table's players or rules from its page, without the settings
/// dialog.
class QuickSettings : public QObject {
    Q_OBJECT

public:
    QuickSettings(GameTabs& tabs, Preferences& preferences, Seating& seating, People& people,
                  MedalCase& medals, PeoplePresenter& peopleLists);

    /// `index` is 0 for player 1.
    void choosePlayer(ui::LocalPlayPage& page, std::size_t index);
    void chooseOpponent(ui::LocalPlayPage& page);
    /// Among those of every game in the page's tab.
    void chooseRules(ui::LocalPlayPage& page, bool showsMore = false);

signals:
    /// With the rule set to show there, if it is another.
    void dialogRequested(const QString& rules = {});
    void invitationRequested();

private:
    void open(std::vector<ui::ChoiceRow> rows, const QString& current, QWidget* anchor,
              const std::function<void(const QString&)>& take);
    void chooseWhoPlays(ui::LocalPlayPage& page, std::size_t index, const PlayerInfo& other);
    void seat(const GameKind& kind, std::size_t index, const PlayerInfo& player);
    void seatComputer(const GameKind& kind, std::size_t index, const QString& id);
    void takeRulesRow(ui::LocalPlayPage& page, const QString& id);
    void toggleHouseRule(ui::LocalPlayPage& page, const std::string& key);
    void chooseHandicap(ui::LocalPlayPage& page);
    void takeRules(const GameKind& kind, const std::string& id);

    GameTabs& tabs_;
    Seating& seating_;
    People& people_;
    MedalCase& medals_;
    PeoplePresenter& peopleLists_;
};

} // namespace quadrille::desktop
