#include "ui/challenges/course_page.h"

#include "ui/challenges/tile.h"
#include "ui/sound/sound_player.h"
#include "ui/text/wording.h"
#include "ui/widgets/trophy_art.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>

namespace quadrille::ui {

CoursePage::CoursePage(QWidget* stage, std::unique_ptr<Course> course)
    : Page(stage), course_(std::move(course)), items_(new TileGrid(Tile::Shape::Number, this)),
      status_(plainLabel("status", this)), details_(new QVBoxLayout),
      hint_(createButton("hint", [this] { askForHint(); })),
      skip_(createButton("skip", [this] { setNext(); })),
      restart_(createButton("restart", [this] { restart(); })) {
    setStyleVariant(*status_, StyleVariant::AccentCard);
    status_->setMargin(8);
    auto* top = new QWidget(this);
    auto* column = new QVBoxLayout(top);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(status_);
    addChoosersAndItems(*column);
    column->addLayout(details_);
    column->addStretch(1);
    panel().addWidget(scrollable(top), 1);
    addRow({hint_, skip_});
    addBackButton()->insertWidget(0, restart_);
}

void CoursePage::addChoosersAndItems(QBoxLayout& column) {
    for (const Course::Chooser& chooser : course_->choosers()) {
        auto* box = new QComboBox(this);
        box->setObjectName(chooser.name);
        connect(box, &QComboBox::activated, this,
                [this, box, index = choosers_.size()](int choice) {
                    course_->choose(index, choice);
                    setNext();
                    box->setFocus();
                });
        column.addWidget(choosers_.emplace_back(box));
    }
    for (std::size_t index = 0; index < course_->items().size(); ++index)
        connect(items_->add("item" + QString::number(index + 1)), &QPushButton::clicked, this,
                [this, index] {
                    course_->pick(index);
                    setNext();
                });
    column.addWidget(items_);
    items_->setHidden(course_->items().empty());
}

void CoursePage::setNext() {
    const auto next = course_->next();
    if (!next && !course_->farewell()) {
        emit backRequested();
        return;
    }
    item_ = next;
    ending_.reset();
    firstAttempt_.reset();
    slips_ = 0;
    setFocus();
    begin(false);
    showState();
}

void CoursePage::restart() {
    // Only an item that has been played to its end can earn its stars afresh.
    if (std::exchange(ending_, std::nullopt))
        slips_ = course_->scoring() == Course::Scoring::Stars ? 0 : 1;
    setFocus();
    begin(true);
    showState();
}

void CoursePage::recordAttempt(bool isSolved) {
    if (!firstAttempt_)
        course_->recordFirstAttempt(firstAttempt_.emplace(isSolved));
}

void CoursePage::noteSlip() {
    ++slips_;
    recordAttempt(false);
}

void CoursePage::restoreSlips(int slips) {
    slips_ = std::clamp(slips, 0, mostStars);
    if (slips_ > 0)
        firstAttempt_ = false;
}

void CoursePage::finish(Ending ending) {
    const int stars = ending.stars == 0 ? 0 : std::max(1, ending.stars - slips_);
    ending_ = std::move(ending);
    starsLost_ = std::exchange(ending_->stars, stars) - stars;
    recordAttempt(ending_->isSuccess);
    if (stars > 0)
        course_->recordStars(stars);
    SoundPlayer::shared().play(ending_->isSuccess ? winSound() : endSound());
    if (course_->celebration())
        SoundPlayer::shared().play(fanfareSound());
    const bool hasStars = stars > 0 && course_->scoring() == Course::Scoring::Stars;
    showState(hasStars ? spokenStars(ending_->stars, mostStars) + '.' : QString());
    promptBar().focusOnAction();
}

PromptBar::Prompt CoursePage::endingPrompt() {
    using enum Course::Scoring;
    PromptBar::Prompt shown{ending_->headline ? translated(*ending_->headline) : tr("Well done!"),
                            translated(ending_->words),
                            PromptBar::Tone::Victory,
                            {{{}, {}, {tr("Continue"), [this] { setNext(); }}}}};
    if (!ending_->isSuccess) {
        shown.tone = PromptBar::Tone::Banner;
        shown.actions[ending_->stars == 0 ? 2 : 0] = {tr("Try again"), [this] { restart(); }};
    }
    if (course_->scoring() == FirstAttempt && firstAttempt_ != true) {
        shown = {tr("That is it"), tr("Only a first attempt without a hint counts."),
                 PromptBar::Tone::Banner, shown.actions};
    } else if (const auto celebration = course_->celebration()) {
        shown.headline = celebration->headline;
        shown.detail = celebration->detail.isEmpty() ? shown.detail : celebration->detail;
        shown.picture = celebration->picture;
    } else if (course_->scoring() == Stars) {
        if (starsLost_ > 0)
            shown.detail += ' ' + tr("Hints and slips cost you %n star(s).", nullptr, starsLost_);
        shown.picture = [stars = ending_->stars](QPainter& painter) {
            paintStarArch(painter, stars);
        };
    } else {
        shown.picture = paintTick;
    }
    if (const QString line = course_->lineToShare(); !line.isEmpty())
        shown.actions[1] = {tr("Copy for a friend"), [this, line] {
                                QApplication::clipboard()->setText(line);
                                starsLost_ = 0;
                                ending_->words =
                                    phrase("Challenges", "Copied. Paste it into any chat.");
                                showState();
                            }};
    else if (offersReview())
        shown.actions[1] = {tr("Review"), [this] { emit reviewRequested(); }};
    return shown;
}

void CoursePage::showState(const QString& news) {
    const QString before = promptBar().prompt().spoken();
    refreshControls();
    const QString said = promptBar().prompt().spoken();
    announce(news + ' ' + (said == before ? QString() : said));
    emit commandsChanged();
}

void CoursePage::refreshControls() {
    if (!item_)
        promptBar().setPrompt(*course_->farewell());
    else
        promptBar().setPrompt(ending_ ? endingPrompt() : prompt());
    status_->setText(course_->status());
    status_->setHidden(status_->text().isEmpty());
    for (std::size_t index = 0; const Course::Chooser& chooser : course_->choosers()) {
        QComboBox* box = choosers_.at(index++);
        box->clear();
        box->addItems(chooser.choices);
        box->setCurrentIndex(chooser.chosen);
        box->setAccessibleName(chooser.label);
        box->setHidden(chooser.choices.isEmpty());
    }
    const Progress progress = course_->learner().progress();
    for (int number = 1; const Course::Item& each : course_->items()) {
        const int stars = progress.starsFor(each.id);
        Tile::Content content{.title = QString::number(number), .standsOut = each.id == item_->id};
        if (course_->scoring() == Course::Scoring::Stars) {
            content.stars = stars;
            content.spoken = spokenStars(stars, mostStars);
        } else if (stars > 0) {
            content.badge = paintTick;
            content.spoken = tr("done");
        }
        items_->tiles().at(number++ - 1)->setContent(std::move(content));
    }
    hint_->setText(tr("Hint") + (course_->scoring() == Course::Scoring::Stars ? " (−★)" : ""));
    hint_->setAccessibleName(tr("Hint"));
    hint_->setToolTip(course_->scoring() == Course::Scoring::Stars ? tr("A hint costs a star.")
                                                                   : QString());
    hint_->setEnabled(offersHint());
    skip_->setText(tr("Next"));
    skip_->setEnabled(item_.has_value());
    skip_->setHidden(!course_->lineToShare().isEmpty());
    restart_->setText(tr("Start again"));
    restart_->setEnabled(item_.has_value());
}

void CoursePage::showEvent(QShowEvent* event) {
    announce(promptBar().prompt().spoken());
    Page::showEvent(event);
}

void CoursePage::refresh() {
    refreshStage();
    refreshControls();
}

} // namespace quadrille::ui
