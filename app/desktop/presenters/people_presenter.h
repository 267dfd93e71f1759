#pragma once

#include "app/desktop/model/people.h"
#include "app/desktop/tabs/game_tabs.h"
#include "core/statistics/history.h"
#include "ui/widgets/choice_list.h"

namespace quadrille::desktop {

/// The people as the window shows them: the lists to choose from, their dialogs, and how two of
/// them stand against each other.
class PeoplePresenter : public QObject {
    Q_OBJECT

public:
    using Choose = std::function<void(const std::string& profile)>;

    PeoplePresenter(GameTabs& tabs, People& people, History& history);

    /// Opens "Who is playing?" beside the anchor.
    void askWhoIsPlaying(QWidget* anchor);
    /// Those who have a name, except one, and the way to a new one.
    std::vector<ui::ChoiceRow> rows(const std::string& except = {}) const;
    /// The same after the player without a name, under the question and above the way to edit them.
    std::vector<ui::ChoiceRow> rowsForPlaying(const std::string& except = {}) const;
    static QString rowIdOf(const std::string& profile);
    /// Acts on one of those rows, and says whether it was one. `choose` may be called later, or
    /// never.
    bool take(const QString& rowId, const Choose& choose);

private:
    void askForNewPerson(const Choose& choose);
    void showHeadToHead(ui::LocalPlayPage& page);

    GameTabs& tabs_;
    People& people_;
    History& history_;
};

} // namespace quadrille::desktop
