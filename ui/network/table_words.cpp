#include "ui/network/table_words.h"

#include "core/net/local/visit.h"
#include "ui/text/wording.h"

namespace quadrille::ui {

using net::isOneOf;
using Delivery = net::Courier::Delivery;

QString TableWords::aboutRelays() {
    return tr("Public relays will carry your moves, sealed so that only your friend can read them, "
              "and can see your internet address.");
}

QString TableWords::clock(const TimeControl& control) {
    const auto seconds = control.initial.count();
    const QString initial =
        seconds % 60 == 0 ? tr("%1 min").arg(seconds / 60) : tr("%1 s").arg(seconds);
    return initial + " + " + tr("%1 s").arg(control.increment.count());
}

QString TableWords::game(const GameTree& empty, const MatchTerms& terms) {
    QStringList parts{translated(empty.kind().name), rulesName(empty.kind(), empty.options())};
    parts.removeDuplicates();
    if (terms.clock)
        parts << clock(*terms.clock);
    if (terms.playsSets)
        parts << tr("in sets");
    return parts.join(" · ");
}

QString TableWords::reaction(net::event::Reaction reaction) {
    const std::array words{tr("Hello!"), tr("Well played!"), tr("Oops!"), tr("Thanks!")};
    return words.at(static_cast<std::size_t>(reaction));
}

QString TableWords::peerName(const net::RemoteTable& table) {
    return playerName(table.record(), table.peer());
}

QString TableWords::title(const net::RemoteTable& table) {
    return table.record().players[table.peer()].name.empty() ? tr("With a friend")
                                                             : tr("With %1").arg(peerName(table));
}

QString TableWords::standing(const net::RemoteTable& table, const net::Courier* courier) {
    if (courier == nullptr)
        return tr("Table closed");
    if (courier->session().awaitsGuest())
        return tr("Waiting for a guest");
    if (courier->session().awaitsPlayer())
        return table.isHumanToMove() ? tr("Your turn") : tr("Yours to answer");
    return table.tree().isOver() ? tr("Game over") : tr("%1 to play").arg(peerName(table));
}

QString TableWords::news(const net::RemoteTable& table, const net::Event& event) {
    using namespace net::event;
    const std::vector<std::pair<bool, QString>> all{
        {isOneOf<Greeting>(event), tr("%1 has sat down.")},
        {isOneOf<Chat, Reaction>(event), tr("%1 has written to you.")},
        {isOneOf<UndoRequest>(event), tr("%1 asks to take back a move.")},
        {isOneOf<Rematch>(event), tr("%1 would like to play again.")},
        {table.tree().isOver(), tr("%1: the game is over.")},
        {true, tr("%1 has played.")}};
    return std::ranges::find(all, true, &std::pair<bool, QString>::first)
        ->second.arg(peerName(table));
}

QString TableWords::request(const net::RemoteTable& table, const GameList& games) {
    if (const auto& offer = table.peersOffer(); offer && offer->otherGame)
        return tr("%1 offers another game: %2.")
            .arg(peerName(table), game(*offer->otherGame->start(games), offer->otherGame->terms));
    const auto& secrets = table.kind().secrets;
    const std::vector<std::pair<bool, QString>> all{
        {table.isAskedToUndo(), tr("%1 asks to take back a move.")},
        {table.hasAskedToUndo(), tr("%1 has been asked to let you take it back.")},
        {table.peersOffer().has_value(), tr("%1 would like a rematch.")},
        {table.ownOffer().has_value(), tr("%1 has been offered another game.")},
        {table.awaitsSecret(), secrets ? translated(secrets->awaited) : QString()},
        {table.tree().isOver() && secrets, tr("%1 played fair: every answer was true.")}};
    const auto latest = std::ranges::find(all, true, &std::pair<bool, QString>::first);
    return latest == all.end() ? QString() : latest->second.arg(peerName(table));
}

bool TableWords::isMoveUnderWay(const net::Courier& courier) {
    return std::ranges::any_of(courier.session().log().unacknowledged(), isOneOf<net::event::Move>);
}

QString TableWords::awaitingGuest(const net::Courier& courier) {
    if (const auto& listener = courier.transports().listener;
        listener && !courier.session().route().isByInvitation)
        return tr("Waiting for a guest at %1.")
            .arg(formatEndpoints(listener->addresses()).mid(0, 2).join(", "));
    if (!courier.hasCarrier())
        return tr("No relay answers. A friend who is not on your network will send you a reply to "
                  "paste here.");
    return courier.delivery() == Delivery::Copied ? tr("The invitation is copied.")
                                                  : tr("Nobody has sat down yet.");
}

QString TableWords::delivery(const net::Courier& courier) {
    if (courier.hasMetOtherVersion())
        return translated(net::otherVersion());
    if (const auto& listener = courier.transports().listener;
        listener && !listener->isListening() && !courier.hasCarrier())
        return tr("Quadrille cannot listen on %1 yet, and keeps trying.")
            .arg(listener->endpoint().format());
    if (courier.session().awaitsGuest())
        return awaitingGuest(courier);

    const net::RemoteTable& table = courier.table();
    const QString peer = peerName(table);
    const bool isMove = isMoveUnderWay(courier);
    const bool isCutOff = !courier.hasCarrier() && !courier.session().route().isByMessage;
    switch (courier.delivery()) {
    case Delivery::Waiting:
        if (courier.hasCarrier())
            return isMove ? tr("Waiting: your move is about to leave.")
                          : tr("Waiting: your reply is about to leave.");
        if (!isMove && table.isHumanToMove() && courier.session().log().state().earlier > 0)
            return tr("Play, and then send your move by message.");
        return isMove ? tr("Waiting: no connection. Send your move by message.")
                      : tr("Waiting: no connection. Send your reply by message.");
    case Delivery::Copied:
        return tr("Copied: paste it into a message to your friend.");
    case Delivery::Sent:
        return (isMove ? tr("Your move is sent. %1 has not received it yet.")
                       : tr("Your reply is sent. %1 has not received it yet."))
            .arg(peer);
    case Delivery::Received:
        break;
    }
    const QString received = table.record().lastHumanNode() || table.isBusy()
                                 ? tr("%1 has received your move.")
                                 : tr("%1 is at the table.");
    return received.arg(peer) + (isCutOff ? ' ' + tr("Not connected.") : QString());
}

QString TableWords::coveringNote(const net::Courier& courier) {
    const QString name = translated(courier.table().kind().name);
    return courier.session().awaitsGuest()
               ? tr("Shall we play? %1, in Quadrille. Click this link, or copy it and paste it "
                    "into Quadrille:")
                     .arg(name)
               : tr("%1: to paste into Quadrille.").arg(name);
}

QString TableWords::costOfLeaving(const net::Courier& courier) {
    const GameTree& tree = courier.table().tree();
    if (courier.session().awaitsGuest())
        return courier.session().route().isByInvitation ? tr("The invitation will no longer work.")
                                                        : QString();
    if (!tree.isOver())
        return tr("This ends the game for both of you, with no result.");
    return courier.delivery() == Delivery::Received
               ? QString()
               : tr("%1 has not yet seen how the game ended.").arg(peerName(courier.table()));
}

} // namespace quadrille::ui
