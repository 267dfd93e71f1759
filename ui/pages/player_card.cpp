#include "ui/pages/player_card.h"

#include "core/game/match.h"
#include "core/game/scorekeeper.h"
#include "ui/pages/faces.h"
#include "ui/pages/opponents.h"
#include "ui/text/wording.h"
#include "ui/theme/control_art.h"
#include "ui/theme/painting.h"
#include "ui/theme/theme.h"
#include "ui/widgets/keyboard_layout.h"

#include <QMouseEvent>
#include <QPainter>

namespace quadrille::ui {
namespace {

constexpr int padding = 11;
constexpr std::chrono::seconds shortOfTime{20};

/// Such as "4:05". It shows 0:00 only when the time is up.
QString formatClock(std::chrono::milliseconds time) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(time).count();
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

} // namespace

PlayerCard::PlayerCard(const GameModule& module, const GameScene& scene, const Profiles& profiles,
                       bool isPlayerOne, QWidget* parent)
    : QWidget(parent), module_(module), scene_(scene), profiles_(profiles),
      isPlayerOne_(isPlayerOne) {
    setObjectName(isPlayerOne ? "card1" : "card2");
    pulse_.setInterval(180);
    connect(&pulse_, &QTimer::timeout, this, [this] {
        pulseCount_ += animationsEnabled() ? 1 : 0;
        update();
    });
}

Seat PlayerCard::seat() const {
    const Seat playerOne = scene_.record().playerOne;
    return isPlayerOne_ ? playerOne : opponent(playerOne);
}

bool PlayerCard::isToMove() const {
    const GameTree& tree = scene_.tree();
    return !activity_.isSetAside && (scene_.isBrowsing() || !tree.isOver()) &&
           scene_.shownPosition().toMove() == seat();
}

bool PlayerCard::hasWon() const {
    return !scene_.isBrowsing() && winner(scene_.tree().outcome()) == seat();
}

void PlayerCard::setChoosable(bool isChoosable) {
    if (std::exchange(isChoosable_, isChoosable) == isChoosable)
        return;
    setCursor(isChoosable ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setFocusPolicy(isChoosable ? Qt::TabFocus : Qt::NoFocus);
    setAttribute(Qt::WA_Hover, isChoosable);
    refresh();
}

QString PlayerCard::caption() const {
    QString role = scene_.roleOf(seat());
    if (player().isRemote())
        return tr("%1 · on the network").arg(role);
    if (player().isLevel() && activity_.isMatched)
        return tr("Matched to you");
    if (!player().isHuman() || scene_.record().imported)
        return role;
    if (scene_.record().hintsFor == seat() && standingOf(scene_.record()) == Standing::Friendly)
        return tr("%1 · free hints").arg(role);
    const std::array standings{tr("%1 · rated"), tr("%1 · friendly"), tr("%1 · assisted"),
                               tr("%1 · practice")}; // in the order of Standing
    return standings.at(static_cast<std::size_t>(standingOf(scene_.record()))).arg(role);
}

QString PlayerCard::score() const {
    const Record& record = scene_.record();
    const int own = winsOf(record, seat());
    const int others = winsOf(record, opponent(seat()));
    return own + others + drawsOf(record) == 0 || record.imported
               ? QString()
               : QString("%1 – %2").arg(own).arg(others);
}

QString PlayerCard::draws() const {
    const int count = drawsOf(scene_.record());
    return count == 0 || score().isEmpty() ? QString() : tr("%n draw(s)", nullptr, count);
}

std::chrono::milliseconds PlayerCard::timeOnClock() const {
    return activity_.timeOnClock ? activity_.timeOnClock(seat())
                                 : timeLeft(scene_.record(), seat());
}

void PlayerCard::mouseReleaseEvent(QMouseEvent* event) {
    if (isChoosable_ && event->button() == Qt::LeftButton &&
        rect().contains(event->position().toPoint()))
        emit clicked();
}

void PlayerCard::keyPressEvent(QKeyEvent* event) {
    if (isActivationKey(*event))
        emit clicked();
    else
        QWidget::keyPressEvent(event);
}

void PlayerCard::refresh() {
    const Record& record = scene_.record();
    const QString tally = scene_.tally(seat());
    const int strips = (tally.isEmpty() ? 0 : 1) + (record.clock ? 1 : 0);
    setFixedHeight(2 * padding + headHeight() + strips * (stripHeight() + 4) +
                   (draws().isEmpty() ? 0 : fontMetrics().height()));

    setAccessibleName(ratedName(record, seat()) + ", " + caption());
    QStringList details{
        nameOf(medal()), tally, score().isEmpty() ? QString() : tr("Score: %1").arg(score()),
        draws(), record.clock ? tr("Time left: %1").arg(formatClock(timeOnClock())) : QString()};
    details.removeAll({});
    setAccessibleDescription(details.join(". "));
    const QString invitation = player().isHuman() && isPlayerOne_
                                   ? tr("Choose who is playing")
                                   : tr("Choose the difficulty, or play a friend");
    setToolTip(isChoosable_ ? invitation : tally);

    if (activity_.isClockRunning || (isToMove() && activity_.isThinking && animationsEnabled()))
        pulse_.start();
    else
        pulse_.stop();
    update();
}

void PlayerCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& colours = theme();
    const bool standsOut = isToMove() || hasWon();
    const bool isPointedAt = isChoosable_ && (underMouse() || hasFocus());
    QPainter painter(this);
    paintPanel(painter, rect(),
               {isPointedAt ? colours.accentWash : colours.card,
                standsOut ? colours.accent : colours.border},
               cardRadius, standsOut ? 2 : 1);
    paintPicture(painter);

    const QRectF words(2 * padding + headHeight(), padding, width() - 3 * padding - headHeight(),
                       headHeight());
    paintName(painter, words.adjusted(0, 0, -28, 0));
    paintCaption(painter, words);
    QRectF strip(padding, words.bottom() + 6, width() - 2 * padding, stripHeight());
    if (!draws().isEmpty()) {
        painter.drawText(words.translated(0, fontMetrics().height()),
                         Qt::AlignRight | Qt::AlignBottom, draws());
        strip.translate(0, fontMetrics().height());
    }
    if (scene_.record().clock) {
        paintClock(painter, strip);
        strip.translate(0, stripHeight() + 4);
    }
    painter.setFont(scaled(font(), 0.95));
    scene_.paintTally(painter, strip, seat());

    const QPointF corner(width() - 26.0, padding + headHeight() / 4.0 + 1);
    if (isToMove()) {
        paintTurnMark(painter, corner);
    } else if (hasWon()) {
        painter.setPen(roundPen(colours.gold, 1.5));
        painter.setBrush(colours.gold);
        painter.drawPolygon(starAt(corner + QPointF(4, 1), 5, 9, 4));
    }
}

// A level or a person with a name shows a face, with the token as a badge.
void PlayerCard::paintPicture(QPainter& painter) const {
    QRectF square(padding, padding, headHeight(), headHeight());
    const Profile* person = scene_.record().imported ? nullptr : profiles_.find(player().profile);
    if (player().isLevel() || (person != nullptr && !person->name.isEmpty())) {
        const std::string name = person ? "face " + std::to_string(person->portrait)
                                        : module_.kind->id + " portrait " + player().name;
        paintInto(painter, square.adjusted(-3, -3, 3, 3), [&](QPainter& unit) {
            paintCached(unit, {}, QString::fromStdString(name), {0, 0, 1, 1},
                        person ? faceOf(*person) : module_.portraitOf(player().name));
        });
        if (const Artwork badge = artworkOf(medal()))
            paintInto(painter, {square.topLeft() - QPointF(9, 8), 0.55 * square.size()}, badge);
        square = {square.center() + QPointF(0.17, 0.14) * headHeight(), square.size() * 0.48};
        fillDisc(painter, square.center(), 0.56 * square.width(), theme().card);
    }
    paintInto(painter, square, [this](QPainter& unit) { scene_.paintToken(unit, seat()); });
}

void PlayerCard::paintName(QPainter& painter, const QRectF& room) const {
    constexpr int chevronRoom = 16;
    painter.setPen(theme().ink);
    painter.setFont(scaled(font(), 1.12, QFont::DemiBold));
    const QFontMetrics metrics = painter.fontMetrics();
    const QString rating = ratingSuffix(scene_.record(), seat());
    const int nameRoom =
        qRound(room.width()) - metrics.horizontalAdvance(rating) - (isChoosable_ ? chevronRoom : 0);
    const QString name =
        metrics.elidedText(playerName(scene_.record(), seat()), Qt::ElideRight, nameRoom) + rating;
    painter.drawText(room, Qt::AlignTop, name);
    if (!isChoosable_)
        return;
    painter.setPen(roundPen(theme().accent, 1.8));
    painter.drawPolyline(
        QPolygonF({{-4, -2}, {0, 2}, {4, -2}})
            .translated(room.topLeft() +
                        QPointF(metrics.horizontalAdvance(name) + 11, 0.56 * metrics.height())));
}

void PlayerCard::paintCaption(QPainter& painter, QRectF room) const {
    painter.setPen(theme().ink);
    painter.setFont(scaled(font(), 1, QFont::Bold));
    painter.drawText(room, Qt::AlignRight | Qt::AlignBottom, score());
    room.setRight(room.right() - painter.fontMetrics().horizontalAdvance(score()) - 2);

    painter.setPen(theme().mutedInk);
    painter.setFont(scaled(font(), 0.95));
    const QFontMetrics metrics = painter.fontMetrics();
    const QString text = metrics.elidedText(caption(), Qt::ElideRight, qRound(room.width()));
    painter.drawText(room, Qt::AlignBottom, text);
    if (!player().isLevel())
        return;
    const Strength strength =
        strengthOf(module_.kind->ladderFor(scene_.tree().options()), player().name);
    const QRectF meter(room.left() + metrics.horizontalAdvance(text) + 8,
                       room.bottom() - metrics.descent() - metrics.capHeight() - 2,
                       strength.ranks * (strength.ranks > 4 ? 3 : 5), metrics.capHeight() + 2);
    if (meter.right() < room.right())
        paintStrength(painter, meter, strength);
}

void PlayerCard::paintClock(QPainter& painter, const QRectF& strip) const {
    const std::chrono::milliseconds left = timeOnClock();
    const bool isRunning = activity_.isClockRunning && scene_.tree().position().toMove() == seat();
    const QColor usual = isRunning ? theme().accent : theme().mutedInk;
    const QColor colour = left < shortOfTime ? theme().warning : usual;
    painter.setFont(scaled(font(), 1.25, isRunning ? QFont::Bold : QFont::Normal));
    painter.setPen(colour);
    painter.drawText(strip, Qt::AlignRight | Qt::AlignVCenter, formatClock(left));

    const QLineF track(strip.left() + 3, strip.center().y(),
                       strip.right() - 4.2 * fontMetrics().height(), strip.center().y());
    painter.setPen(roundPen(faded(theme().mutedInk, 0.22), 5));
    painter.drawLine(track);
    const double share = std::chrono::duration<double>(left) / scene_.record().clock->initial;
    painter.setPen(roundPen(colour, 5));
    if (share > 0)
        painter.drawLine(track.p1(), track.pointAt(std::min(share, 1.0)));
}

void PlayerCard::paintTurnMark(QPainter& painter, QPointF centre) const {
    if (activity_.isThinking) {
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
