#include "ui/pente/study/exercise_page.h"

#include "core/game/review.h"
#include "core/lines/coach/threats.h"
#include "ui/lines/stone_board.h"
#include "ui/sound/sound_player.h"
#include "ui/text/wording.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QTableWidget>

namespace quadrille::ui {

ExercisePage::ExercisePage(Course course, ProgressStore& progressStore)
    : course_(std::move(course)), progressStore_(progressStore), chapter_(new QComboBox(this)),
      list_(new QTableWidget(0, 2, this)),
      restart_(createButton("restart", [this] { set(index_); })),
      solution_(createButton("solution", [this] { askForHint(); })) {
    chapter_->setObjectName("chapter");
    for (std::size_t index = 0; index < course_.chapters.size(); ++index)
        chapter_->addItem({});
    chapter_->setVisible(chapter_->count() > 1);
    list_->setObjectName("exercises");
    styleAsCard(*list_);
    list_->setEditTriggers(QTableWidget::NoEditTriggers);
    list_->setSelectionBehavior(QTableWidget::SelectRows);
    list_->horizontalHeader()->hide();
    list_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->setColumnWidth(1, 2 * fontMetrics().height());
    panel().addWidget(chapter_);
    panel().addWidget(list_, 1);
    addRow({restart_, solution_});
    addBackButton();

    replyDelay_.setSingleShot(true);
    connect(&replyDelay_, &QTimer::timeout, this, [this] {
        play(response_.defence);
        enter(Stage::UnderWay);
    });
    // It opens where the player left off.
    for (const Course::Chapter& chapter : course_.chapters) {
        exercises_ = chapter.exercises();
        if (firstToDo(0) < exercises_.size()) {
            chapter_->setCurrentIndex(static_cast<int>(&chapter - course_.chapters.data()));
            break;
        }
    }
    connect(chapter_, &QComboBox::currentIndexChanged, this, &ExercisePage::openChapter);
    connect(list_, &QTableWidget::currentCellChanged, this, [this](int row) {
        if (row >= 0 && std::cmp_not_equal(row, index_))
            set(row);
    });
    connect(list_, &QTableWidget::cellClicked, this, [this] { setFocus(); });
    openChapter();
    ExercisePage::refresh();
}

bool ExercisePage::isDone(const pente::Exercise& exercise) const {
    return progressStore_.list(course_.progress).contains(QString::fromStdString(exercise.id));
}

std::size_t ExercisePage::firstToDo(std::size_t from) const {
    while (from < exercises_.size() && isDone(exercises_[from]))
        ++from;
    return from;
}

void ExercisePage::openChapter() {
    exercises_ = course_.chapters.at(chapter_->currentIndex()).exercises();
    listExercises();
    set(firstToDo(0) < exercises_.size() ? firstToDo(0) : 0);
}

void ExercisePage::listExercises() {
    const QSignalBlocker quiet(list_);
    list_->setRowCount(static_cast<int>(exercises_.size()));
    for (int row = 0; row < list_->rowCount(); ++row) {
        list_->setItem(row, 0, new QTableWidgetItem(translated(exercises_[row].title)));
        list_->setItem(row, 1, new QTableWidgetItem(isDone(exercises_[row]) ? "✓" : ""));
    }
}

void ExercisePage::set(std::size_t index) {
    checkTask_.cancel();
    hintTask_.cancel();
    replyDelay_.stop();
    index_ = index;
    list_->selectRow(static_cast<int>(index));
    setTree(exercises_.empty() ? *GameTree::start(tree().kind()) : exercise().tree);
    movesNeeded_ = {0, exercises_.empty() ? 0 : exercise().winsIn};
    enter(exercises_.empty() ? Stage::Empty : Stage::Set);
}

void ExercisePage::goOn() {
    setFocus();
    if (index_ + 1 < exercises_.size())
        set(firstToDo(index_ + 1) < exercises_.size() ? firstToDo(index_ + 1) : index_ + 1);
    else if (chapter_->currentIndex() + 1 < chapter_->count())
        chapter_->setCurrentIndex(chapter_->currentIndex() + 1);
    else
        emit backRequested();
}

void ExercisePage::choose(Cell point) {
    if (stage_ == Stage::Wrong) {
        const bool onlyLiftsTheStone = point == state().moves.back();
        tryAgain();
        if (onlyLiftsTheStone)
            return;
    }
    if (stage_ == Stage::Solved) {
        goOn();
        return;
    }
    if (stage_ == Stage::Empty || stage_ == Stage::Checking)
        return;

    if (!play(point))
        return;
    hintTask_.cancel();
    checkTask_.start([set = exercise(), after = state()](
                         const std::stop_token& stop) { return respond(set, after, stop); },
                     [this](const pente::Response& response) { takeResponse(response); });
    enter(Stage::Checking);
}

void ExercisePage::takeResponse(const pente::Response& response) {
    response_ = response;
    if (response.kind == pente::Response::Kind::GoesOn) {
        movesNeeded_ = {movesNeeded_.second, response.movesLeft};
        replyDelay_.start(animationsEnabled() ? 450 : 150);
        return;
    }
    if (response.kind == pente::Response::Kind::Wrong) {
        enter(Stage::Wrong);
        return;
    }
    progressStore_.add(course_.progress, QString::fromStdString(exercise().id));
    SoundPlayer::shared().play(winSound());
    listExercises();
    enter(Stage::Solved);
}

void ExercisePage::tryAgain() {
    setFocus();
    goTo(tree().currentNode().parent);
    enter(Stage::Set);
}

void ExercisePage::askForHint() {
    if (!solution_->isEnabled())
        return;
    if (stage_ == Stage::Wrong)
        tryAgain();
    hintTask_.start(
        [set = exercise(), now = state()](const std::stop_token& stop) {
            return solutionOf(set, now, stop);
        },
        [this](const std::optional<Cell>& move) {
            if (!move) {
                showPrompt({{},
                            tr("The coach has lost track of the win. Start again."),
                            PromptBar::Tone::Refusal});
                return;
            }
            board().setMarks({adviceOn(*move, state().toMove)});
            showPrompt({tr("Hint: %1").arg(board().nameOf(*move)),
                        translated(lines::describeMove(state(), *move)), PromptBar::Tone::Banner});
        });
}

void ExercisePage::enter(Stage stage) {
    stage_ = stage;
    board().setPlayable(stage == Stage::Set || stage == Stage::UnderWay);
    restart_->setEnabled(stage != Stage::Empty);
    solution_->setEnabled(stage == Stage::Set || stage == Stage::UnderWay || stage == Stage::Wrong);
    showPrompt(prompt());
}

PromptBar::Prompt ExercisePage::prompt() {
    switch (stage_) {
    case Stage::Empty:
        return {tr("Nothing yet"),
                tr("Review your games: the wins that you missed will come here.")};
    case Stage::Checking:
        return {translated(exercise().title), tr("Checking…")};
    case Stage::UnderWay:
        return {movesNeeded_.first > 0 && movesNeeded_.second >= movesNeeded_.first
                    ? tr("It wins, more slowly")
                    : tr("Right"),
                tr("The opponent replies %1. Now win in %2.")
                    .arg(board().nameOf(response_.defence))
                    .arg(translated(countOfMoves(response_.movesLeft)))};
    case Stage::Wrong:
        return {tr("Not quite"),
                exercise().isMet ? translated(exercise().task)
                                 : tr("The coach finds no forced win after that move."),
                PromptBar::Tone::Refusal,
                {{{tr("Try again"), [this] { tryAgain(); }}}}};
    case Stage::Solved:
        return {tr("Well done!"),
                translated(exercise().praise),
                PromptBar::Tone::Victory,
                {{{tr("Continue"), [this] { goOn(); }}}}};
    default:
        return {translated(exercise().title), translated(exercise().task)};
    }
}

void ExercisePage::refresh() {
    for (int index = 0; index < chapter_->count(); ++index)
        chapter_->setItemText(index, translated(course_.chapters.at(index).name));
    chapter_->setAccessibleName(tr("Grade"));
    list_->setAccessibleName(tr("Exercises"));
    restart_->setText(tr("Start again"));
    solution_->setText(tr("Hint"));
    listExercises();
    refreshBoard();
    promptBar().setPrompt(prompt());
}

} // namespace quadrille::ui
