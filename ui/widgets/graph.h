#pragma once

#include <QWidget>

#include <array>
#include <optional>

namespace quadrille::ui {

/// A line over a row of games or moves, with a label for each axis.
class Graph : public QWidget {
    Q_OBJECT

public:
    enum class Marker : std::uint8_t { None, Disc, Alert };

    struct Point {
        /// From 0 to 1.
        double value;
        Marker marker = Marker::None;
    };

    struct Content {
        QString title;
        std::vector<Point> points = {};
        /// For the values 0, ½ and 1.
        std::array<QString, 3> levels = {};
        /// Under the first point and the last.
        std::array<QString, 2> ends = {};
        /// The value from which the area under the line is shaded.
        double baseline = 0;
        /// Shown instead of the line while there are no points.
        QString placeholder = {};
    };

    explicit Graph(QWidget* parent);

    void setContent(Content content);
    /// Marks a point, and lets the user choose another.
    void setCurrent(std::size_t index);
    QPointF positionOf(std::size_t index) const;

    QSize minimumSizeHint() const override { return {200, 6 * fontMetrics().height()}; }

signals:
    void chosen(std::size_t index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QFont smallFont() const;
    QRectF plot() const;
    void paintAxes(QPainter& painter) const;
    void paintLine(QPainter& painter) const;

    Content content_;
    std::optional<std::size_t> current_;
};

} // namespace quadrille::ui
