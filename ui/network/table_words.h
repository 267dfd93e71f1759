#pragma once

#include "core/net/courier.h"

#include <QCoreApplication>

namespace quadrille::ui {

/// What there is to say about a table with a friend.
class TableWords {
    Q_DECLARE_TR_FUNCTIONS(TableWords)

public:
    static QString aboutRelays();
    static QString clock(const TimeControl& control);
    /// The game, its rules, and any clocks and sets.
    static QString game(const GameTree& empty, const MatchTerms& terms);
    static QString reaction(net::event::Reaction reaction);

    static QString peerName(const net::RemoteTable& table);
    static QString title(const net::RemoteTable& table);
    /// Whose turn it is, in a few words. The courier is null once the table has closed.
    static QString standing(const net::RemoteTable& table, const net::Courier* courier);
    /// For a notification.
    static QString news(const net::RemoteTable& table, const net::Event& event);
    /// What the friend has asked or done, if the page has not said it otherwise. It may be empty.
    static QString request(const net::RemoteTable& table, const GameList& games);
    /// Whether the last move is waiting, sent or received, or what else stands in its way.
    static QString delivery(const net::Courier& courier);
    /// Whether what has yet to arrive includes a move.
    static bool isMoveUnderWay(const net::Courier& courier);

    /// The line that goes with a copied link.
    static QString coveringNote(const net::Courier& courier);
    /// Empty if nothing is lost.
    static QString costOfLeaving(const net::Courier& courier);

private:
    static QString awaitingGuest(const net::Courier& courier);
};

} // namespace quadrille::ui
