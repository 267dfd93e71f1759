#include "ui/widgets/announcer.h"

#include <QAccessibleWidget>

namespace quadrille::ui {
namespace {

QAccessibleInterface* describeAnnouncer(const QString& /*className*/, QObject* object) {
    auto* announcer = qobject_cast<Announcer*>(object);
    return announcer ? new QAccessibleWidget(announcer, QAccessible::Notification) : nullptr;
}

} // namespace

Announcer::Announcer(QWidget* parent) : QWidget(parent) {
    QAccessible::installFactory(describeAnnouncer);
    setFixedSize(1, 1);
}

void Announcer::announce(const QString& news) {
    setAccessibleName(news);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(this, news);
#else
    // Older Qt has no announcements, but screen readers speak a notification that appears.
    QAccessibleEvent event(this, QAccessible::ObjectShow);
#endif
    QAccessible::updateAccessibility(&event);
}

} // namespace quadrille::ui
