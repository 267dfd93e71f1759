#include "ui/network/chat_panel.h"

#include "core/net/protocol/link.h"
#include "core/net/protocol/plain_text.h"
#include "ui/network/reaction_art.h"
#include "ui/network/table_words.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace quadrille::ui {

using net::event::Reaction;

ChatPanel::ChatPanel(net::RemoteTable& table, net::Network& network, QWidget* parent)
    : QFrame(parent), table_(table), network_(network), status_(plainLabel("networkStatus", this)),
      copy_(pageButton("copyMove", this)), paste_(pageButton("pasteMove", this)),
      chat_(new QPlainTextEdit(this)), line_(new QLineEdit(this)), send_(pageButton("send", this)),
      strut_(new QSpacerItem(0, 0)), announcer_(new Announcer(this)) {
    setObjectName("chatPanel");
    setStyleVariant(*this, StyleVariant::Card);
    status_->setForegroundRole(mutedRole);
    chat_->document()->setDocumentMargin(0);
    chat_->setReadOnly(true);
    chat_->setFrameShape(QFrame::NoFrame);
    chat_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    line_->setObjectName("chatLine");
    auto* byMessage = new QHBoxLayout;
    byMessage->addWidget(copy_, 1);
    byMessage->addWidget(paste_);
    // A strut, since a layout of wrapped labels overlooks a minimum height that has no size hint.
    auto* chatRow = new QHBoxLayout;
    chatRow->setSpacing(0);
    chatRow->addSpacerItem(strut_);
    chatRow->addWidget(chat_);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(0);
    for (int index = 0; QPushButton * &button : reactions_) {
        const auto reaction = static_cast<Reaction>(index);
        button = pageButton("reaction" + QString::number(index++), this);
        button->setIcon(iconOf(artworkOf(reaction)));
        button->setIconSize(QSize(1, 1) * (fontMetrics().height() + 4));
        button->setFixedWidth(fontMetrics().height() + 16);
        setStyleVariant(*button, StyleVariant::Quiet);
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this,
                [this, reaction] { network_.courierOf(table_)->session().react(reaction); });
    }
    buttons->addStretch();
    buttons->addWidget(send_);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(status_);
    layout->addLayout(byMessage);
    layout->addLayout(chatRow, 1);
    layout->addWidget(line_);
    layout->addLayout(buttons);

    // The newest line stays in view when the panel changes size.
    QScrollBar* bar = chat_->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, bar, [bar] { bar->setValue(bar->maximum()); });
    connect(line_, &QLineEdit::returnPressed, this, &ChatPanel::send);
    connect(send_, &QPushButton::clicked, this, &ChatPanel::send);
    // The field has no limit of its own, which would cut a pasted link short.
    connect(line_, &QLineEdit::textEdited, this, [this] {
        const QString text = line_->text();
        if (net::Link::isIn(text)) {
            line_->clear();
            emit linkTyped(text);
        } else if (text.size() > net::maxChatLength) {
            line_->setText(text.left(net::maxChatLength));
        }
    });
    connect(copy_, &QPushButton::clicked, this, &ChatPanel::copyRequested);
    connect(paste_, &QPushButton::clicked, this, &ChatPanel::pasteRequested);
    connect(&table, &net::RemoteTable::undoRefused, this,
            [this] { refusedAt_ = table_.tree().ply(); });
}

void ChatPanel::send() {
    network_.courierOf(table_)->session().say(line_->text());
    line_->clear();
}

void ChatPanel::showStatus(const net::Courier& courier) {
    QString words = TableWords::delivery(courier);
    if (refusedAt_ == table_.tree().ply() && !table_.hasAskedToUndo())
        words = tr("%1 would rather play on.").arg(TableWords::peerName(table_));
    if (words == status_->text())
        return;
    status_->setText(words);
    // A screen reader would otherwise say three things about each move.
    if (!courier.hasCarrier() || refusedAt_ == table_.tree().ply())
        announcer_->announce(words);
}

bool ChatPanel::showMessageButtons(const net::Courier& courier) {
    using Delivery = net::Courier::Delivery;
    const net::Session& session = courier.session();
    const bool isByMessage = !courier.isConnected() && network_.doorOf(courier) == nullptr &&
                             (!courier.hasCarrier() || session.route().isByMessage);
    const bool hasAnythingToCopy =
        !session.awaitsGuest() && courier.delivery() != Delivery::Received;
    copy_->setText(TableWords::isMoveUnderWay(courier) ? tr("Copy my move") : tr("Copy my reply"));
    copy_->setVisible(isByMessage && hasAnythingToCopy);
    const bool isCopyDue = courier.delivery() != Delivery::Copied && !table_.isHumanToMove();
    setStyleVariant(*copy_, isCopyDue ? StyleVariant::Primary : StyleVariant::Normal);
    copy_->update();
    paste_->setText(tr("Paste"));
    paste_->setToolTip(tr("Paste the message that your friend has sent you"));
    paste_->setVisible(isByMessage);
    return isByMessage;
}

void ChatPanel::showChat(const net::Session& session) {
    QStringList lines;
    for (const auto& [isOwn, content] : session.chat()) {
        const auto* typed = std::get_if<net::event::Chat>(&content);
        lines << tr("%1: %2").arg(isOwn ? tr("You") : TableWords::peerName(table_),
                                  typed ? typed->text
                                        : TableWords::reaction(std::get<Reaction>(content)));
    }
    if (lines.join('\n') == shownChat_)
        return;
    chat_->setPlainText(shownChat_ = lines.join('\n'));
    chat_->moveCursor(QTextCursor::End);
    announcer_->announce(lines.value(lines.size() - 1));
}

void ChatPanel::refresh(bool isRoomShort) {
    const net::Courier* courier = table_.isClosed() ? nullptr : network_.courierOf(table_);
    setHidden(courier == nullptr);
    if (courier == nullptr)
        return;
    showStatus(*courier);
    const bool hasMessageButtons = showMessageButtons(*courier);
    showChat(courier->session());
    const bool hasChat = !courier->session().awaitsGuest();
    // Where there is no room for more, only the reactions are left of the chat.
    const bool hasWholeChat = hasChat && !(isRoomShort && hasMessageButtons);
    const int lines = hasWholeChat ? 2 : 0;
    strut_->changeSize(0, lines * (fontMetrics().lineSpacing() + 4), QSizePolicy::Fixed,
                       QSizePolicy::Minimum);
    const int margin = isRoomShort ? 4 : 8;
    layout()->setContentsMargins(10, margin, 10, margin);
    layout()->setSpacing(margin - 2);
    layout()->invalidate();
    chat_->setAccessibleName(tr("Chat"));
    line_->setPlaceholderText(tr("Say something"));
    line_->setAccessibleName(line_->placeholderText());
    send_->setText(tr("Send"));
    line_->setVisible(hasWholeChat);
    send_->setVisible(hasWholeChat);
    for (int index = 0; QPushButton * button : reactions_) {
        button->setToolTip(TableWords::reaction(static_cast<Reaction>(index++)));
        button->setAccessibleName(button->toolTip());
        button->setVisible(hasChat);
    }
}

} // namespace quadrille::ui
