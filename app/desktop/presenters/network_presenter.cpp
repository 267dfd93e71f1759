#include "app/desktop/presenters/network_presenter.h"

#include "ui/network/chat_panel.h"
#include "ui/network/host_dialog.h"
#include "ui/network/join_dialog.h"
#include "ui/network/remote_play_page.h"

namespace quadrille::desktop {

using Topic = ui::Notice::Topic;

NetworkPresenter::NetworkPresenter(GameTabs& tabs, Tables& tables, net::NetworkSession& network,
                                   People& people, const Preferences& preferences,
                                   ui::Notices& notices)
    : tabs_(tabs), tables_(tables), network_(network), people_(people), preferences_(preferences),
      notices_(notices) {
    connect(&tables, &Tables::added, this, &NetworkPresenter::addPageOf);
    connect(&network, &net::NetworkSession::changed, this, &NetworkPresenter::reportState);
    connect(&network, &net::NetworkSession::closed, this,
            [this](const Text& reason) { notices_.report(reason, Topic::Network); });
    connect(&network, &net::NetworkSession::clocksDropped, this, [this] {
        notices_.report(phrase("Application",
                               "Your guest has an older Quadrille, so you play without clocks."));
    });
}

void NetworkPresenter::addPageOf(Table& table) {
    auto* remote = qobject_cast<net::RemoteTable*>(&table);
    if (remote == nullptr)
        return;
    GameTab& tab = tabs_.tabOf(table.kind());
    auto* page = new ui::RemotePlayPage(*tab.module().moduleOf(table.kind()), *remote, network_,
                                        people_.profiles());
    // The local page stays on top until this one is shown.
    tab.playPage();
    tab.addTablePage(page);
    connect(page, &ui::RemotePlayPage::dismissed, this, [this, &table] {
        notices_.withdraw(Topic::Network);
        tables_.remove(table);
    });
    // A rematch does not start behind a review.
    connect(page, &ui::PlayPage::gameReplaced, this, [&tab, page] {
        if (&tab.playPage() == page)
            tab.showPage(nullptr);
    });
    if (!preferences_.settings().hiddenTables.contains(QString::fromStdString(table.id()))) {
        tab.showTable(*page);
        tabs_.setCurrentWidget(&tab);
    }
}

// Until a guest has heard from its host, it knows no game, and so has no table.
void NetworkPresenter::reportState() {
    if (isAtTable())
        notices_.withdraw(Topic::Network);
    if (isAtTable() && network_.table() == nullptr) {
        const auto& problem = network_.problem();
        notices_.report(
            problem
                ? phrase("Network", "%1 Trying again…").with(*problem)
                : phrase("Network", "Calling %1…").with(network_.endpoint().format().toStdString()),
            Topic::Joining, [&network = network_] { network.leave(); });
    } else {
        notices_.withdraw(Topic::Joining);
    }
    emit changed();
}

void NetworkPresenter::askToHost() {
    auto* dialog =
        new ui::HostDialog(ui::gamesOf(tabs_.modules()), network_, preferences_.settings(),
                           people_.networkPlayer(), tabs_.gameIndex(), tabs_.window());
    connect(dialog, &ui::HostDialog::nameChosen, &people_, &People::setNetworkName);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void NetworkPresenter::askToJoin() {
    auto* dialog = new ui::JoinDialog(ui::gamesOf(tabs_.modules()), network_,
                                      people_.networkPlayer(), tabs_.window());
    connect(dialog, &ui::JoinDialog::nameChosen, &people_, &People::setNetworkName);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void NetworkPresenter::askToLeave() {
    ui::askToLeave(network_, &tabs_);
}

} // namespace quadrille::desktop
