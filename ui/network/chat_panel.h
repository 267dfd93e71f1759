#pragma once

#include "core/net/network.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QSpacerItem;

namespace quadrille::ui {

class Announcer;

/// Beside a game with a friend: what has become of the last move, the buttons for playing by
/// message, and the chat.
class ChatPanel : public QFrame {
    Q_OBJECT

public:
    ChatPanel(net::RemoteTable& table, net::Network& network, QWidget* parent);

    /// It hides itself once the table has closed. Where room is short, the chat gives way.
    void refresh(bool isRoomShort);

signals:
    void copyRequested();
    void pasteRequested();
    /// A link has been put in the chat's field, and is not sent.
    void linkTyped(const QString& text);

private:
    void send();
    void showStatus(const net::Courier& courier);
    /// Whether it shows any.
    bool showMessageButtons(const net::Courier& courier);
    void showChat(const net::Session& session);

    net::RemoteTable& table_;
    net::Network& network_;
    /// The ply at which the other player last said no to a take-back.
    std::optional<std::size_t> refusedAt_;
    QString shownChat_;
    QLabel* status_;
    QPushButton* copy_;
    QPushButton* paste_;
    QPlainTextEdit* chat_;
    QLineEdit* line_;
    std::array<QPushButton*, 4> reactions_{};
    QPushButton* send_;
    QSpacerItem* strut_;
    Announcer* announcer_;
};

} // namespace quadrille::ui
