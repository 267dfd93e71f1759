#include "ui/board/mark_art.h"

#include "core/base/grid.h"
#include "ui/text/wording.h"
#include "ui/theme/painting.h"
#include "ui/theme/theme.h"

namespace quadrille::ui {
namespace {

using Shape = BoardMark::Shape;

constexpr QColor green(0x0b, 0x84, 0x4d);
constexpr QColor red(0xc6, 0x28, 0x1c);
constexpr QColor orange(0xe8, 0x74, 0x0c);
constexpr QColor blue(0x14, 0x62, 0xd0);
constexpr QColor slate(0x55, 0x62, 0x70);
constexpr QColor nearlyBlack(0x14, 0x1c, 0x24);

/// So many values stand out from the rest.
constexpr std::size_t leadingValues = 10;

class MarkPainter {
public:
    MarkPainter(QPainter& painter, const MarkCanvas& canvas, const BoardMarks& marks)
        : painter_(painter), canvas_(canvas), marks_(marks), cell_(canvas.cellsToPixels.m11()) {
        std::vector<int> numbers;
        for (const BoardMark& mark : marks)
            if (mark.shape == Shape::Heat || mark.shape == Shape::Number)
                numbers.push_back(mark.number);
        std::ranges::sort(numbers, std::greater());
        if (!numbers.empty())
            greatest_ = std::max(greatest_, numbers.front());
        if (numbers.size() > leadingValues)
            greatestMinor_ = numbers[leadingValues];
    }

    void paint(const BoardMark& mark) {
        const QRectF square = canvas_.cellsToPixels.mapRect(squareOf(mark.cell));
        const QLineF span(square.center(), canvas_.cellsToPixels.map(centreOf(mark.last)));
        switch (mark.shape) {
        case Shape::Advice:
            paintPiece(square, mark.colour, isShared(mark.cell) ? 0 : 0.5);
            paintFrame(square);
            break;
        case Shape::Error:
            paintBadge(square.center() + QPointF(0.3, -0.3) * (isShared(mark.cell) ? cell_ : 0),
                       signOf(static_cast<Verdict>(mark.number)), red);
            break;
        case Shape::NumberedPiece:
            // It may take the place of a piece that is captured.
            paintPiece(square, mark.colour, isShared(mark.cell) ? 1 : 0.75);
            paintBadge(square.center(), QString::number(mark.number),
                       mark.colour == canvas_.lightColour ? QColor(Qt::white) : nearlyBlack);
            if (mark.number == 1)
                paintFrame(square);
            break;
        case Shape::MoveNumber:
            paintMoveNumber(square.center(), mark);
            break;
        case Shape::Captured:
            paintCross(square.center(), isShared(mark.cell));
            break;
        case Shape::Heat:
            paintHeat(square, mark.number);
            break;
        case Shape::Number:
            paintNumber(square, mark.number);
            break;
        case Shape::Label:
            paintLabel(square, mark);
            break;
        case Shape::Badge:
            paintBadge(square.center(), translated(mark.description).left(2), slate);
            break;
        case Shape::DottedLine:
        case Shape::SolidLine:
            strokeTwice(mark.colour == Colour::First ? blue : red,
                        mark.shape == Shape::SolidLine ? Qt::SolidLine : Qt::DotLine,
                        [&] { painter_.drawLine(span); });
            break;
        case Shape::Outline:
            paintOutline(span);
            break;
        }
    }

private:
    bool isShared(Cell cell) const {
        return std::ranges::count(marks_, cell, &BoardMark::cell) > 1;
    }

    void useFont(double pixels, QFont::Weight weight) {
        QFont font = painter_.font();
        font.setPixelSize(std::max(7, qRound(pixels)));
        font.setWeight(weight);
        painter_.setFont(font);
    }

    /// With a white edge, which sets it off from any board and any piece.
    void strokeTwice(const QColor& tint, Qt::PenStyle style, const std::function<void()>& draw) {
        const double width = std::clamp(0.11 * cell_, 2.0, 7.0);
        painter_.setBrush(Qt::NoBrush);
        painter_.setPen(roundPen(faded(Qt::white, 0.9), width + 2.5));
        draw();
        painter_.setPen(QPen(tint, width, style, Qt::RoundCap));
        draw();
    }

    /// A ring would look like a piece that is a circle.
    void paintFrame(const QRectF& square) {
        const double inset = 0.04 * cell_;
        strokeTwice(green, Qt::SolidLine, [&] {
            painter_.drawRoundedRect(square.adjusted(inset, inset, -inset, -inset), 4 * inset,
                                     4 * inset);
        });
    }

    /// Beside a number, it shrinks into a corner.
    void paintCross(QPointF centre, bool isBesideNumber) {
        const double reach = (isBesideNumber ? 0.1 : 0.2) * cell_;
        centre += QPointF(0.33, 0.33) * (isBesideNumber ? cell_ : 0);
        strokeTwice(red, Qt::SolidLine, [&] {
            for (const QPointF arm : {QPointF(reach, reach), QPointF(reach, -reach)})
                painter_.drawLine(centre - arm, centre + arm);
        });
    }

