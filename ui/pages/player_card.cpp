#include "ui/pages/player_card.h"

#include "ui/text/wording.h"
#include "ui/theme/control_art.h"
#include "ui/theme/painting.h"
#include "ui/theme/theme.h"

#include <QMouseEvent>

namespace quadrille::ui {
namespace {
constexpr int padding = 11;
} // namespace

PlayerCard::PlayerCard(const GameScene& scene, bool isPlayerOne, QWidget* parent)
    : QWidget(parent), scene_(scene), isPlayerOne_(isPlayerOne) {
    pulse_.setInterval(180);
    connect(&pulse_, &QTimer::timeout, this, [this] {
        ++pulseCount_;
        update();
    });
}

Seat PlayerCard::seat() const {
    const Seat playerOne = scene_.record().playerOne;
    return isPlayerOne_ ? playerOne : opponent(playerOne);
}

bool PlayerCard::isToMove() const {
    const GameTree& tree = scene_.tree();
    return (scene_.isBrowsing() || !tree.isOver()) &&
           tree.node(scene_.shownNode()).position->toMove() == seat();
}

bool PlayerCard::hasWon() const {
    return !scene_.isBrowsing() && winner(scene_.tree().outcome()) == seat();
}

void PlayerCard::setRemark(const QString& remark) {
    remark_ = remark;
    refresh();
}

QString PlayerCard::caption() const {
    if (!remark_.isEmpty())
        return remark_;
    const QString role = scene_.roleOf(seat());
    const PlayerInfo& player = scene_.record().players[seat()];
    if (player.isRemote())
        return tr("%1 · on the network").arg(role);
    if (!player.isHuman())
        return tr("%1 · computer").arg(role);
    return scene_.record().assisted ? tr("%1 · assisted").arg(role) : role;
}

void PlayerCard::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && rect().contains(event->position().toPoint()))
        emit clicked();
}

void PlayerCard::refresh() {
    const QString tally = scene_.tally(seat());
    setFixedHeight(2 * padding + fontMetrics().height() * 9 / 4 +
                   (tally.isEmpty() ? 0 : tallyHeight() + 4));
    setAccessibleName(playerName(scene_.record(), seat()) + ", " + caption());
    setAccessibleDescription(tally);
    setToolTip(tally);
    if (isToMove() && isThinking_ && animationsEnabled())
        pulse_.start();
    else
        pulse_.stop();
    update();
}

void PlayerCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& colours = theme();
    const bool standsOut = isToMove() || hasWon();
    QPainter painter(this);
    paintPanel(painter, rect(), {colours.card, standsOut ? colours.accent : colours.border},
               cardRadius, standsOut ? 2 : 1);

    const double rowHeight = fontMetrics().height() * 2.25;
    paintInto(painter, {padding, padding, rowHeight, rowHeight},
              [this](QPainter& token) { scene_.paintToken(token, seat()); });

    const double left = 2 * padding + rowHeight;
    const auto paintLine = [&](const QString& text, Qt::Alignment alignment, int reserved) {
        const QRectF room(left, padding, width() - left - reserved, rowHeight);
        painter.drawText(
            room, static_cast<int>(alignment | Qt::AlignLeft),
            painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(room.width())));
    };
    painter.setPen(colours.ink);
    painter.setFont(scaled(font(), 1.12, QFont::DemiBold));
    paintLine(playerName(scene_.record(), seat()), Qt::AlignTop, 42);
    painter.setPen(colours.mutedInk);
    painter.setFont(scaled(font(), 0.95));
    paintLine(caption(), Qt::AlignBottom, 8);

    scene_.paintTally(painter,
                      QRectF(padding, height() - padding - tallyHeight() + 2, width() - 2 * padding,
                             tallyHeight()),
                      seat());
    const QPointF corner(width() - 26.0, padding + rowHeight / 4 + 1);
    if (isToMove()) {
        paintTurnMark(painter, corner);
    } else if (hasWon()) {
        painter.setPen(roundPen(colours.gold, 1.5));
        painter.setBrush(colours.gold);
        painter.drawPolygon(starAt(corner + QPointF(4, 1), 5, 9, 4));
    }
}

void PlayerCard::paintTurnMark(QPainter& painter, QPointF centre) const {
    if (isThinking_) {
        for (int dot = 0; dot < 3; ++dot)
            fillDisc(painter, centre + QPointF(9 * (dot - 1), 0), 3,
                     faded(theme().accent, dot == pulseCount_ % 3 ? 1 : 0.35));
        return;
    }
    painter.setPen(roundPen(theme().accent, 2));
    painter.setBrush(theme().accent);
    painter.drawPolygon(QPolygonF({{1, 0}, {10, -5}, {10, 5}}).translated(centre));
}

} // namespace quadrille::ui
