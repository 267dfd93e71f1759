#pragma once

#include "app/desktop/tabs/game_tab.h"
#include "core/storage/settings.h"

#include <QTabWidget>

#include <set>

namespace quadrille::desktop {

/// The row of tabs.
class GameTabs : public QTabWidget {
    Q_OBJECT

public:
    /// It opens on the tab of `firstGame`, or if that is unknown as the settings left it.
    GameTabs(ui::TabModules modules, Tables& tables, const Profiles& profiles,
             const Settings& settings, const std::string& firstGame);

    ui::TabModules modules() const { return modules_; }
    const std::vector<GameTab*>& all() const { return tabs_; }
    GameTab& current() const { return *tabs_.at(currentIndex()); }
    GameTab& tabOf(const GameKind& kind) const;
    /// Of the game on show, among those of all the tabs.
    int gameIndex() const;
    /// Brings that game's tab forward, with a table of that kind. An unknown id changes nothing.
    void showGame(const std::string& id);
    void showTable(Table& table);
    ui::LocalPlayPage& showLocalTable(const GameKind& kind);
    /// Those that have been built.
    const std::vector<ui::LocalPlayPage*>& localPages() const { return localPages_; }
    /// These tabs, and no others, show a dot.
    void setMarked(const std::set<const GameTab*>& tabs);
    /// Takes every tab back to its table.
    void leaveOtherPages();
    /// To be called after a change of the display options.
    void redisplay();

signals:
    void localPageCreated(quadrille::ui::LocalPlayPage& page);
    /// Another page is on show.
    void pageChanged();
    void commandsChanged();
    void reviewRequested();
    void pictureRequested();

protected:
    void changeEvent(QEvent* event) override;

private:
    void nameTabs();

    ui::TabModules modules_;
    std::vector<GameTab*> tabs_;
    std::vector<ui::LocalPlayPage*> localPages_;
    std::set<const GameTab*> marked_;
};

} // namespace quadrille::desktop
