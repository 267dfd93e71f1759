#include "ui/theme/desktop_portal.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#include <QDBusServiceWatcher>

namespace quadrille::ui {
namespace {

constexpr const char* service = "org.freedesktop.portal.Desktop";
constexpr const char* path = "/org/freedesktop/portal/desktop";
constexpr const char* interface = "org.freedesktop.portal.Settings";
constexpr const char* appearance = "org.freedesktop.appearance";

} // namespace

DesktopPortal::DesktopPortal(QObject* parent) : QObject(parent) {
    // Asking for a bus where there is none would start one.
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS"))
        return;
    // The slot's arguments are looked up by name, and an unknown one fails in silence.
    qRegisterMetaType<QDBusVariant>();
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(service, path, interface, "SettingChanged", this,
                SLOT(noteSetting(QString, QString, QDBusVariant)));
    // At the start of a session, the portal may come after this program.
    connect(new QDBusServiceWatcher(service, bus, QDBusServiceWatcher::WatchForRegistration, this),
            &QDBusServiceWatcher::serviceRegistered, this, &DesktopPortal::ask);
    ask();
}

void DesktopPortal::ask() {
    for (const char* key : {"color-scheme", "contrast"}) {
        QDBusMessage question = QDBusMessage::createMethodCall(service, path, interface, "Read");
        question << appearance << key;

        auto* watcher =
            new QDBusPendingCallWatcher(QDBusConnection::sessionBus().asyncCall(question), this);
        connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher, key] {
            if (const QDBusPendingReply<QDBusVariant> reply = *watcher; reply.isValid())
                noteSetting(appearance, key, reply.value());
            watcher->deleteLater();
        });
    }
}

void DesktopPortal::noteSetting(const QString& group, const QString& key,
                                const QDBusVariant& value) {
    // "Read" wraps its answer twice.
    QVariant content = value.variant();
    if (content.metaType() == QMetaType::fromType<QDBusVariant>())
        content = content.value<QDBusVariant>().variant();
    if (group == appearance)
        emit preferenceKnown(key, content.toUInt());
}

} // namespace quadrille::ui
