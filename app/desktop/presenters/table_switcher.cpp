#include "app/desktop/presenters/table_switcher.h"

#include "ui/network/table_words.h"
#include "ui/text/wording.h"
#include "ui/widgets/choice_list.h"

namespace quadrille::desktop {

TableSwitcher::TableSwitcher(GameTabs& tabs, Tables& tables, net::Network& network,
                             const Profiles& profiles, Preferences& preferences)
    : tabs_(tabs), tables_(tables), network_(network), profiles_(profiles),
      preferences_(preferences), notifier_(tabs) {
    connect(&network, &net::Network::added, this, &TableSwitcher::follow);
    const QStringList& shown = preferences.settings().shownTables;
    for (const QString& id : shown)
        network.preload(id.toStdString());
    for (net::RemoteTable* table : remoteTables())
        tabs.tabOf(table->kind()).startWith(*table);

    for (GameTab* tab : tabs.all()) {
        tab->setRemotePageFactory(std::bind_front(&TableSwitcher::createPage, this));
        connect(tab, &GameTab::tableChoiceRequested, this, &TableSwitcher::chooseTable);
        connect(tab, &GameTab::tableChanged, this, [this, tab] { rememberTables(*tab); });
    }
    connect(&network, &net::Network::wanted, this,
            [this](const net::Courier& courier) { tabs_.showTable(courier.table()); });
    connect(&network, &net::Network::seatRequested, this, [this](const net::Courier& courier) {
        notify(courier, tr("Someone asks to sit down."));
    });
    connect(&network, &net::Network::changed, this, &TableSwitcher::markTables);
    connect(&tables, &Tables::removed, this, &TableSwitcher::markTables);
    connect(&tabs, &GameTabs::pageChanged, this, &TableSwitcher::markTables);
}

ui::PlayPage* TableSwitcher::createPage(const ui::GameModule& module, Table& table) {
    auto* page = new ui::RemotePlayPage(module, *qobject_cast<net::RemoteTable*>(&table), network_,
                                        profiles_);
    page->setOtherTables(true, false);
    connect(page, &ui::RemotePlayPage::dismissed, this, [this, &table] { tables_.remove(table); });
    // A rematch does not start behind a review.
    connect(page, &ui::PlayPage::gameReplaced, this, [this, &table] {
        if (GameTab& tab = tabs_.tabOf(table.kind()); tab.tableId() == table.id())
            tab.showPage(nullptr);
    });
    emit remotePageCreated(*page);
    return page;
}

void TableSwitcher::follow(net::Courier& courier) {
    const net::Session& session = courier.session();
    connect(&session, &net::Session::newsArrived, this, [this, &courier](const net::Event& event) {
        notify(courier, ui::TableWords::news(courier.table(), event));
    });
    connect(&session, &net::Session::closed, this,
            [this, &courier](const std::optional<Text>& reason) {
                if (reason)
                    notify(courier, ui::translated(*reason));
            });
    connect(&session, &net::Session::tableReplaced, this, [this, &courier](const Table& earlier) {
        if (tabs_.current().tableId() == earlier.id())
            tabs_.showTable(courier.table());
    });
}

void TableSwitcher::notify(const net::Courier& courier, const QString& news) {
    notifier_.notify(news, ui::translated(courier.table().kind().name));
}

std::vector<net::RemoteTable*> TableSwitcher::remoteTables() const {
    std::vector<net::RemoteTable*> found;
    for (Table* table : tables_.all())
        if (auto* remote = qobject_cast<net::RemoteTable*>(table))
            found.push_back(remote);
    return found;
}

bool TableSwitcher::needsAttention(const net::RemoteTable& table) const {
    const net::Courier* courier = network_.courierOf(table);
    const net::Door* door = courier ? network_.doorOf(*courier) : nullptr;
    return courier == nullptr || courier->session().hasNews() ||
           courier->session().awaitsPlayer() || (door != nullptr && door->request());
}

void TableSwitcher::markTables() {
    GameTab& current = tabs_.current();
    std::set<const GameTab*> marked;
    for (const net::RemoteTable* table : remoteTables())
        if ((table->id() != current.tableId() || current.showsOtherPage()) &&
            needsAttention(*table))
            marked.insert(&tabs_.tabOf(table->kind()));
    tabs_.setMarked(marked);
    current.playPage().setOtherTables(hasRemoteTables(), !marked.empty());
}

void TableSwitcher::chooseTable() {
    GameTab& tab = tabs_.current();
    const ui::PlayPage& local = tab.localPageOf(tab.kind());
    std::vector<ui::ChoiceRow> rows{{QString::fromStdString(local.table().id()), local.title(),
                                     ui::translated(tab.kind().name),
                                     ui::iconOf(tab.game().paintIcon)}};
    std::vector<net::RemoteTable*> listed = remoteTables();
    std::ranges::sort(listed, {}, [this](const net::RemoteTable* table) {
        return std::tuple(!needsAttention(*table), !table->isHumanToMove(), table->id());
    });
    for (const net::RemoteTable* table : listed)
        rows.push_back(
            {QString::fromStdString(table->id()),
             ui::TableWords::title(*table) + (needsAttention(*table) ? " ●" : ""),
             ui::translated(table->kind().name) + " · " +
                 ui::TableWords::standing(*table, network_.courierOf(*table)),
             ui::iconOf(tabs_.tabOf(table->kind()).module().moduleOf(table->kind())->paintIcon)});
    auto* popup = new ui::ChoicePopup(rows, QString::fromStdString(tab.tableId()),
                                      tab.playPage().anchorForTables());
    // A table may close while the list is open.
    connect(popup, &ui::ChoicePopup::chosen, this, [this](const QString& id) {
        if (const auto chosen = std::ranges::find(tables_.all(), id.toStdString(), &Table::id);
            chosen != tables_.all().end())
            tabs_.showTable(**chosen);
    });
}

// At once, and not at the end, so that it outlives a crash.
void TableSwitcher::rememberTables(const GameTab& changed) {
    QStringList ids;
    for (const GameTab* tab : tabs_.all())
        ids << QString::fromStdString(tab->tableId());
    preferences_.rememberTables(changed.kind().id, ids);
}

} // namespace quadrille::desktop
