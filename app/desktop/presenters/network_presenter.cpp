#include "app/desktop/presenters/network_presenter.h"

#include "core/net/protocol/link.h"
#include "ui/network/invitation_dialog.h"
#include "ui/network/join_dialog.h"
#include "ui/network/relays_dialog.h"
#include "ui/network/table_words.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QClipboard>

namespace quadrille::desktop {
namespace {

using Purpose = ui::OfferDialog::Purpose;
constexpr auto networkTopic = ui::Notice::Topic::Network;

void openAndForget(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

template <class T>
Status statusOf(const Result<T>& result) {
    return result ? Status(success) : result.error();
}

/// The question goes away if the table closes meanwhile.
void askToClose(net::Courier& courier, const QString& warning, const QString& verb, QWidget* asker,
                const std::function<void()>& closeTable) {
    QPushButton* yes = ui::askToConfirm(warning, verb, asker);
    QObject::connect(yes, &QPushButton::clicked, &courier, closeTable);
    QObject::connect(&courier.session(), &net::Session::closed, yes->window(), &QWidget::close);
}

} // namespace

NetworkPresenter::NetworkPresenter(GameTabs& tabs, TableSwitcher& switcher, net::Network& network,
                                   People& people, Preferences& preferences, ui::Notices& notices)
    : tabs_(tabs), network_(network), people_(people), preferences_(preferences),
      notices_(notices) {
    connect(&network, &net::Network::changed, this, &NetworkPresenter::reportVisit);
    connect(&network, &net::Network::changed, this, &NetworkPresenter::changed);
    connect(&network, &net::Network::problem, this, &NetworkPresenter::reportProblem);
    connect(&network, &net::Network::wanted, this, [this](const net::Courier& courier) {
        if (!courier.session().isClosed())
            notices_.withdraw(networkTopic);
    });
    connect(&switcher, &TableSwitcher::remotePageCreated, this, [this](ui::RemotePlayPage& page) {
        using Page = ui::RemotePlayPage;
        connect(&page, &Page::dismissed, this, [this] { notices_.withdraw(networkTopic); });
        connect(&page, &Page::copyRequested, this, &NetworkPresenter::copyLink);
        connect(&page, &Page::pasteRequested, this, &NetworkPresenter::pasteLink);
        connect(&page, &Page::linkTyped, this, &NetworkPresenter::openLink);
        connect(&page, &Page::leaveRequested, this, &NetworkPresenter::askToLeave);
        connect(&page, &Page::anotherGameRequested, this, &NetworkPresenter::askForAnotherGame);
    });
}

void NetworkPresenter::reportProblem(const Text& problem, const net::RemoteTable* table) {
    const bool isElsewhere = table != nullptr && table->id() != tabs_.current().tableId();
    notices_.report(isElsewhere ? phrase("Network", "%1 · %2. %3")
                                      .with(table->kind().name)
                                      .with(ui::TableWords::title(*table).toStdString())
                                      .with(problem)
                                : problem,
                    networkTopic);
}

// Until a guest has been let in, it knows no game, and so has no table.
void NetworkPresenter::reportVisit() {
    const net::Visit* visit = network_.visit();
    const auto status = visit ? std::optional(visit->status()) : std::nullopt;
    if (std::exchange(visitStatus_, status) == status)
        return;
    if (status)
        notices_.report(*status, ui::Notice::Topic::Joining,
                        [&network = network_] { network.cancelVisit(); });
    else
        notices_.withdraw(ui::Notice::Topic::Joining);
}

PlayerInfo NetworkPresenter::personNamed(const QString& name) {
    people_.setNetworkName(name);
    return PlayerInfo::human(name.toStdString(), people_.playing().id);
}

void NetworkPresenter::noteRelaysExplained(const QList<QUrl>& relays) {
    if (!relays.isEmpty())
        preferences_.edit([](Settings& settings) { settings.knowsOfRelays = true; });
}

ui::OfferDialog* NetworkPresenter::openOfferDialog(Purpose purpose, ui::OfferDialog::Action act) {
    auto* dialog =
        new ui::OfferDialog(purpose, ui::gamesOf(tabs_.modules()), preferences_.settings(),
                            QString::fromStdString(people_.networkPlayer().name), tabs_.gameIndex(),
                            std::move(act), tabs_.window());
    openAndForget(dialog);
    return dialog;
}

void NetworkPresenter::askToInvite() {
    auto* dialog = openOfferDialog(Purpose::Invite, [this](const ui::OfferDialog::Offer& offer) {
        const auto relays = network_.scope().relaysFor(preferences_.settings().relays);
        const auto opened = relays ? network_.invite(offer.setup, personNamed(offer.name), *relays)
                                   : relays.error();
        if (opened) {
            noteRelaysExplained(*relays);
            copyLink();
        }
        return statusOf(opened);
    });
    connect(dialog, &ui::OfferDialog::relaysRequested, this, &NetworkPresenter::editRelays);
    connect(dialog, &ui::OfferDialog::pasteRequested, this, [this, dialog] {
        const QString text = QGuiApplication::clipboard()->text();
        if (!net::Link::isIn(text)) {
            dialog->showProblem(net::Invitation::find(text).error());
            return;
        }
        dialog->reject();
        openLink(text);
    });
}

void NetworkPresenter::askToHost() {
    openOfferDialog(Purpose::Host, [this](const ui::OfferDialog::Offer& offer) {
        return statusOf(network_.host(offer.setup, {{}, offer.port}, personNamed(offer.name)));
    });
}

void NetworkPresenter::askForAnotherGame() {
    const QPointer table = qobject_cast<net::RemoteTable*>(&tabs_.current().table());
    openOfferDialog(Purpose::NextGame, [table](const ui::OfferDialog::Offer& offer) {
        if (table)
            table->offer(offer.setup);
        return Status(success);
    });
}

void NetworkPresenter::askToJoin() {
    auto* dialog =
        new ui::JoinDialog(ui::gamesOf(tabs_.modules()), network_.scope().discovery,
                           QString::fromStdString(people_.networkPlayer().name), tabs_.window());
    connect(dialog, &ui::JoinDialog::hostChosen, this,
            [this](const net::Endpoint& endpoint, const QString& name) {
                notices_.withdraw(networkTopic);
                network_.join(endpoint, personNamed(name));
            });
    connect(dialog, &ui::JoinDialog::linkTyped, this, &NetworkPresenter::openLink);
    openAndForget(dialog);
}

void NetworkPresenter::editRelays() {
    const QStringList defaults = QUrl::toStringList(network_.scope().defaultRelays);
    QWidget* above = QApplication::activeModalWidget();
    auto* dialog = new ui::RelaysDialog(preferences_.settings().relays.value_or(defaults), defaults,
                                        above ? above : tabs_.window());
    connect(dialog, &ui::RelaysDialog::chosen, this, [this, defaults](const QStringList& relays) {
        preferences_.edit([&](Settings& settings) {
            settings.relays = relays == defaults ? std::nullopt : std::optional(relays);
        });
    });
    openAndForget(dialog);
}

void NetworkPresenter::pasteLink() {
    openLink(QGuiApplication::clipboard()->text());
}

void NetworkPresenter::openLink(const QString& text) {
    if (const Status taken = takeLink(text); !taken)
        notices_.report(taken.error(), networkTopic);
}

Status NetworkPresenter::takeLink(const QString& text) {
    const auto invitation = net::Invitation::find(text);
    const bool isKnown = invitation && network_.find(*invitation) != nullptr;
    // A move may come with the invitation of its table quoted below it.
    if (net::Link::isIn(net::Link::Kind::Move, text) && (!invitation || isKnown))
        return network_.takeMessage(text);
    if (!invitation)
        return invitation.error();
    if (isKnown)
        return statusOf(network_.accept(*invitation, people_.networkPlayer()));
    const auto empty = invitation->setup.start(network_.games());
    if (!empty)
        return phrase("Network", "This Quadrille cannot play the game of that invitation, and may "
                                 "need an update. %1")
            .with(empty.error());
    askToAccept(*invitation, *empty);
    return success;
}

void NetworkPresenter::askToAccept(const net::Invitation& invitation, const GameTree& empty) {
    const QList<QUrl> relays = network_.scope().relaysOf(invitation);
    auto* dialog = new ui::InvitationDialog(
        invitation, *tabs_.tabOf(empty.kind()).module().moduleOf(empty.kind()), empty, relays,
        mustExplainRelays(), QString::fromStdString(people_.networkPlayer().name), tabs_.window());
    connect(dialog, &QDialog::accepted, this, [=, this] {
        noteRelaysExplained(relays);
        if (const auto seated = network_.accept(invitation, personNamed(dialog->name())); !seated)
            notices_.report(seated.error(), networkTopic);
    });
    openAndForget(dialog);
}

net::Courier* NetworkPresenter::shownCourier() const {
    return network_.courierOf(tabs_.current().table());
}

bool NetworkPresenter::canCopyLink() const {
    const net::Courier* courier = shownCourier();
    return courier != nullptr && network_.doorOf(*courier) == nullptr;
}

void NetworkPresenter::copyLink() const {
    if (!canCopyLink())
        return;
    net::Courier& courier = *shownCourier();
    const QString link = courier.copyLink();
    QGuiApplication::clipboard()->setText(ui::TableWords::coveringNote(courier) + '\n' + link);
}

bool NetworkPresenter::canSendAway() const {
    const net::Courier* courier = shownCourier();
    return courier != nullptr && courier->session().isHost() && !courier->session().awaitsGuest();
}

void NetworkPresenter::askToSendAway() {
    if (!canSendAway())
        return;
    net::Courier* courier = shownCourier();
    askToClose(*courier,
               tr("This ends the game with no result, and the chat and the score are lost."),
               tr("Send away"), &tabs_, [this, courier] { network_.sendAway(*courier); });
}

void NetworkPresenter::askToLeave() {
    net::Courier* courier = shownCourier();
    if (courier == nullptr)
        return;
    const QString warning = ui::TableWords::costOfLeaving(*courier);
    const auto leave = [this, courier] { network_.leave(*courier); };
    if (warning.isEmpty())
        leave();
    else
        askToClose(*courier, warning, tr("Leave"), &tabs_, leave);
}

} // namespace quadrille::desktop
