#include "ui/challenges/series_course.h"

#include "ui/challenges/tile.h"
#include "ui/text/wording.h"
#include "ui/widgets/trophy_art.h"

namespace quadrille::ui {
namespace {

QString rowOfStars(int stars) {
    return QString(stars, u'★') + QString(mostStars - stars, u'☆');
}

class SeriesCourse : public Course {
public:
    SeriesCourse(const Learner& learner, Series series, std::optional<std::size_t> first)
        : Course(learner), series_(std::move(series)), picked_(first) {
        if (!picked_)
            picked_ = firstToDoFrom(0).value_or(0);
    }

    Scoring scoring() const override { return series_.scoring; }
    QString status() const override {
        const QString place = translated(phrase("Challenges", "%1: %2 of %3")
                                             .with(series_.title)
                                             .with(static_cast<int>(current_) + 1)
                                             .with(std::ssize(series_.items)));
        return (place + '\n' + translated(series_.note)).trimmed();
    }
    std::span<const Item> items() const override { return series_.items; }
    void pick(std::size_t item) override { picked_ = item; }

    // Once all are done, they simply follow each other.
    std::optional<Item> next() override {
        const std::size_t toDo = firstToDoFrom(current_ + 1).value_or(current_);
        const std::size_t following = toDo == current_ ? current_ + 1 : toDo;
        const std::size_t end = series_.items.size();
        const std::size_t coming = picked_.value_or(isJustFinished_ ? end : following);
        picked_.reset();
        isJustFinished_ = false;
        if (coming == end)
            return std::nullopt;
        current_ = coming;
        return series_.items.at(current_);
    }

    void recordStars(int stars) override {
        const bool hadMore = firstToDoFrom(0).has_value();
        const QString& id = series_.items.at(current_).id;
        learner().edit([&](Progress& progress) {
            if (scoring() == Scoring::Stars)
                progress.award(id, stars);
            else if (!progress.lessonsDone.contains(id))
                progress.lessonsDone << id;
        });
        isJustFinished_ = hadMore && !firstToDoFrom(0);
    }

    std::optional<Celebration> celebration() const override {
        if (!isJustFinished_)
            return std::nullopt;
        if (scoring() == Scoring::Tick)
            return {{translated(phrase("Challenges", "All lessons done!")), {}, paintCup}};
        const Progress progress = learner().progress();
        int stars = 0;
        for (const Item& item : series_.items)
            stars += progress.starsFor(item.id);
        return {{translated(phrase("Challenges", "Pack finished!")),
                 spokenStars(stars, mostStars * static_cast<int>(series_.items.size())) + '.',
                 paintCup}};
    }

private:
    /// It goes round to the start.
    std::optional<std::size_t> firstToDoFrom(std::size_t start) const {
        const Progress progress = learner().progress();
        for (std::size_t step = 0; step < series_.items.size(); ++step)
            if (const std::size_t index = (start + step) % series_.items.size();
                progress.starsFor(series_.items[index].id) == 0)
                return index;
        return std::nullopt;
    }

    Series series_;
    std::optional<std::size_t> picked_;
    std::size_t current_ = 0;
    bool isJustFinished_ = false;
};

class DailyCourse : public Course {
public:
    DailyCourse(const Learner& learner, QDate day, std::string key)
        : Course(learner), day_(day), coming_({idOfDay(day), std::move(key)}) {}

    Scoring scoring() const override { return Scoring::Stars; }
    QString status() const override {
        const int stars = learner().progress().starsFor(idOfDay(day_));
        return translated(phrase("Challenges", "The challenge of %1")
                              .with(formatDay(day_).toStdString())) +
               (stars > 0 ? '\n' + rowOfStars(stars) : QString());
    }
    std::optional<Item> next() override { return std::exchange(coming_, std::nullopt); }
    void recordStars(int stars) override {
        learner().edit([&](Progress& progress) { progress.award(idOfDay(day_), stars); });
    }
    QString lineToShare() const override { return lineForDay(learner(), day_); }

private:
    QDate day_;
    std::optional<Item> coming_;
};

} // namespace

std::unique_ptr<Course> seriesCourse(const Learner& learner, Series series,
                                     std::optional<std::size_t> first) {
    return std::make_unique<SeriesCourse>(learner, std::move(series), first);
}

QString idOfDay(QDate day) {
    return "day " + day.toString(Qt::ISODate);
}

std::unique_ptr<Course> dailyCourse(const Learner& learner, QDate day, std::string key) {
    return std::make_unique<DailyCourse>(learner, day, std::move(key));
}

QString lineForDay(const Learner& learner, QDate day) {
    const int stars = learner.progress().starsFor(idOfDay(day));
    return translated(phrase("Challenges", "Quadrille, %1, the challenge of %2: %3")
                          .with(learner.kind->name)
                          .with(formatDay(day).toStdString())
                          .with(rowOfStars(stars).toStdString()));
}

} // namespace quadrille::ui
