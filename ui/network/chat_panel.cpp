#include "ui/network/chat_panel.h"

#include "ui/text/wording.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLineEdit>
#include <QNetworkInterface>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace quadrille::ui {
namespace {

using State = net::NetworkSession::State;

/// What a guest would type.
QString addressesOf(const net::Endpoint& endpoint) {
    QStringList addresses;
    for (const QHostAddress& address :
         endpoint.host.isEmpty() ? QNetworkInterface::allAddresses() : QList<QHostAddress>())
        if (address.protocol() == QAbstractSocket::IPv4Protocol && !address.isLoopback())
            addresses << net::Endpoint{address.toString(), endpoint.port}.format();
    if (addresses.isEmpty())
        return net::Endpoint{endpoint.host.isEmpty() ? "localhost" : endpoint.host, endpoint.port}
            .format();
    return addresses.mid(0, 2).join(", ");
}

} // namespace

ChatPanel::ChatPanel(net::NetworkSession& session, QWidget* parent)
    : QFrame(parent), session_(session), status_(plainLabel("networkStatus", this)),
      chat_(new QPlainTextEdit(this)), line_(new QLineEdit(this)),
      agree_(pageButton("agree", this)), refuse_(pageButton("refuse", this)),
      sendAway_(pageButton("sendAway", this)), leave_(pageButton("leaveTable", this)),
      announcer_(new Announcer(this)) {
    setObjectName("chatPanel");
    setProperty("card", true);
    chat_->setReadOnly(true);
    chat_->setFrameShape(QFrame::NoFrame);
    chat_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    line_->setObjectName("chatLine");
    line_->setMaxLength(net::maxChatLength);
    agree_->setProperty("primary", true);
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {agree_, refuse_, sendAway_, leave_})
        buttons->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 8, 10, 8);
    layout->addWidget(status_);
    // A strut, since a layout of wrapped labels overlooks a minimum height that has no size hint.
    auto* chatRow = new QHBoxLayout;
    chatRow->addStrut(2 * fontMetrics().lineSpacing() + 8);
    chatRow->addWidget(chat_);
    layout->addLayout(chatRow, 1);
    layout->addWidget(line_);
    layout->addLayout(buttons);

    // The newest line stays in view when the panel changes size.
    QScrollBar* bar = chat_->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, bar, [bar] { bar->setValue(bar->maximum()); });
    connect(line_, &QLineEdit::returnPressed, this, [this] {
        session_.duel()->say(line_->text());
        line_->clear();
    });
    connect(agree_, &QPushButton::clicked, this, [this] { session_.duel()->answerUndo(true); });
    connect(refuse_, &QPushButton::clicked, this, [this] { session_.duel()->answerUndo(false); });
    connect(sendAway_, &QPushButton::clicked, this,
            [this] { confirm(tr("Send away"), [this] { session_.sendAway(); }); });
    connect(leave_, &QPushButton::clicked, this, &ChatPanel::askToLeave);
    connect(&session, &net::NetworkSession::undoRefused, this,
            [this] { refusedAt_ = session_.duel()->table().match().steps().size(); });
    hide();
}

void ChatPanel::askToLeave() {
    confirm(tr("Leave"), [this] { session_.leave(); });
}

void ChatPanel::confirm(const QString& verb, const std::function<void()>& closeTable) {
    const net::NetworkGame* duel = session_.duel();
    const Match* match = duel ? &duel->table().match() : nullptr;
    if (match == nullptr || match->steps().empty() || match->isOver()) {
        closeTable();
        return;
    }
    // The table may close while the question is open.
    connect(askToConfirm(tr("This ends the game for both of you, with no result."), verb, this),
            &QPushButton::clicked, duel, closeTable);
}

QString ChatPanel::peerName() const {
    const Record& record = session_.duel()->table().record();
    return playerName(record, opponent(homeSide(record)));
}

QString ChatPanel::connectionStatus() const {
    const QString problem = session_.problem() ? translated(*session_.problem()) + ' ' : QString();
    if (session_.state() == State::Waiting)
        return problem + tr("Waiting for a guest at %1.").arg(addressesOf(session_.endpoint()));
    if (session_.isHost())
        return problem + tr("%1 can come back at any time.").arg(peerName());
    return problem.isEmpty() ? tr("Calling %1…").arg(session_.endpoint().format())
                             : problem + tr("Trying again…");
}

