#pragma once

#include "app/desktop/tabs/page_stack.h"
#include "core/play/tables.h"
#include "ui/pages/local_play_page.h"
#include "ui/pages/tab_module.h"

namespace quadrille::desktop {

/// One tab. Its home is the page of one of the tables whose kinds of game it holds. A table's page
/// is built when it is first wanted, so a table that is never shown costs no widget.
class GameTab : public PageStack {
    Q_OBJECT

public:
    using PageFactory = std::function<ui::PlayPage*(const ui::GameModule&, Table&)>;

    /// Until it is told otherwise, it shows the local table of `firstKind`.
    GameTab(const ui::TabModule& module, const GameKind& firstKind, Tables& tables,
            const Profiles& profiles);

    /// It builds the pages of the tables that are not local.
    void setRemotePageFactory(PageFactory factory) { createRemotePage_ = std::move(factory); }

    const ui::TabModule& module() const { return module_; }
    const GameKind& kind() const { return table_ ? table_->kind() : firstKind_; }
    const ui::GameModule& game() const { return *module_.moduleOf(kind()); }
    /// Of the table on show. It builds nothing.
    const std::string& tableId() const { return table_ ? table_->id() : firstKind_.id; }
    Table& table() { return playPage().table(); }
    ui::PlayPage& playPage();
    /// Null while the table on show is a remote one.
    ui::LocalPlayPage* localPage() { return qobject_cast<ui::LocalPlayPage*>(&playPage()); }
    ui::LocalPlayPage& localPageOf(const GameKind& kind);

    /// It leaves any other pages.
    void showTable(Table& table);
    /// The same before any page has been built, and it builds none.
    void startWith(Table& table) { table_ = &table; }

signals:
    void localPageCreated(quadrille::ui::LocalPlayPage& page);
    void tableChoiceRequested();
    void tableChanged();

protected:
    ui::Page& homePage() override { return playPage(); }

private:
    ui::PlayPage& pageOf(Table& table);
    void removePageOf(const Table& table);

    const ui::TabModule& module_;
    const GameKind& firstKind_;
    Tables& tables_;
    const Profiles& profiles_;
    PageFactory createRemotePage_;
    std::map<const Table*, ui::PlayPage*> pages_;
    Table* table_ = nullptr;
};

} // namespace quadrille::desktop
