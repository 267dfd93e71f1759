#include "ui/lines/training/exercise_page.h"

#include "core/game/review.h"
#include "core/lines/coach/threats.h"
#include "core/lines/coach/variations.h"
#include "ui/lines/stone_board.h"
#include "ui/sound/sound_player.h"
#include "ui/text/wording.h"
#include "ui/theme/style_variant.h"
#include "ui/theme/theme.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace quadrille::ui {

ExercisePage::ExercisePage(GameTree empty, StoneBoard* board, std::unique_ptr<Course> course)
    : BoardPage(std::move(empty), board), course_(std::move(course)), choices_(new QComboBox(this)),
      status_(plainLabel("status", this)), restart_(createButton("restart", [this] { restart(); })),
      solution_(createButton("solution", [this] { askForHint(); })),
      skip_(createButton("skip", [this] { setNext(); })) {
    choices_->setObjectName("choices");
    setStyleVariant(*status_, StyleVariant::AccentCard);
    status_->setMargin(8);
    panel().insertWidget(0, choices_);
    panel().insertWidget(1, status_);
    panel().addStretch(1);
    addRow({solution_, skip_});
    addRow({restart_});
    addBackButton();

    replyDelay_.setSingleShot(true);
    connect(&replyDelay_, &QTimer::timeout, this, [this] {
        play(response_.defence);
        enter(Stage::UnderWay);
    });
    connect(choices_, &QComboBox::activated, this, [this](int index) {
        course_->choose(index);
        setNext();
    });
    setNext();
    ExercisePage::refresh();
}

void ExercisePage::setNext() {
    setFocus();
    exercise_ = course_->next();
    firstAttempt_.reset();
    restart();
}

void ExercisePage::restart() {
    checkTask_.cancel();
    hintTask_.cancel();
    replyDelay_.stop();
    board().setViewer(exercise_ ? std::optional(exercise_->start().toMove) : std::nullopt);
    dressBoard();
    setTree(exercise_ ? exercise_->tree : tree());
    movesNeeded_ = {0, exercise_ ? exercise_->winsIn : 0};
    enter(exercise_ ? Stage::Set : Stage::Empty);
}

void ExercisePage::dressBoard() {
    side_ = board().dressFor(exercise_ ? exercise_->start() : state());
}

void ExercisePage::choose(Cell point) {
    if (stage_ == Stage::Wrong) {
        const bool onlyLiftsTheStone = point == state().moves.back();
        tryAgain();
        if (onlyLiftsTheStone)
            return;
    }
    if (stage_ == Stage::Solved) {
        setNext();
        return;
    }
    if (stage_ == Stage::Empty || stage_ == Stage::Checking || !play(point))
        return;
    hintTask_.cancel();
    checkTask_.start([set = *exercise_, after = state()](
                         const std::stop_token& stop) { return respond(set, after, stop); },
                     [this](const lines::Response& response) { takeResponse(response); });
    enter(Stage::Checking);
}

void ExercisePage::takeResponse(const lines::Response& response) {
    response_ = response;
    if (response.kind == lines::Response::Kind::GoesOn) {
        movesNeeded_ = {movesNeeded_.second, response.movesLeft};
        replyDelay_.start(animationsEnabled() ? 450 : 150);
    } else if (response.kind == lines::Response::Kind::Wrong) {
        recordAttempt(false);
        board().setMarks(marksOf(state(), response.refutation));
        enter(Stage::Wrong);
    } else {
        recordAttempt(true);
        course_->recordCompletion();
        SoundPlayer::shared().play(winSound());
        enter(Stage::Solved);
    }
}

void ExercisePage::recordAttempt(bool isSolved) {
    if (!firstAttempt_)
        course_->recordFirstAttempt(firstAttempt_.emplace(isSolved));
}

std::optional<GameTree> ExercisePage::takeForAnalysis() {
    recordAttempt(false);
    showCourse();
    return tree();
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
        [set = *exercise_, now = state()](const std::stop_token& stop) {
            return solutionOf(set, now, stop);
        },
        [this](const std::optional<Cell>& move) {
            if (!move) {
                showPrompt({{},
                            tr("The coach has lost track of the win. Start again."),
                            PromptBar::Tone::Refusal});
                return;
            }
            recordAttempt(false);
            showCourse();
            board().setMarks({adviceOn(*move, state().toMove)});
            showPrompt({tr("Hint: %1").arg(board().nameOf(*move)),
                        translated(lines::describeMove(state(), *move)), PromptBar::Tone::Banner});
        });
}

void ExercisePage::enter(Stage stage) {
    stage_ = stage;
    board().setPlayable(stage == Stage::Set || stage == Stage::UnderWay);
    restart_->setEnabled(stage != Stage::Empty);
    skip_->setEnabled(stage != Stage::Empty);
    solution_->setEnabled(stage == Stage::Set || stage == Stage::UnderWay || stage == Stage::Wrong);
    showCourse();
    showPrompt(prompt());
    emit commandsChanged();
}

void ExercisePage::showCourse() {
    choices_->clear();
    choices_->addItems(course_->choices());
    choices_->setCurrentIndex(course_->choice());
    choices_->setVisible(choices_->count() > 0);
    status_->setText(course_->status());
    status_->setVisible(!status_->text().isEmpty());
}

PromptBar::Prompt ExercisePage::prompt() {
    switch (stage_) {
    case Stage::Empty:
        return course_->farewell();
    case Stage::Checking:
        return {translated(exercise_->title), tr("Checking…")};
    case Stage::UnderWay:
        return {movesNeeded_.first > 0 && movesNeeded_.second >= movesNeeded_.first
                    ? tr("It wins, more slowly")
                    : tr("Right"),
                tr("The opponent replies %1. Now win in %2.")
                    .arg(board().nameOf(response_.defence),
                         translated(countOfMoves(response_.movesLeft)))};
    case Stage::Wrong:
        return {tr("Not quite"),
                translated(response_.reason),
                PromptBar::Tone::Refusal,
                {{{tr("Try again"), [this] { tryAgain(); }}}}};
    case Stage::Solved: {
        const PromptBar::Action goOn{tr("Continue"), [this] { setNext(); }};
        if (firstAttempt_ == true || !course_->countsFirstAttempts())
            return {tr("Well done!"),
                    exercise_->goal == lines::Exercise::Goal::Improve && winner(tree().outcome())
                        ? tr("That wins the game.")
                        : translated(exercise_->praise),
                    PromptBar::Tone::Victory,
                    {goOn}};
        return {tr("That is it"),
                tr("Only a first attempt counts, so this one will come back."),
                PromptBar::Tone::Banner,
                {goOn}};
    }
    default:
        return {translated(exercise_->title), side_ + ' ' + translated(exercise_->task)};
    }
}

void ExercisePage::refresh() {
    choices_->setAccessibleName(tr("Exercises"));
    restart_->setText(tr("Start again"));
    solution_->setText(tr("Hint"));
    skip_->setText(tr("Next"));
    showCourse();
    dressBoard();
    refreshBoard();
    promptBar().setPrompt(prompt());
}

} // namespace quadrille::ui
