#include "app/desktop/tabs/game_tab.h"

namespace quadrille::desktop {

GameTab::GameTab(const ui::TabModule& module, const GameKind& firstKind, Tables& tables,
                 const Profiles& profiles)
    : module_(module), firstKind_(firstKind), tables_(tables), profiles_(profiles) {
    connect(&tables, &Tables::removed, this, &GameTab::removePageOf);
}

ui::PlayPage& GameTab::playPage() {
    if (table_ == nullptr)
        table_ = &tables_.local(firstKind_);
    ui::PlayPage& page = pageOf(*table_);
    if (!showsOtherPage() && currentWidget() != &page)
        setCurrentWidget(&page);
    return page;
}

ui::LocalPlayPage& GameTab::localPageOf(const GameKind& kind) {
    return *qobject_cast<ui::LocalPlayPage*>(&pageOf(tables_.local(kind)));
}

ui::PlayPage& GameTab::pageOf(Table& table) {
    if (const auto built = pages_.find(&table); built != pages_.end())
        return *built->second;
    const ui::GameModule& module = *module_.moduleOf(table.kind());
    auto* local = qobject_cast<LocalTable*>(&table);
    auto* localPage = local ? new ui::LocalPlayPage(module, *local, profiles_) : nullptr;
    ui::PlayPage* page = local ? localPage : createRemotePage_(module, table);
    pages_[&table] = page;
    addWidget(page);
    connect(page, &ui::Page::commandsChanged, this, &PageStack::commandsChanged);
    connect(page, &ui::Page::reviewRequested, this, &GameTab::reviewRequested);
    connect(page, &ui::PlayPage::tableChoiceRequested, this, &GameTab::tableChoiceRequested);
    if (localPage)
        emit localPageCreated(*localPage);
    return *page;
}

void GameTab::showTable(Table& table) {
    const bool isAnother = table.id() != tableId();
    table_ = &table;
    showPage(nullptr);
    if (isAnother)
        emit tableChanged();
}

void GameTab::removePageOf(const Table& table) {
    if (table_ == &table)
        showTable(tables_.local(table.kind()));
    if (const auto entry = pages_.extract(&table)) {
        ui::PlayPage* page = entry.mapped();
        page->disconnect(this);
        removeWidget(page);
        page->deleteLater();
    }
}

} // namespace quadrille::desktop
