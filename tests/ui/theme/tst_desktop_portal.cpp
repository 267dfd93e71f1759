#include "ui/theme/desktop_portal.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryFile>
#include <QTest>

using quadrille::ui::DesktopPortal;

/// A dark desktop.
class PortalSettings : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public slots:
    // NOLINTNEXTLINE(readability-*): the portal names it, and D-Bus calls no static member
    QDBusVariant Read(const QString& /*group*/, const QString& key) {
        return QDBusVariant(QVariant::fromValue(QDBusVariant(key == "color-scheme" ? 1U : 0U)));
    }
};

class DesktopPortalTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        // A bus that knows no services, so that it cannot start the machine's own portal.
        QVERIFY(configuration_.open());
        configuration_.write(
            R"(<busconfig><listen>unix:tmpdir=/tmp</listen><policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>)");
        configuration_.close();
        daemon_.start("dbus-daemon",
                      {"--config-file", configuration_.fileName(), "--nofork", "--print-address"});
        if (!daemon_.waitForStarted())
            QSKIP("dbus-daemon is not installed.");
        QVERIFY(daemon_.waitForReadyRead());
        qputenv("DBUS_SESSION_BUS_ADDRESS", daemon_.readLine().trimmed());
    }

    void hearsAPortalThatComesLater() {
        const DesktopPortal portal(nullptr);
        const QSignalSpy heard(&portal, &DesktopPortal::preferenceKnown);
        // Once this has been answered, so has the first question.
        QDBusConnection::sessionBus().call(QDBusMessage::createMethodCall(
            "org.freedesktop.DBus", "/", "org.freedesktop.DBus", "GetId"));
        PortalSettings settings;
        QDBusConnection bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, "late");
        QVERIFY(bus.registerObject("/org/freedesktop/portal/desktop", &settings,
                                   QDBusConnection::ExportAllSlots));
        QVERIFY(bus.registerService("org.freedesktop.portal.Desktop"));
        QTRY_VERIFY(heard.contains(QVariantList{"color-scheme", 1U}));
        QVERIFY(bus.unregisterService("org.freedesktop.portal.Desktop"));
    }

    void hearsThePreferencesAndThenEachChange() {
        const QString path = "/org/freedesktop/portal/desktop";
        PortalSettings settings;
        QDBusConnection bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, "desktop");
        QVERIFY(bus.registerObject(path, &settings, QDBusConnection::ExportAllSlots));
        QVERIFY(bus.registerService("org.freedesktop.portal.Desktop"));

        const DesktopPortal portal(nullptr);
        const QSignalSpy heard(&portal, &DesktopPortal::preferenceKnown);
        QTRY_COMPARE(heard.size(), 2);
        QVERIFY(heard.contains(QVariantList{"color-scheme", 1U}));

        QVERIFY(bus.send(
            QDBusMessage::createSignal(path, "org.freedesktop.portal.Settings", "SettingChanged")
            << "org.freedesktop.appearance" << "color-scheme"
            << QVariant::fromValue(QDBusVariant(2U))));
        QTRY_COMPARE(heard.back(), (QVariantList{"color-scheme", 2U}));
    }

    void cleanupTestCase() {
        QDBusConnection::disconnectFromBus("desktop");
        daemon_.terminate();
        daemon_.waitForFinished();
    }

private:
    QTemporaryFile configuration_;
    QProcess daemon_;
};

QTEST_GUILESS_MAIN(DesktopPortalTest)
#include "tst_desktop_portal.moc"
