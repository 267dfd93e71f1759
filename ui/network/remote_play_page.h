#pragma once

#include "core/net/network_session.h"
#include "ui/pages/play_page.h"

namespace quadrille::ui {

class ChatPanel;

/// The page of a remote table. It adds the chat, and says how the link stands.
class RemotePlayPage : public PlayPage {
    Q_OBJECT

public:
    RemotePlayPage(const GameModule& module, net::RemoteTable& table, net::NetworkSession& network,
                   const Profiles& profiles);

    QString title() const override;
    bool needsAttention() const override;
    /// Asks first, since it cannot be undone.
    void resign() override;

signals:
    /// The table has closed, and the user has done with it.
    void dismissed();

protected:
    PromptBar::Prompt prompt() override;
    void refreshControls() override;
    void showEvent(QShowEvent* event) override;

private:
    net::RemoteTable& table_;
    net::NetworkSession& network_;
    ChatPanel* chat_;
    bool hasUnseenEnding_ = false;
};

} // namespace quadrille::ui
