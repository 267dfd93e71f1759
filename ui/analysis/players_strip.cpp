#include "ui/analysis/players_strip.h"

#include "ui/text/wording.h"
#include "ui/theme/control_art.h"
#include "ui/theme/painting.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace quadrille::ui {
namespace {

constexpr int stripPadding = 7;

} // namespace

PlayersStrip::PlayersStrip(const GameScene& scene, QWidget* parent)
    : QWidget(parent), scene_(scene) {
    setObjectName("players");
    setFixedHeight(2 * (stripPadding + rowHeight()) + 2);
}

void PlayersStrip::refresh() {
    QStringList words;
    for (const Seat seat : bothSeats)
        words << QStringList{ratedName(scene_.record(), seat), scene_.roleOf(seat),
                             scene_.tally(seat)}
                     .join(", ");
    setAccessibleName(words.join(". "));
    setToolTip(Qt::convertFromPlainText(words.join('\n')));
    update();
}

void PlayersStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPanel(painter, rect(), {theme().card, theme().border}, cardRadius, 1);
    const Node& shown = scene_.tree().node(scene_.shownNode());
    QRectF row(stripPadding + 3, stripPadding, width() - 2 * stripPadding - 6, rowHeight());
    for (const Colour colour : bothColours) {
        const Seat seat = scene_.shownPosition().seatOf(colour);
        const bool isToMove =
            shown.outcome == Outcome::Undecided && scene_.shownPosition().toMove() == seat;
        paintInto(painter,
                  QRectF(row.topLeft(), QSizeF(1, 1) * row.height()).adjusted(2, 2, -2, -2),
                  [&](QPainter& unit) { scene_.paintToken(unit, seat); });
        const double tallyWidth = scene_.tally(seat).isEmpty() ? 0 : 0.48 * row.width();
        const QRectF name = row.adjusted(row.height() + 6, 0, -tallyWidth - 4, 0);
        painter.setFont(scaled(font(), 1, isToMove ? QFont::Bold : QFont::Normal));
        painter.setPen(theme().ink);
        painter.drawText(name, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(ratedName(scene_.record(), seat),
                                                          Qt::ElideMiddle, qRound(name.width())));
        painter.setFont(scaled(font(), 0.9));
        if (const PainterScope scope(painter); tallyWidth > 0)
            scene_.paintTally(painter, row.adjusted(row.width() - tallyWidth, 2, 0, -2), seat);
        row.translate(0, row.height() + 2);
    }
}

} // namespace quadrille::ui
