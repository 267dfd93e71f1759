#pragma once

#include <QDBusVariant>
#include <QObject>

namespace quadrille::ui {

/// Hears the appearance settings of a free desktop: on GNOME nothing else tells Qt 6.4 that it is
/// dark. It never waits for an answer, and without a portal it stays silent.
class DesktopPortal : public QObject {
    Q_OBJECT

public:
    explicit DesktopPortal(QObject* parent);

signals:
    /// "color-scheme" is 1 for dark and 2 for light; "contrast" is 1 for high. 0 is no preference.
    void preferenceKnown(const QString& key, unsigned value);

private slots:
    void noteSetting(const QString& group, const QString& key, const QDBusVariant& value);

private:
    /// This starts the portal if it is installed and not running.
    void ask();
};

} // namespace quadrille::ui
