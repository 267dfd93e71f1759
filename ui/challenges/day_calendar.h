#pragma once

#include "core/people/profile.h"

#include <QCalendarWidget>

namespace quadrille::ui {

/// A month, with a star on each day whose challenge is done. No day after today can be chosen.
class DayCalendar : public QCalendarWidget {
public:
    explicit DayCalendar(QWidget* parent);

    /// It also moves on to a new day, if midnight has passed.
    void setProgress(Progress progress);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintCell(QPainter* painter, const QRect& rect, QDate day) const override;

private:
    Progress progress_;
};

} // namespace quadrille::ui
