#pragma once

#include "core/net/network.h"
#include "ui/pages/play_page.h"

namespace quadrille::ui {

class ChatPanel;

/// The page of a table with a friend. It adds the chat, and what the two ask of each other.
class RemotePlayPage : public PlayPage {
    Q_OBJECT

public:
    RemotePlayPage(const GameModule& module, net::RemoteTable& table, net::Network& network,
                   const Profiles& profiles);

    QString title() const override;
    /// Asks first, since it cannot be undone.
    void resign() override;

signals:
    /// The table has closed, and the user has done with it.
    void dismissed();
    void copyRequested();
    void pasteRequested();
    void linkTyped(const QString& text);
    void anotherGameRequested();
    void leaveRequested();

protected:
    PromptBar::Prompt prompt() override;
    void refreshControls() override;
    void showEvent(QShowEvent* event) override;

private:
    /// Nothing unless the table awaits its guest, and there is something to do about that.
    std::optional<PromptBar::Prompt> promptForGuest(const net::Courier& courier);
    PromptBar::Prompt promptAfterGame();
    PromptBar::Prompt promptWhileWaiting() const;

    net::RemoteTable& table_;
    net::Network& network_;
    ChatPanel* chat_;
    QPushButton* anotherGame_;
    QPushButton* leave_;
};

} // namespace quadrille::ui
