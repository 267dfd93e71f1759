#pragma once

#include <QWidget>

namespace quadrille::ui {

/// Tells a screen reader what has just happened. It takes no room, and its accessible name is the
/// latest news.
class Announcer : public QWidget {
    Q_OBJECT

public:
    explicit Announcer(QWidget* parent);

    void announce(const QString& news);
};

} // namespace quadrille::ui