QString ChatPanel::status() const {
    if (session_.state() != State::Connected)
        return connectionStatus();
    const net::NetworkGame& duel = *session_.duel();
    const Match& match = duel.table().match();
    const std::vector<std::pair<bool, QString>> news{
        {duel.isAskedToUndo(), tr("%1 asks to take back a move.")},
        {duel.hasAskedToUndo(), tr("%1 has been asked to let you take it back.")},
        {refusedAt_ == match.steps().size(), tr("%1 would rather play on.")},
        {duel.wantsRematch(false), tr("%1 would like a rematch.")},
        {duel.wantsRematch(true), tr("%1 has been offered a rematch.")},
        {duel.awaitsSecret(), tr("%1 has yet to show their fleet.")},
        {match.isOver() && match.kind().hasSecrets, tr("%1 played fair: every answer was true.")}};
    const auto latest = std::ranges::find(news, true, &std::pair<bool, QString>::first);
    return latest == news.end()
               ? tr("%1 is at the table, from %2.").arg(peerName(), session_.peerAddress())
               : latest->second.arg(peerName());
}

void ChatPanel::showChat() {
    QStringList lines;
    for (const auto& [isOwn, text] :
         session_.duel() ? session_.duel()->chat() : std::vector<net::NetworkGame::ChatLine>())
        lines << tr("%1: %2").arg(isOwn ? tr("You") : peerName(), text);
    if (lines.join('\n') == shownChat_)
        return;
    chat_->setPlainText(shownChat_ = lines.join('\n'));
    chat_->moveCursor(QTextCursor::End);
    announcer_->announce(lines.value(lines.size() - 1));
    hasUnreadChat_ = !isVisible() && !lines.isEmpty();
}

void ChatPanel::refresh() {
    setVisible(session_.state() != State::Closed);
    if (session_.state() == State::Closed)
        return;
    const bool isConnected = session_.state() == State::Connected;
    const bool isAsked = session_.duel() != nullptr && session_.duel()->isAskedToUndo();
    if (const QString words = status(); words != status_->text()) {
        status_->setText(words);
        announcer_->announce(words);
    }
    status_->setStyleSheet(session_.problem() || isAsked ? "font-weight: 600" : "");
    showChat();
    chat_->setAccessibleName(tr("Chat"));
    line_->setPlaceholderText(tr("Say something"));
    line_->setAccessibleName(line_->placeholderText());
    line_->setVisible(isConnected);
    agree_->setText(tr("Agree"));
    refuse_->setText(tr("Refuse"));
    sendAway_->setText(tr("Send away"));
    leave_->setText(tr("Leave"));
    agree_->setVisible(isAsked);
    refuse_->setVisible(isAsked);
    sendAway_->setVisible(!isAsked && session_.isHost() && session_.state() != State::Waiting);
    leave_->setVisible(!isAsked);
}

bool ChatPanel::needsAttention() const {
    const net::NetworkGame* duel = session_.duel();
    return duel != nullptr && session_.state() == State::Connected && !isVisible() &&
           (hasUnreadChat_ || duel->table().isHumanToMove() || duel->isAskedToUndo() ||
            duel->wantsRematch(false));
}

std::optional<PromptBar::Prompt> ChatPanel::urgentPrompt() const {
    using Tone = PromptBar::Tone;
    if (session_.state() == State::Interrupted)
        return {
            {tr("Not connected"), tr("The game goes on when the link is back."), Tone::Refusal}};
    if (session_.state() == State::Connected && session_.duel() != nullptr &&
        session_.duel()->isAskedToUndo())
        return {{tr("Take it back?"), status(), Tone::Banner}};
    return std::nullopt;
}

void ChatPanel::showEvent(QShowEvent* event) {
    hasUnreadChat_ = false;
    QFrame::showEvent(event);
}

void ChatPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        refresh();
    QFrame::changeEvent(event);
}

} // namespace quadrille::ui
