#include "ui/network/notifier.h"

#include <QApplication>
#include <QWidget>

#ifdef QUADRILLE_HAS_DBUS
#include <QDBusConnection>
#include <QDBusMessage>
#else
#include <QSystemTrayIcon>
#endif

namespace quadrille::ui {

Notifier::Notifier(QWidget& widget) : widget_(widget) {
    gathering_.setSingleShot(true);
    gathering_.setInterval(std::chrono::milliseconds(300));
    connect(&gathering_, &QTimer::timeout, this, &Notifier::show);
}

void Notifier::notify(const QString& title, const QString& detail) {
    title_ = title;
    detail_ = detail;
    if (!gathering_.isActive())
        gathering_.start();
}

void Notifier::show() {
    if (widget_.isActiveWindow())
        return;
    QApplication::alert(widget_.window());
#ifdef QUADRILLE_HAS_DBUS
    // Qt's own way needs a tray, which GNOME does not have.
    const QString service = "org.freedesktop.Notifications";
    const QString entry = QApplication::desktopFileName();
    QDBusMessage call = QDBusMessage::createMethodCall(service, "/org/freedesktop/Notifications",
                                                       service, "Notify");
    call.setArguments({"Quadrille", 0U, entry, title_, detail_, QStringList(),
                       QVariantMap{{"desktop-entry", entry}}, -1});
    QDBusConnection::sessionBus().send(call);
#else
    constexpr std::chrono::milliseconds shownFor = std::chrono::seconds(10);
    auto* tray = new QSystemTrayIcon(QApplication::windowIcon(), this);
    connect(tray, &QSystemTrayIcon::messageClicked, widget_.window(), &QWidget::activateWindow);
    tray->show();
    tray->showMessage(title_, detail_, QApplication::windowIcon(), shownFor.count());
    QTimer::singleShot(shownFor, tray, &QObject::deleteLater);
#endif
}

} // namespace quadrille::ui
