#pragma once

#include "app/desktop/tabs/page_stack.h"
#include "core/play/tables.h"
#include "ui/pages/local_play_page.h"
#include "ui/pages/tab_module.h"

namespace quadrille::desktop {

/// One tab. Its home is the page of one of the tables whose kinds of game it holds.
class GameTab : public PageStack {
    Q_OBJECT

public:
    /// Until it is told otherwise, it shows the local table of `firstKind`.
    GameTab(const ui::TabModule& module, const GameKind& firstKind, Tables& tables,
            const Profiles& profiles);

    const ui::TabModule& module() const { return module_; }
    const GameKind& kind() const { return shown_ ? shown_->table().kind() : firstKind_; }
    const ui::GameModule& game() const { return *module_.moduleOf(kind()); }
    /// A local table's page is built when it is first wanted, so a tab that is never opened costs
    /// nothing.
    ui::PlayPage& playPage();
    Table& table() { return playPage().table(); }
    /// Null while the table on show is a remote one.
    ui::LocalPlayPage* localPage() { return qobject_cast<ui::LocalPlayPage*>(&playPage()); }
    ui::LocalPlayPage& localPageOf(const GameKind& kind);

    /// Takes over the page of a table, which stays until the table is removed.
    void addTablePage(ui::PlayPage* page);
    /// It leaves any other pages.
    void showTable(ui::PlayPage& page);
    /// Local tables do not count, since it is the rules that lead from one to another.
    bool hasOtherTables() const { return !remotePages().empty(); }
    void chooseTable();
    bool needsAttention() const;
    /// The ids of its tables that are not on show.
    QStringList hiddenTables() const;

signals:
    void localPageCreated(quadrille::ui::LocalPlayPage& page);
    void reviewRequested();

protected:
    ui::Page& homePage() override { return playPage(); }

private:
    std::vector<ui::PlayPage*> remotePages() const;
    void removePageOf(const Table& table);
    void refreshTableButtons();

    const ui::TabModule& module_;
    const GameKind& firstKind_;
    Tables& tables_;
    const Profiles& profiles_;
    std::vector<ui::PlayPage*> pages_;
    ui::PlayPage* shown_ = nullptr;
};

} // namespace quadrille::desktop