    void paintPiece(const QRectF& square, Colour colour, double opacity) {
        const PainterScope scope(painter_);
        painter_.setOpacity(opacity);
        paintInto(painter_, square, [&](QPainter& unit) { canvas_.paintPiece(unit, colour); });
    }

    void paintBadge(QPointF centre, const QString& text, const QColor& tint) {
        const double radius = std::min(0.3 * cell_, 12 + 0.06 * cell_) + 1;
        const QColor ink = tint == Qt::white ? nearlyBlack : QColor(Qt::white);
        fillDisc(painter_, centre, radius + 1, ink);
        fillDisc(painter_, centre, radius, tint);
        const double ofOneSign = text.size() == 1 && text.front().isSymbol() ? 1.9 : 1.35;
        useFont((text.size() > 1 ? 1.1 : ofOneSign) * radius, QFont::Bold);
        painter_.setPen(ink);
        paintCentred(painter_, centre, text);
    }

    void paintMoveNumber(QPointF centre, const BoardMark& mark) {
        const bool isLight = mark.colour == canvas_.lightColour;
        const double size = std::min(cell_, 50.0);
        fillDisc(painter_, centre, 0.31 * size,
                 faded(isLight ? QColor(Qt::white) : nearlyBlack, 0.9));
        useFont((mark.number > 99 ? 0.34 : 0.46) * size, QFont::DemiBold);
        painter_.setPen(isLight ? nearlyBlack : QColor(Qt::white));
        paintCentred(painter_, centre, QString::number(mark.number));
    }

    void paintHeat(const QRectF& square, int percent) {
        const double heat = 1.0 * percent / greatest_;
        const double inset = 0.04 * cell_;
        painter_.setPen(percent == greatest_ ? QPen(nearlyBlack, 1.5) : QPen(Qt::NoPen));
        painter_.setBrush(QColor::fromHsvF(static_cast<float>(0.15 - 0.085 * heat * heat),
                                           static_cast<float>(0.06 + 0.72 * heat * heat), 1,
                                           static_cast<float>(0.62 + 0.33 * heat)));
        painter_.drawRoundedRect(square.adjusted(inset, inset, -inset, -inset), 3 * inset,
                                 3 * inset);
        useFont(3 + 0.28 * cell_, percent == greatest_ ? QFont::Bold : QFont::Normal);
        painter_.setPen(nearlyBlack);
        paintCentred(painter_, square.center(), QString::number(percent));
    }

    void paintNumber(const QRectF& square, int value) {
        const bool isBest = value == greatest_;
        const bool isMinor = !isBest && value <= greatestMinor_;
        // On a small board they would run into each other.
        if (isMinor && cell_ < 18)
            return;
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(isBest ? theme().accent : faded(theme().card, isMinor ? 0.55 : 1));
        const QMarginsF inset =
            QMarginsF(isMinor ? 0.12 : 0.02, 0.24, isMinor ? 0.12 : 0.02, 0.24) * cell_;
        painter_.drawRoundedRect(square - inset, 3, 3);
        useFont((isMinor ? 0.34 : 0.42) * cell_, QFont::Normal);
        painter_.setPen(isBest ? theme().onAccent : theme().ink);
        paintCentred(painter_, square.center(), shortened(value));
    }

    void paintLabel(const QRectF& square, const BoardMark& mark) {
        const QString word = translated(mark.description);
        useFont(6 + 0.07 * cell_, QFont::DemiBold);
        const QSizeF size = painter_.fontMetrics().size(0, word) + QSizeF(0.14, 0.05) * cell_;
        const std::array colours{red, slate, green};
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(colours.at(std::clamp(mark.number, -1, 1) + 1));
        painter_.drawRoundedRect(
            QRectF(square.center() - QPointF(size.width(), size.height()) / 2, size),
            size.height() / 2, size.height() / 2);
        painter_.setPen(Qt::white);
        paintCentred(painter_, square.center(), word);
    }

    void paintOutline(const QLineF& span) {
        const PainterScope scope(painter_);
        painter_.translate(span.p1());
        painter_.rotate(-span.angle());
        const double radius = 0.52 * cell_;
        strokeTwice(orange, Qt::SolidLine, [&] {
            painter_.drawRoundedRect(
                QRectF(-radius, -radius, span.length() + 2 * radius, 2 * radius), radius, radius);
        });
    }

    QPainter& painter_;
    const MarkCanvas& canvas_;
    const BoardMarks& marks_;
    double cell_;
    int greatest_ = 1;
    std::optional<int> greatestMinor_;
};

} // namespace

void paintMarks(QPainter& painter, const MarkCanvas& canvas, const BoardMarks& marks) {
    const PainterScope scope(painter);
    painter.resetTransform();
    painter.setOpacity(1);
    MarkPainter markPainter(painter, canvas, marks);
    for (const BoardMark& mark : marks)
        markPainter.paint(mark);
}

QStringList describeMarks(const BoardMarks& marks, Cell cell) {
    QStringList words;
    for (const BoardMark& mark : marks)
        if (Line{mark.cell, mark.last}.covers(cell))
            words << translated(mark.description);
    return words;
}

} // namespace quadrille::ui
