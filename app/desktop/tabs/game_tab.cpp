#include "app/desktop/tabs/game_tab.h"

#include "ui/widgets/choice_list.h"

namespace quadrille::desktop {

GameTab::GameTab(const ui::TabModule& module, const GameKind& firstKind, Tables& tables,
                 const Profiles& profiles)
    : module_(module), firstKind_(firstKind), tables_(tables), profiles_(profiles) {
    connect(&tables, &Tables::removed, this, &GameTab::removePageOf);
    connect(this, &PageStack::commandsChanged, this, &GameTab::refreshTableButtons);
    connect(this, &PageStack::pageChanged, this, &GameTab::refreshTableButtons);
}

ui::PlayPage& GameTab::playPage() {
    if (!shown_) {
        shown_ = &localPageOf(firstKind_);
        if (!showsOtherPage())
            setCurrentWidget(shown_);
        refreshTableButtons();
    }
    return *shown_;
}

ui::LocalPlayPage& GameTab::localPageOf(const GameKind& kind) {
    LocalTable& table = tables_.local(kind);
    for (ui::PlayPage* page : pages_)
        if (&page->table() == &table)
            return *qobject_cast<ui::LocalPlayPage*>(page);
    auto* page = new ui::LocalPlayPage(*module_.moduleOf(kind), table, profiles_);
    addTablePage(page);
    emit localPageCreated(*page);
    return *page;
}

void GameTab::addTablePage(ui::PlayPage* page) {
    pages_.push_back(page);
    addWidget(page);
    connect(page, &ui::Page::commandsChanged, this, &PageStack::commandsChanged);
    connect(page, &ui::PlayPage::reviewRequested, this, &GameTab::reviewRequested);
    connect(page, &ui::PlayPage::tableChoiceRequested, this, &GameTab::chooseTable);
    refreshTableButtons();
}

void GameTab::showTable(ui::PlayPage& page) {
    shown_ = &page;
    showPage(nullptr);
}

void GameTab::removePageOf(const Table& table) {
    const auto found =
        std::ranges::find(pages_, &table, [](ui::PlayPage* page) { return &page->table(); });
    if (found == pages_.end())
        return;
    ui::PlayPage* page = *found;
    pages_.erase(found);
    page->disconnect(this);
    if (page == shown_)
        showTable(localPageOf(table.kind()));
    removeWidget(page);
    page->deleteLater();
    emit commandsChanged();
}

std::vector<ui::PlayPage*> GameTab::remotePages() const {
    std::vector<ui::PlayPage*> remote = pages_;
    std::erase_if(remote, [](ui::PlayPage* page) {
        return qobject_cast<ui::LocalPlayPage*>(page) != nullptr;
    });
    return remote;
}

void GameTab::chooseTable() {
    std::vector<ui::PlayPage*> listed = remotePages();
    listed.insert(listed.begin(), &localPageOf(kind()));
    const auto idOf = [](const ui::PlayPage* page) {
        return QString::fromStdString(page->table().id());
    };
    std::vector<ui::ChoiceRow> rows;
    rows.reserve(listed.size());
    for (const ui::PlayPage* page : listed)
        rows.push_back({idOf(page), page->title() + (page->needsAttention() ? " ●" : "")});
    auto* popup = new ui::ChoicePopup(rows, idOf(&playPage()), playPage().anchorForTables());
    // A table may close while the list is open.
    connect(popup, &ui::ChoicePopup::chosen, this, [this, idOf](const QString& id) {
        if (const auto chosen = std::ranges::find(pages_, id, idOf); chosen != pages_.end())
            showTable(**chosen);
    });
}

bool GameTab::needsAttention() const {
    return std::ranges::any_of(pages_, &ui::PlayPage::needsAttention);
}

QStringList GameTab::hiddenTables() const {
    QStringList ids;
    for (const ui::GameModule& game : module_.games)
        ids << QString::fromStdString(game.kind->id);
    for (const ui::PlayPage* page : remotePages())
        ids << QString::fromStdString(page->table().id());
    ids.removeAll(QString::fromStdString(shown_ ? shown_->table().id() : firstKind_.id));
    return ids;
}

void GameTab::refreshTableButtons() {
    if (shown_)
        shown_->setOtherTables(hasOtherTables(),
                               std::ranges::any_of(pages_, [this](const ui::PlayPage* page) {
                                   return page != shown_ && page->needsAttention();
                               }));
}

} // namespace quadrille::desktop
