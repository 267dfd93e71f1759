#include "ui/pages/player_card.h"

#include "ui/text/wording.h"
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

Side PlayerCard::side() const {
    const Side playerOne = scene_.table().record().playerOne;
    return isPlayerOne_ ? playerOne : opponent(playerOne);
}

bool PlayerCard::isToMove() const {
    const Match& match = scene_.table().match();
    return (scene_.isBrowsing() || !match.isOver()) &&
           match.positionAfter(scene_.shownSteps()).toMove() == side();
}

bool PlayerCard::hasWon() const {
    return !scene_.isBrowsing() && winner(scene_.table().match().outcome()) == side();
}

void PlayerCard::setRemark(const QString& remark) {
    remark_ = remark;
    refresh();
}

QString PlayerCard::caption() const {
    if (!remark_.isEmpty())
        return remark_;
    const QString role = scene_.sideName(side());
    const PlayerInfo& seat = scene_.table().seat(side());
    if (seat.isRemote())
        return tr("%1 · on the network").arg(role);
    if (!seat.isHuman())
        return tr("%1 · computer").arg(role);
    return scene_.table().record().assisted ? tr("%1 · assisted").arg(role) : role;
}

void PlayerCard::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && rect().contains(event->position().toPoint()))
        emit clicked();
}

void PlayerCard::refresh() {
    const QString tally = scene_.tally(side());
    setFixedHeight(2 * padding + fontMetrics().height() * 9 / 4 +
                   (tally.isEmpty() ? 0 : tallyHeight() + 4));
    setAccessibleName(playerName(scene_.table().record(), side()) + ", " + caption());
    setAccessibleDescription(tally);
    setToolTip(tally);
    if (isToMove() && scene_.table().isThinking() && animationsEnabled())
        pulse_.start();
    else
        pulse_.stop();
    update();
}

void PlayerCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& colours = theme();
    const bool standsOut = isToMove() || hasWon();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double edge = standsOut ? 2 : 1;
    painter.setPen(QPen(standsOut ? colours.accent : colours.border, edge));
    painter.setBrush(colours.card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2), 10,
                            10);

    const double rowHeight = fontMetrics().height() * 2.25;
    paintInto(painter, {padding, padding, rowHeight, rowHeight},
              [this](QPainter& token) { scene_.paintToken(token, side()); });

    const double left = 2 * padding + rowHeight;
    const auto paintLine = [&](const QString& text, Qt::Alignment alignment, int reserved) {
        const QRectF room(left, padding, width() - left - reserved, rowHeight);
        painter.drawText(
            room, static_cast<int>(alignment | Qt::AlignLeft),
            painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(room.width())));
    };
    painter.setPen(colours.ink);
    painter.setFont(scaled(font(), 1.12, QFont::DemiBold));
    paintLine(playerName(scene_.table().record(), side()), Qt::AlignTop, 42);
    painter.setPen(colours.mutedInk);
    painter.setFont(scaled(font(), 0.95));
    paintLine(caption(), Qt::AlignBottom, 8);

    scene_.paintTally(painter,
                      QRectF(padding, height() - padding - tallyHeight() + 2, width() - 2 * padding,
                             tallyHeight()),
                      side());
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
    if (scene_.table().isThinking()) {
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
