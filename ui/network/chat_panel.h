#pragma once

#include "core/net/network_session.h"
#include "ui/widgets/prompt_bar.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace quadrille::ui {

class Announcer;

/// Beside a network game: how the connection stands, what the other player asks, and the chat.
class ChatPanel : public QFrame {
    Q_OBJECT

public:
    ChatPanel(net::NetworkSession& network, QWidget* parent);

    void refresh();
    void askToLeave();
    /// Whether something waits for a player who is looking elsewhere.
    bool needsAttention() const;
    /// What the player must not overlook, for the line above the board.
    std::optional<PromptBar::Prompt> urgentPrompt() const;

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    /// Asks first if a game is under way.
    void confirm(const QString& verb, const std::function<void()>& closeTable);
    QString peerName() const;
    QString connectionStatus() const;
    QString status() const;
    void showChat();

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
    Announcer* announcer_;
};

} // namespace quadrille::ui
