#pragma once

#include <QTimer>

namespace quadrille::ui {

/// Tells a player who is in another window of something, in the desktop's own way.
class Notifier : public QObject {
    Q_OBJECT

public:
    /// It is silent while that widget's window is the active one.
    explicit Notifier(QWidget& widget);

    /// Of several that come together, only the last is shown. Only `title` may hold a name, since
    /// some desktops read the rest as markup.
    void notify(const QString& title, const QString& detail);

private:
    void show();

    QWidget& widget_;
    QTimer gathering_;
    QString title_;
    QString detail_;
};

} // namespace quadrille::ui
