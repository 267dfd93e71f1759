#include "ui/theme/painting.h"

#include "ui/theme/theme.h"

#include <QIconEngine>
#include <QPixmapCache>

#include <qdrawutil.h>

namespace quadrille::ui {
namespace {

/// Paints at whatever size is asked for, so an icon is sharp at any scale.
class ArtworkIconEngine : public QIconEngine {
public:
    explicit ArtworkIconEngine(Artwork artwork) : artwork_(std::move(artwork)) {}

    QIconEngine* clone() const override { return new ArtworkIconEngine(artwork_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode /*mode*/,
               QIcon::State /*state*/) override {
        paintInto(*painter, rect, artwork_);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    Artwork artwork_;
};

} // namespace

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QPen roundPen(const QBrush& brush, double width) {
    return {brush, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QFont scaled(QFont font, double factor, QFont::Weight weight) {
    font.setPointSizeF(QFontInfo(font).pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

void fillDisc(QPainter& painter, QPointF centre, double radius, const QBrush& brush) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawEllipse(centre, radius, radius);
}

void drawRing(QPainter& painter, QPointF centre, double radius, const QPen& pen) {
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, radius, radius);
}

QPolygonF starAt(QPointF centre, int points, double outer, double inner) {
    QPolygonF star;
    for (int corner = 0; corner < 2 * points; ++corner)
        star << centre +
                    QLineF::fromPolar(corner % 2 == 0 ? outer : inner, 90 + 180.0 * corner / points)
                        .p2();
    return star;
}

void paintCentred(QPainter& painter, QPointF centre, const QString& text) {
    const QPointF reach(1000, 1000);
    painter.drawText(QRectF(centre - reach, centre + reach), Qt::AlignCenter, text);
}

// Long smooth lines are slow to draw, so it is drawn round a small square, whose sides are
// stretched.
void paintShadow(QPainter& painter, const QRectF& frame) {
    constexpr int reach = 10;
    constexpr int corner = reach + 12;
    const double ratio = painter.device()->devicePixelRatioF();
    QPixmap tile(QSize(2 * corner + 2, 2 * corner + 2) * ratio);
    tile.setDevicePixelRatio(ratio);
    tile.fill(Qt::transparent);
    QPainter onTile(&tile);
    onTile.setRenderHint(QPainter::Antialiasing);
    const QMargins outside(reach, reach, reach, reach);
    const QRectF square = QRectF({}, tile.deviceIndependentSize()) - outside;
    const QColor shade = theme().kind == Theme::Kind::Light ? QColor(0x3c2d14) : Qt::black;
    for (int spread = 0; spread < 9; ++spread) {
        onTile.setPen(QPen(faded(shade, (9 - spread) * (9 - spread) / 510.0), 1));
        const double out = spread - 1.5;
        onTile.drawRoundedRect(square.adjusted(-out, 2 - out, out, 2 + out), 8 + spread,
                               8 + spread);
    }
    onTile.end();
    qDrawBorderPixmap(&painter, frame.toRect() + outside, {corner, corner, corner, corner}, tile);
}

void paintInto(QPainter& painter, const QRectF& square, const Artwork& artwork) {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.topLeft());
    painter.scale(square.width(), square.height());
    artwork(painter);
}

void paintCached(QPainter& painter, QPointF origin, const QString& name, const QRectF& bounds,
                 const Artwork& artwork) {
    const double ratio = painter.device()->devicePixelRatioF();
    const double scale = painter.transform().m11() * ratio;
    const QRect pixels = QTransform::fromScale(scale, scale).mapRect(bounds).toAlignedRect();
    const QString key = name + '@' + QString::number(scale) + '/' + QString::number(ratio);
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(pixels.size());
        picture.fill(Qt::transparent);
        QPainter onPicture(&picture);
        onPicture.setRenderHint(QPainter::Antialiasing);
        onPicture.translate(-pixels.topLeft());
        onPicture.scale(scale, scale);
        artwork(onPicture);
        onPicture.end();
        picture.setDevicePixelRatio(ratio);
        QPixmapCache::insert(key, picture);
    }
    const PainterScope scope(painter);
    const QPointF corner = painter.transform().map(origin) + QPointF(pixels.topLeft()) / ratio;
    painter.resetTransform();
    painter.drawPixmap(corner, picture);
}

QIcon iconOf(const Artwork& artwork) {
    return QIcon(new ArtworkIconEngine(artwork));
}

} // namespace quadrille::ui
