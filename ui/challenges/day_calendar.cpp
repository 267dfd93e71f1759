#include "ui/challenges/day_calendar.h"

#include "ui/challenges/series_course.h"
#include "ui/theme/control_art.h"
#include "ui/theme/theme.h"

#include <QHeaderView>
#include <QTableView>
#include <QTextCharFormat>

namespace quadrille::ui {

DayCalendar::DayCalendar(QWidget* parent) : QCalendarWidget(parent) {
    setObjectName("calendar");
    setNavigationBarVisible(false);
    setVerticalHeaderFormat(NoVerticalHeader);
    setHorizontalHeaderFormat(SingleLetterDayNames);
    setDateEditEnabled(false);
    setWeekdayTextFormat(Qt::Saturday, {});
    setWeekdayTextFormat(Qt::Sunday, {});
    auto* days = findChild<QTableView*>();
    days->setTabKeyNavigation(false);
    days->verticalHeader()->setMinimumSectionSize(1);
    days->horizontalHeader()->setMinimumSectionSize(1);
    days->setFrameShape(QFrame::StyledPanel);
    setStyleVariant(*days, StyleVariant::Card);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void DayCalendar::setProgress(Progress progress) {
    progress_ = std::move(progress);
    if (const QDate today = QDate::currentDate(); today != maximumDate()) {
        setMaximumDate(today);
        setSelectedDate(today);
    }
    setLocale(QLocale());
    setFirstDayOfWeek(QLocale().firstDayOfWeek());
    QTextCharFormat header;
    header.setBackground(Qt::transparent);
    setHeaderTextFormat(header);
    updateCells();
}

QSize DayCalendar::sizeHint() const {
    const int side = 7 * (3 * fontMetrics().height() / 2 + 2);
    return {side, side};
}

void DayCalendar::paintCell(QPainter* painter, const QRect& rect, QDate day) const {
    const PainterScope scope(*painter);
    painter->fillRect(rect, theme().card);
    if (day.month() != monthShown())
        return;
    painter->setRenderHint(QPainter::Antialiasing);
    if (day == selectedDate())
        paintPanel(*painter, rect, {theme().accentWash, theme().accent}, 6, hasFocus() ? 3 : 1.5);
    const bool isDone = progress_.starsFor(idOfDay(day)) > 0;
    const QPointF centre = QRectF(rect).center();
    if (isDone) {
        painter->setPen(roundPen(QColor(0x9a6600), 1));
        painter->setBrush(QColor(0xffcf4a));
        painter->drawPolygon(starAt(centre, 8, 0.48 * rect.height(), 0.38 * rect.height()));
    }
    const QColor ink = day > maximumDate() ? theme().disabledInk : theme().ink;
    painter->setPen(isDone ? Qt::black : ink);
    painter->setFont(scaled(font(), 0.9, day == maximumDate() ? QFont::Bold : QFont::Normal));
    paintCentred(*painter, centre, QString::number(day.day()));
}

} // namespace quadrille::ui
