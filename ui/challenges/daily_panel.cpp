#include "ui/challenges/daily_panel.h"

#include "ui/challenges/day_calendar.h"
#include "ui/challenges/series_course.h"
#include "ui/challenges/tile.h"
#include "ui/text/wording.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>

namespace quadrille::ui {

DailyPanel::DailyPanel(Learner learner, Artwork picture, QWidget* parent)
    : QWidget(parent), learner_(std::move(learner)), picture_(std::move(picture)),
      day_(new Tile(QString::fromStdString(learner_.kind->id) + " daily", Tile::Shape::Wide, this)),
      copy_(pageButton("copyDay", this)), earlier_(pageButton("earlierMonth", this)),
      month_(plainLabel("month", this)), later_(pageButton("laterMonth", this)),
      calendar_(new DayCalendar(this)) {
    month_->setAlignment(Qt::AlignCenter);
    setEmphasised(*month_);
    auto* months = new QHBoxLayout;
    months->addWidget(earlier_);
    months->addWidget(month_, 1);
    months->addWidget(later_);
    for (const auto& [button, step] : {std::pair{earlier_, -1}, {later_, 1}}) {
        button->setText(step < 0 ? "‹" : "›");
        button->setFixedWidth(2 * fontMetrics().height());
        setStyleVariant(*button, StyleVariant::Quiet);
        connect(button, &QPushButton::clicked, this, [this, months = step] {
            calendar_->setSelectedDate(calendar_->selectedDate().addMonths(months));
        });
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(day_);
    column->addLayout(months);
    column->addWidget(calendar_);
    column->addWidget(copy_);

    connect(calendar_, &QCalendarWidget::selectionChanged, this, &DailyPanel::refreshDay);
    connect(calendar_, &QCalendarWidget::activated, this, &DailyPanel::dayChosen);
    connect(day_, &QPushButton::clicked, this,
            [this] { emit dayChosen(calendar_->selectedDate()); });
    connect(copy_, &QPushButton::clicked, this, [this] {
        QApplication::clipboard()->setText(lineForDay(learner_, calendar_->selectedDate()));
        copy_->setText(tr("Copied"));
    });
}

void DailyPanel::refresh() {
    calendar_->setProgress(learner_.progress());
    earlier_->setAccessibleName(tr("The month before"));
    later_->setAccessibleName(tr("The month after"));
    refreshDay();
}

void DailyPanel::refreshDay() {
    const QDate day = calendar_->selectedDate();
    const int stars = learner_.progress().starsFor(idOfDay(day));
    const bool isToday = day == calendar_->maximumDate();
    day_->setContent(
        {.title = isToday ? tr("Today's challenge") : tr("The challenge of %1").arg(formatDay(day)),
         .picture = picture_,
         .caption = stars > 0 ? QString() : tr("Play"),
         .stars = stars,
         .spoken = spokenStars(stars, mostStars)});
    month_->setText(QLocale().toString(day, "MMMM yyyy"));
    later_->setEnabled(!isToday);
    calendar_->setAccessibleName(day_->accessibleName());
    copy_->setText(tr("Copy for a friend"));
    copy_->setVisible(stars > 0);
}

} // namespace quadrille::ui
