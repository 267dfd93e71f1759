#include "ui/lines/diagram.h"

#include "core/lines/records/stones.h"
#include "ui/theme/painting.h"

#include <QPainter>

namespace quadrille::ui {
namespace {

void paintSign(QPainter& painter, Cell point, char sign, StoneKind dark) {
    const PainterScope scope(painter);
    const QPointF centre = centreOf(point);
    if (sign == '#' || sign == '@' || sign == '%')
        painter.fillRect(squareOf(point), faded(woodColours().marks, 0.3));
    if (sign == 'x') {
        QPen dashes(woodColours().marks, 0.07);
        dashes.setDashPattern({2, 2});
        drawRing(painter, centre, 0.44, dashes);
        painter.setOpacity(0.5);
    }
    if (sign != '.' && sign != '#')
        paintStone(painter, centre, sign == 'x' ? 0.36 : 0.46,
                   sign == 'X' || sign == 'x' || sign == '%' ? dark : StoneKind::White);
    if (sign == 'N')
        fillDisc(painter, centre, 0.13, QColor(0xc82f1e));
}

} // namespace

Figure stoneDiagram(std::vector<std::string> rows, StoneKind dark, Text caption) {
    const Size size{static_cast<int>(rows.size()), static_cast<int>(rows.front().size())};
    return {size,
            [rows = std::move(rows), dark, size](QPainter& painter) {
                paintWood(painter, QRectF(0, 0, size.columns, size.rows), 0.3);
                painter.setPen(QPen(woodColours().lines, 0.04));
                for (int row = 0; row < size.rows; ++row)
                    painter.drawLine(QLineF(0, row + 0.5, size.columns, row + 0.5));
                for (int column = 0; column < size.columns; ++column)
                    painter.drawLine(QLineF(column + 0.5, 0, column + 0.5, size.rows));
                for (const Cell point : size.cells())
                    paintSign(painter, point, rows[point.row][point.column], dark);
            },
            std::move(caption)};
}

std::vector<std::string> busiestCornerOf(const GameTree& tree) {
    constexpr Size corner{5, 5};
    const lines::State state = lines::boardOf(tree);
    // Stones near the middle count a little more, which centres a small group.
    const auto interestOf = [&](Cell origin) {
        int interest = 0;
        for (const Cell offset : corner.cells())
            interest += state.stones[origin + offset] ? 8 - distance(offset, corner.centre()) : 0;
        return interest;
    };
    const Size origins{state.rules.board.rows - corner.rows + 1,
                       state.rules.board.columns - corner.columns + 1};
    const Cell origin = std::ranges::max(origins.cells(), {}, interestOf);
    std::vector<std::string> rows(corner.rows, std::string(corner.columns, '.'));
    for (const Cell offset : corner.cells())
        if (const lines::Stone stone = state.stones[origin + offset])
            rows[offset.row][offset.column] = stone == state.toMove ? 'O' : 'X';
    return rows;
}

} // namespace quadrille::ui
