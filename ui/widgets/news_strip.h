#pragma once

#include "ui/theme/animation.h"

#include <QWidget>

namespace quadrille::ui {

/// Something that has just happened in a game, such as a capture.
struct News {
    QString words;
    /// For whoever is at this screen.
    bool isGood;

    friend bool operator==(const News&, const News&) = default;
};

/// A label for each piece of news. Good and bad differ in shape and sign, and not only in colour.
class NewsStrip : public QWidget {
    Q_OBJECT

public:
    explicit NewsStrip(QWidget* parent);

    const std::vector<News>& news() const { return news_; }
    /// It hides itself while there is none.
    void setNews(std::vector<News> news);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int widthOf(const News& news) const;
    void paintLabel(QPainter& painter, const QRectF& area, const News& news) const;

    std::vector<News> news_;
    Animation animation_{*this};
};

} // namespace quadrille::ui
