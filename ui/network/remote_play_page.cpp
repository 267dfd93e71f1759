#include "ui/network/remote_play_page.h"

#include "ui/network/chat_panel.h"
#include "ui/text/wording.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>

namespace quadrille::ui {

RemotePlayPage::RemotePlayPage(const GameModule& module, net::RemoteTable& table,
                               net::NetworkSession& network, const Profiles& profiles)
    : PlayPage(module, table, profiles), table_(table), network_(network),
      chat_(new ChatPanel(table, network, this)) {
    panel().addWidget(chat_, 1);
    addRow({undoButton(), resignButton()});
    followPanelWithTabKey();
    connect(&network, &net::NetworkSession::changed, this, [this] {
        refreshControls();
        emit commandsChanged();
    });
    connect(&table.controller(), &GameController::finished, this,
            [this] { hasUnseenEnding_ = !isVisible(); });
    returnToGame();
}

QString RemotePlayPage::title() const {
    const Seat peer = opponent(homeSeat(record()));
    return record().players[peer].name.empty() ? tr("Network game")
                                               : tr("With %1").arg(playerName(record(), peer));
}

void RemotePlayPage::showEvent(QShowEvent* event) {
    hasUnseenEnding_ = false;
    PlayPage::showEvent(event);
}

bool RemotePlayPage::needsAttention() const {
    if (hasUnseenEnding_)
        return true;
    return !isVisible() && !table_.isClosed() &&
           network_.state() == net::NetworkSession::State::Connected &&
           (chat_->hasUnreadLine() || table_.isHumanToMove() || table_.isAskedToUndo() ||
            table_.isOfferedRematch());
}

void RemotePlayPage::resign() {
    connect(
        askToConfirm(tr("On the network, a resignation cannot be taken back."), tr("Resign"), this),
        &QPushButton::clicked, &table_, &Table::resign);
}

PromptBar::Prompt RemotePlayPage::prompt() {
    using Tone = PromptBar::Tone;
    const PromptBar::Action leave{tr("Back to my game"), [this] { emit dismissed(); }};
    if (tree().isOver())
        return resultWith(
            {.awaitsSecret = !table_.isClosed()},
            table_.isClosed() ? leave : action(prompts().nextGame(), [this] { table_.newGame(); }));
    if (table_.isClosed())
        return {tr("Table closed"),
                tr("This network game cannot go on. It is kept as it stands."),
                Tone::Plain,
                {leave}};
    if (network_.state() == net::NetworkSession::State::Interrupted)
        return {tr("Not connected"), tr("The game goes on when the link is back."), Tone::Refusal};
    if (table_.isAskedToUndo())
        return {tr("Take it back?"), chat_->status(), Tone::Banner};
    if (table_.isHumanToMove())
        return withChoices(prompts().turn());
    const Seat seat = tree().position().toMove();
    if (!record().players[seat].isRemote())
        return {tr("Waiting…"), tr("The other side has yet to answer.")};
    return {.headline = tr("Waiting…"),
            .detail = (tree().position().isSecretPhase() ? tr("%1 is getting ready.")
                                                         : tr("%1 is to play."))
                          .arg(playerName(record(), seat)),
            .news = prompts().news()};
}

void RemotePlayPage::refreshControls() {
    chat_->refresh(isSmall() && record().clock);
    PlayPage::refreshControls();
}

} // namespace quadrille::ui
