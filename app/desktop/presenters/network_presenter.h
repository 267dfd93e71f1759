#pragma once

#include "app/desktop/model/people.h"
#include "app/desktop/presenters/table_switcher.h"
#include "ui/network/offer_dialog.h"

namespace quadrille::desktop {

/// Opens and closes tables with friends for the window: the dialogs, the links and the notices.
class NetworkPresenter : public QObject {
    Q_OBJECT

public:
    NetworkPresenter(GameTabs& tabs, TableSwitcher& switcher, net::Network& network, People& people,
                     Preferences& preferences, ui::Notices& notices);

    void askToInvite();
    void askToHost();
    void askToJoin();
    void editRelays();
    /// Takes the move in that text, or asks about its invitation.
    void openLink(const QString& text);
    void pasteLink();

    /// The rest is about the table on show. Null if that is a local one, or has closed.
    net::Courier* shownCourier() const;
    bool canCopyLink() const;
    void copyLink() const;
    bool canSendAway() const;
    void askToSendAway();
    void askToLeave();

signals:
    void changed();

private:
    ui::OfferDialog* openOfferDialog(ui::OfferDialog::Purpose purpose, ui::OfferDialog::Action act);
    void askForAnotherGame();
    Status takeLink(const QString& text);
    void askToAccept(const net::Invitation& invitation, const GameTree& empty);
    /// Remembers the name, and gives the person who plays under it.
    PlayerInfo personNamed(const QString& name);
    bool mustExplainRelays() const { return !preferences_.settings().knowsOfRelays; }
    void noteRelaysExplained(const QList<QUrl>& relays);
    void reportProblem(const Text& problem, const net::RemoteTable* table);
    void reportVisit();

    GameTabs& tabs_;
    net::Network& network_;
    People& people_;
    Preferences& preferences_;
    ui::Notices& notices_;
    std::optional<Text> visitStatus_;
};

} // namespace quadrille::desktop
