#include "ui/network/remote_play_page.h"

#include "ui/network/chat_panel.h"
#include "ui/network/table_words.h"
#include "ui/text/wording.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>

namespace quadrille::ui {

RemotePlayPage::RemotePlayPage(const GameModule& module, net::RemoteTable& table,
                               net::Network& network, const Profiles& profiles)
    : PlayPage(module, table, profiles), table_(table), network_(network),
      chat_(new ChatPanel(table, network, this)),
      anotherGame_(createButton("anotherGame", [this] { emit anotherGameRequested(); })),
      leave_(createButton("leaveTable", [this] { emit leaveRequested(); })) {
    panel().addWidget(chat_, 1);
    addRow({undoButton(), resignButton(), anotherGame_, leave_});
    followPanelWithTabKey();
    connect(chat_, &ChatPanel::copyRequested, this, &RemotePlayPage::copyRequested);
    connect(chat_, &ChatPanel::pasteRequested, this, &RemotePlayPage::pasteRequested);
    connect(chat_, &ChatPanel::linkTyped, this, &RemotePlayPage::linkTyped);
    connect(&network, &net::Network::changed, this, [this] {
        if (isVisible())
            refreshControls();
    });
    returnToGame();
}

QString RemotePlayPage::title() const {
    return TableWords::title(table_);
}

void RemotePlayPage::showEvent(QShowEvent* event) {
    refreshControls();
    PlayPage::showEvent(event);
}

void RemotePlayPage::resign() {
    connect(
        askToConfirm(tr("On the network, a resignation cannot be taken back."), tr("Resign"), this),
        &QPushButton::clicked, &table_, &Table::resign);
}

std::optional<PromptBar::Prompt> RemotePlayPage::promptForGuest(const net::Courier& courier) {
    if (const QPointer door = network_.doorOf(courier); !door.isNull() && door->request()) {
        const net::Door::Request request = *door->request();
        const auto answer = [this, door, word = request.checkWord](const QString& words,
                                                                   bool letsIn) {
            return action(words, [=] {
                if (door)
                    door->answer(word, letsIn);
            });
        };
        const QString asker = request.name.isEmpty() ? request.address : isolated(request.name);
        return {{tr("Check word: %1").arg(request.checkWord),
                 tr("%1 asks to sit down. Does their window show the same word?").arg(asker),
                 PromptBar::Tone::Banner,
                 {answer(tr("Refuse"), false), {}, answer(tr("Let in"), true)}}};
    }
    if (!courier.session().awaitsGuest() || !courier.session().route().isByInvitation)
        return std::nullopt;
    return {{tr("Invite your friend"),
             table_.isHumanToMove()
                 ? tr("Paste the invitation into any chat. You can start meanwhile.")
                 : tr("Paste the invitation into any chat."),
             PromptBar::Tone::Banner,
             {action(tr("Copy the invitation"), [this] { emit copyRequested(); })}}};
}

PromptBar::Prompt RemotePlayPage::promptAfterGame() {
    PromptBar::Action next;
    if (table_.canStartNewGame())
        next = action(table_.peersOffer() ? tr("Accept") : prompts().nextGame(),
                      [this] { table_.newGame(); });
    PromptBar::Prompt result = resultWith({.awaitsSecret = true}, next);
    const QString request = TableWords::request(table_, network_.games());
    result.detail = table_.peersOffer() ? request : (result.detail + ' ' + request).trimmed();
    return result;
}

PromptBar::Prompt RemotePlayPage::promptWhileWaiting() const {
    QString detail = tr("%1 is to play.");
    if (table_.awaitsSeal())
        detail = tr("%1 is getting ready.");
    else if (table_.hasAskedToUndo())
        return {tr("Waiting…"), TableWords::request(table_, network_.games())};
    else if (table_.isBusy())
        return {tr("Waiting…"), tr("You have played %1. The answer has yet to come.")
                                    .arg(scene().nameOf(table_.state().unansweredMove))};
    return {.headline = tr("Waiting…"),
            .detail = detail.arg(TableWords::peerName(table_)),
            .news = prompts().news()};
}

PromptBar::Prompt RemotePlayPage::prompt() {
    using Tone = PromptBar::Tone;
    const PromptBar::Action leave{tr("Back to my game"), [this] { emit dismissed(); }};
    if (table_.isClosed() && tree().isOver())
        return resultWith({}, leave);
    if (table_.isClosed())
        return {tr("Table closed"),
                tr("This network game cannot go on. It is kept as it stands."),
                Tone::Plain,
                {leave}};
    if (tree().isOver())
        return promptAfterGame();
    if (const net::Courier* courier = network_.courierOf(table_))
        if (auto invitation = promptForGuest(*courier))
            return std::move(*invitation);
    if (table_.isAskedToUndo())
        return {tr("Take it back?"),
                TableWords::request(table_, network_.games()),
                Tone::Banner,
                {action(tr("Refuse"), [this] { table_.answerUndo(false); }),
                 {},
                 action(tr("Agree"), [this] { table_.answerUndo(true); })}};
    if (table_.canClaim())
        return {
            tr("Out of time"),
            tr("%1 has stayed away. You can also go on waiting.").arg(TableWords::peerName(table_)),
            Tone::Banner,
            {action(tr("Claim the win"), [this] { table_.claim(); })}};
    return table_.isHumanToMove() ? withChoices(prompts().turn()) : promptWhileWaiting();
}

void RemotePlayPage::refreshControls() {
    net::Courier* courier = network_.courierOf(table_);
    if (courier != nullptr && isVisible())
        courier->session().markSeen();
    chat_->refresh(isSmall());
    panel().setStretchFactor(chat_, isSmall() ? 4 : 1);
    panel().setSpacing(isSmall() ? 4 : 8);
    // There is room for two buttons. The Network menu can leave the table at any time.
    const bool isUnderWay = !tree().isOver() && !table_.isClosed() && !table_.awaitsSeal() &&
                            courier != nullptr && !courier->session().awaitsGuest() &&
                            tree().ply() > 0;
    undoButton()->setVisible(isUnderWay);
    resignButton()->setVisible(isUnderWay);
    anotherGame_->setText(tr("Another game…"));
    anotherGame_->setVisible(tree().isOver() && !table_.isClosed());
    anotherGame_->setEnabled(table_.canStartNewGame());
    leave_->setText(tr("Leave"));
    leave_->setVisible(!isUnderWay && !table_.isClosed());
    PlayPage::refreshControls();
}

} // namespace quadrille::ui
