#pragma once

#include "ui/theme/painting.h"

#include <QPushButton>

class QButtonGroup;

namespace quadrille::ui {

/// A button that is a picture with a few words, and shows what has been earned there.
class Tile : public QPushButton {
public:
    enum class Shape : std::uint8_t {
        /// A picture over one short line.
        Upright,
        /// A picture beside a title and a caption.
        Wide,
        /// The title alone, over the stars.
        Number,
    };

    struct Content {
        QString title;
        /// It is kept under the tile's object name, so that must be unique.
        Artwork picture = {};
        /// In a corner of the picture.
        Artwork badge = {};
        /// On an upright tile, it is a number in the corner.
        QString caption = {};
        /// They take the place of the line under an upright picture.
        std::optional<int> stars = {};
        /// How much is done, from 0 to 1.
        std::optional<double> share = {};
        bool standsOut = false;
        /// What the badge or the stars say, for someone who cannot see them.
        QString spoken = {};
    };

    Tile(const QString& name, Shape shape, QWidget* parent);

    const Content& content() const { return content_; }
    void setContent(Content content);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void paintPicture(QPainter& painter, const QRectF& square) const;
    void paintUpright(QPainter& painter, QRectF room) const;
    void paintWide(QPainter& painter, QRectF room) const;

    Shape shape_;
    Content content_;
};

/// Tiles of one shape, in rows that are as even as its width allows.
class TileGrid : public QWidget {
public:
    /// The arrows move among all the tiles of the grids that have the same parent.
    TileGrid(Tile::Shape shape, QWidget* parent);

    Tile* add(const QString& name);
    const std::vector<Tile*>& tiles() const { return tiles_; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    int rowsIn(int width) const;

    Tile::Shape shape_;
    QButtonGroup* group_;
    std::vector<Tile*> tiles_;
};

/// Such as "2 stars out of 3".
QString spokenStars(int stars, int outOf);

} // namespace quadrille::ui
