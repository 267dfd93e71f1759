#include "ui/network/chat_panel.h"

#include "ui/text/wording.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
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

/// Asks first if a game is under way.
void confirm(const QString& verb, const Table* table, QWidget* asker,
             const std::function<void()>& closeTable) {
    if (table == nullptr || table->tree().playedLine().empty() || table->tree().isOver()) {
        closeTable();
        return;
    }
    QPushButton* yes = askToConfirm(
        ChatPanel::tr("This ends the game for both of you, with no result."), verb, asker);
    QObject::connect(yes, &QPushButton::clicked, table, closeTable);
    QObject::connect(table, &Table::closed, yes->window(), &QWidget::close);
}

} // namespace

void askToLeave(net::NetworkSession& network, QWidget* asker) {
    confirm(ChatPanel::tr("Leave"), network.table(), asker, [&network] { network.leave(); });
}

ChatPanel::ChatPanel(net::RemoteTable& table, net::NetworkSession& network, QWidget* parent)
    : QFrame(parent), table_(table), network_(network), status_(plainLabel("networkStatus", this)),
      chat_(new QPlainTextEdit(this)), line_(new QLineEdit(this)),
      agree_(pageButton("agree", this)), refuse_(pageButton("refuse", this)),
      sendAway_(pageButton("sendAway", this)), leave_(pageButton("leaveTable", this)),
      strut_(new QSpacerItem(0, 0)), announcer_(new Announcer(this)) {
    setObjectName("chatPanel");
    setStyleVariant(*this, StyleVariant::Card);
    chat_->setReadOnly(true);
    chat_->setFrameShape(QFrame::NoFrame);
    chat_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    line_->setObjectName("chatLine");
    line_->setMaxLength(net::maxChatLength);
    setStyleVariant(*agree_, StyleVariant::Primary);
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {agree_, refuse_, sendAway_, leave_})
        buttons->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 8, 10, 8);
    layout->addWidget(status_);
    // A strut, since a layout of wrapped labels overlooks a minimum height that has no size hint.
    auto* chatRow = new QHBoxLayout;
    chatRow->setSpacing(0);
    chatRow->addSpacerItem(strut_);
    chatRow->addWidget(chat_);
    layout->addLayout(chatRow, 1);
    layout->addWidget(line_);
    layout->addLayout(buttons);

    // The newest line stays in view when the panel changes size.
    QScrollBar* bar = chat_->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, bar, [bar] { bar->setValue(bar->maximum()); });
    connect(line_, &QLineEdit::returnPressed, this, [this] {
        network_.chat().send(line_->text());
        line_->clear();
    });
    connect(agree_, &QPushButton::clicked, this, [this] { table_.answerUndo(true); });
    connect(refuse_, &QPushButton::clicked, this, [this] { table_.answerUndo(false); });
    connect(sendAway_, &QPushButton::clicked, this,
            [this] { confirm(tr("Send away"), &table_, this, [this] { network_.sendAway(); }); });
    connect(leave_, &QPushButton::clicked, this, [this] { askToLeave(network_, this); });
    connect(&table, &net::RemoteTable::undoRefused, this,
            [this] { refusedAt_ = table_.tree().ply(); });
}

QString ChatPanel::peerName() const {
    const Record& record = table_.record();
    return playerName(record, opponent(homeSeat(record)));
}

QString ChatPanel::connectionStatus() const {
    const QString problem = network_.problem() ? translated(*network_.problem()) + ' ' : QString();
    if (network_.state() == State::Waiting)
        return problem + tr("Waiting for a guest at %1.").arg(addressesOf(network_.endpoint()));
    if (network_.isHost())
        return problem + tr("%1 can come back at any time.").arg(peerName());
    return problem.isEmpty() ? tr("Calling %1…").arg(network_.endpoint().format())
                             : problem + tr("Trying again…");
}

QString ChatPanel::status() const {
    if (network_.state() != State::Connected)
        return connectionStatus();
    return news().isEmpty()
               ? tr("%1 is at the table, from %2.").arg(peerName(), network_.peerAddress())
               : news();
}

QString ChatPanel::news() const {
    const net::RemoteTable& game = table_;
    const GameTree& tree = game.tree();
    const std::vector<std::pair<bool, QString>> all{
        {game.isAskedToUndo(), tr("%1 asks to take back a move.")},
        {game.hasAskedToUndo(), tr("%1 has been asked to let you take it back.")},
        {refusedAt_ == tree.ply(), tr("%1 would rather play on.")},
        {game.isOfferedRematch(), tr("%1 would like a rematch.")},
        {game.hasOfferedRematch(), tr("%1 has been offered a rematch.")},
        {game.awaitsSecret(),
         tree.kind().secrets ? translated(tree.kind().secrets->awaited) : QString()},
        {tree.isOver() && tree.kind().secrets, tr("%1 played fair: every answer was true.")}};
    const auto latest = std::ranges::find(all, true, &std::pair<bool, QString>::first);
    return latest == all.end() ? QString() : latest->second.arg(peerName());
}

void ChatPanel::showChat() {
    QStringList lines;
    for (const auto& [isOwn, text] : network_.chat().lines())
        lines << tr("%1: %2").arg(isOwn ? tr("You") : peerName(), text);
    if (lines.join('\n') == shownChat_)
        return;
    chat_->setPlainText(shownChat_ = lines.join('\n'));
    chat_->moveCursor(QTextCursor::End);
    announcer_->announce(lines.value(lines.size() - 1));
    hasUnreadChat_ = !isVisible() && !lines.isEmpty();
}

void ChatPanel::refresh(bool isRoomShort) {
    setHidden(table_.isClosed());
    if (table_.isClosed())
        return;
    const bool isConnected = network_.state() == State::Connected;
    const bool isAsked = table_.isAskedToUndo();
    if (const QString words = status(); words != status_->text()) {
        status_->setText(words);
        announcer_->announce(words);
    }
    status_->setHidden(isRoomShort && isConnected && news().isEmpty());
    const int lines = isRoomShort && !status_->isHidden() ? 0 : 2;
    strut_->changeSize(0, lines * (fontMetrics().lineSpacing() + 4), QSizePolicy::Fixed,
                       QSizePolicy::Minimum);
    layout()->setSpacing(isRoomShort ? 2 : 6);
    layout()->invalidate();
    setEmphasised(*status_, network_.problem() || isAsked);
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
    sendAway_->setVisible(!isAsked && network_.isHost() && network_.state() != State::Waiting);
    leave_->setVisible(!isAsked);
}

void ChatPanel::showEvent(QShowEvent* event) {
    hasUnreadChat_ = false;
    QFrame::showEvent(event);
}

} // namespace quadrille::ui
