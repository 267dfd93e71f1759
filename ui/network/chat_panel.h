#pragma once

#include "core/net/network_session.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QSpacerItem;

namespace quadrille::ui {

class Announcer;

/// Leaves the table, after a question if a game is under way.
void askToLeave(net::NetworkSession& network, QWidget* asker);

/// Beside a network game: how the connection stands, what the other player asks, and the chat.
class ChatPanel : public QFrame {
    Q_OBJECT

public:
    ChatPanel(net::RemoteTable& table, net::NetworkSession& network, QWidget* parent);

    /// It hides itself once the table has closed. Where room is short, the status shows only if it
    /// tells something new, and the chat then gives way to it.
    void refresh(bool isRoomShort);
    QString status() const;
    bool hasUnreadLine() const { return hasUnreadChat_; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    QString peerName() const;
    QString connectionStatus() const;
    /// What the other player has asked or done. Empty if there is nothing.
    QString news() const;
    void showChat();

    net::RemoteTable& table_;
    net::NetworkSession& network_;
    /// The ply at which the other player last said no to a take-back.
    std::optional<std::size_t> refusedAt_;
    QString shownChat_;
    bool hasUnreadChat_ = false;
    QLabel* status_;
    QPlainTextEdit* chat_;
    QLineEdit* line_;
    QPushButton* agree_;
    QPushButton* refuse_;
    QPushButton* sendAway_;
    QPushButton* leave_;
    QSpacerItem* strut_;
    Announcer* announcer_;
};

} // namespace quadrille::ui
