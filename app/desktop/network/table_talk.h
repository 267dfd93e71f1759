#pragma once

#include "core/net/session.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace quadrille::ui {
class Announcer;
}

namespace quadrille::desktop {

/// Beside a network game: how the connection stands, what the other player asks, and the chat.
class TableTalk : public QFrame {
    Q_OBJECT

public:
    TableTalk(net::Session& session, QWidget* parent);

    void refresh();

protected:
    void changeEvent(QEvent* event) override;

private:
    QString peerName() const;
    QString connectionStatus() const;
    QString status() const;
    void showChat();

    net::Session& session_;
    /// The steps of the game when the other player last said no to a take-back.
    std::optional<std::size_t> refusedAt_;
    QString shownChat_;
    QLabel* status_;
    QPlainTextEdit* chat_;
    QLineEdit* line_;
    QPushButton* agree_;
    QPushButton* refuse_;
    QPushButton* sendAway_;
    QPushButton* leave_;
    ui::Announcer* announcer_;
};

} // namespace quadrille::desktop
