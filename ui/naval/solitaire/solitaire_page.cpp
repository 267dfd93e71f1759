#include "ui/naval/solitaire/solitaire_page.h"

#include "core/naval/solitaire/solver.h"
#include "ui/naval/solitaire/fleet_list.h"
#include "ui/sound/sound_player.h"
#include "ui/text/wording.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QPushButton>

namespace quadrille::ui {

using namespace naval::solitaire;

SolitairePage::SolitairePage(std::unique_ptr<Course> course)
    : SolitairePage(new SolitaireBoard(nullptr), std::move(course)) {}

SolitairePage::SolitairePage(SolitaireBoard* board, std::unique_ptr<Course> course)
    : CoursePage(board, std::move(course)), board_(board), fleet_(new FleetList(this)),
      tips_(mutedLabel(this)), undo_(createButton("undo", [this] { undo(); })) {
    details().addWidget(fleet_);
    details().addWidget(tips_);
    panel().insertWidget(1, undo_);
    followPanelWithTabKey();
    connect(board, &BoardWidget::activated, this, &SolitairePage::activate);
    connect(board, &SolitaireBoard::shipRequested, this, [this](Cell cell) {
        beginStroke(cell, markOn(cell) == Mark::Ship ? Mark::Open : Mark::Ship, Mark::Ship);
    });
    connect(board, &SolitaireBoard::draggedTo, this, &SolitairePage::continueStroke);
    connect(board, &SolitaireBoard::released, this, &SolitairePage::endStroke);
    connect(board, &BoardWidget::misnamed, this, [this](const QString& name) {
        refuse(translated(phrase("Rules", "\"%1\" is not on the board.").with(name.toStdString())));
    });
    setNext();
}

void SolitairePage::begin(bool fromTheStart) {
    stroke_.reset();
    if (fromTheStart && task_) {
        // Undo brings back the marks of an unfinished puzzle, but not a solution.
        if (sheet().ships == task_->solution)
            forgetSteps();
        else
            addStep();
        sheets_.back() = blankSheet(task_->puzzle);
        onSheetChanged();
        return;
    }
    hintTask_.cancel();
    task_.reset();
    advice_.reset();
    forgetSteps();
    makeTask_.start(
        [recipe = *parseRecipe(item()->key)](const std::stop_token& stop) -> std::optional<Task> {
            const auto puzzle = generate(recipe, stop);
            const auto solutions = puzzle ? solve(*puzzle, stop) : std::vector<Area>();
            if (solutions.empty())
                return std::nullopt;
            return Task{*puzzle, Clues(*puzzle), solutions.front()};
        },
        [this](std::optional<Task> task) {
            task_ = std::move(task);
            resume();
        });
    refreshStage();
}

void SolitairePage::resume() {
    sheets_ = {blankSheet(task_->puzzle)};
    using naval::solitaire::Draft;
    if (const auto draft =
            Draft::parse(course().learner().progress().draftOf(item()->id).toStdString());
        draft && draft->recipe == parseRecipe(item()->key)) {
        put(draft->sheet.ships, Mark::Ship);
        put(draft->sheet.water, Mark::Water);
        restoreSlips(draft->hints);
    }
    refreshStage();
    showState();
}

void SolitairePage::saveDraft() {
    const naval::solitaire::Draft draft{*parseRecipe(item()->key), slips(), sheet()};
    course().learner().edit([&](Progress& progress) {
        progress.setDraft(item()->id,
                          isOver() ? QString() : QString::fromStdString(draft.format()));
    });
}

SolitairePage::Mark SolitairePage::markOn(Cell cell) const {
    if (sheet().ships.contains(cell))
        return Mark::Ship;
    return sheet().water.contains(cell) ? Mark::Water : Mark::Open;
}

void SolitairePage::activate(Cell cell) {
    constexpr std::array following{Mark::Water, Mark::Ship, Mark::Open};
    stroke_.reset();
    if (const auto total = board_->totalAt(cell); total && isEditable())
        fillWithWater(*total);
    else
        beginStroke(cell, following.at(static_cast<std::size_t>(markOn(cell))),
                    markOn(cell) == Mark::Ship ? Mark::Ship : Mark::Water);
}

void SolitairePage::fillWithWater(int total) {
    const auto& [cells, wanted] = task_->clues.totals.at(total);
    if (const int missing = wanted - (cells & sheet().ships).count(); missing > 0) {
        refuse(translated(
            phrase("Solitaire", "First find %n more ship cell(s) in %1.", nullptr, missing)
                .with(nameOfLine(total, task_->clues))));
    } else if (!cells.liesIn(sheet().marked())) {
        addStep();
        put(cells - sheet().ships, Mark::Water);
        onSheetChanged();
    }
}

void SolitairePage::beginStroke(Cell cell, Mark mark, Mark spread) {
    stroke_.reset();
    if (!isEditable() || !task_->clues.sea.contains(cell))
        return;
    if (blankSheet(task_->puzzle).marked().contains(cell)) {
        stroke_ = Stroke{cell, markOn(cell)};
        refuse(tr("%1 is given, and stays as it is.").arg(board_->nameOf(cell)));
    } else {
        addStep();
        put(Area(cell), mark);
        onSheetChanged();
        stroke_ = Stroke{cell, spread, true};
    }
    // A key has no drag, and no release to end one.
    if (!board_->isPressed())
        stroke_.reset();
}

// Its first cell takes the mark that it spreads, and of the others only the open ones do.
void SolitairePage::continueStroke(Cell cell) {
    if (!stroke_ || !isEditable())
        return;
    if (!std::exchange(stroke_->hasStep, true))
        addStep();
    put(Area(stroke_->first) | (Area(cell) - sheet().marked()), stroke_->mark);
    onSheetChanged();
}

void SolitairePage::endStroke() {
    if (std::exchange(stroke_, std::nullopt))
        saveDraft();
}

void SolitairePage::forgetSteps() {
    sheets_ = {{}};
    step_ = 0;
}

void SolitairePage::addStep() {
    sheets_.resize(++step_);
    sheets_.push_back(sheets_.back());
}

void SolitairePage::put(const Area& cells, Mark mark) {
    const Area free = (cells & task_->clues.sea) - blankSheet(task_->puzzle).marked();
    Sheet& changed = sheets_.at(step_);
    changed.ships = mark == Mark::Ship ? changed.ships | free : changed.ships - free;
    changed.water = mark == Mark::Water ? changed.water | free : changed.water - free;
}

void SolitairePage::undo() {
    if (canUndo()) {
        --step_;
        onSheetChanged();
    }
}

void SolitairePage::redo() {
    if (canRedo()) {
        ++step_;
        onSheetChanged();
    }
}

// A hint stays until all its cells are as they should be, or until a mark that it rests on goes.
void SolitairePage::followAdvice() {
    if (!advice_)
        return;
    const Area wrong = (sheet().ships - task_->solution) | (sheet().water & task_->solution);
    advice_->cells &=
        advice_->isAboutErrors ? wrong : wrong | (task_->clues.sea - sheet().marked());
    const bool stillHolds = advice_->isAboutErrors || (advisedOn_.ships.liesIn(sheet().ships) &&
                                                       advisedOn_.water.liesIn(sheet().water));
    if (advice_->cells.isEmpty() || !stillHolds)
        advice_.reset();
}

void SolitairePage::onSheetChanged() {
    hintTask_.cancel();
    const SolitaireBoard::Content before = board_->content();
    followAdvice();
    if (sheet().ships == task_->solution) {
        put(task_->clues.sea - task_->solution, Mark::Water);
        advice_.reset();
        finish({mostStars, phrase("Solitaire", "Solved!"),
                phrase("Solitaire", "You have found the whole fleet.")});
    }
    refreshStage();
    if (!stroke_)
        saveDraft();
    if (isOver())
        return;
    if (board_->content().wholeShips().size() > before.wholeShips().size() &&
        board_->content().conflicts.empty())
        SoundPlayer::shared().play(newsSound(true));
    showState();
}

void SolitairePage::askForHint() {
    if (!offersHint() || advice_)
        return;
    hintTask_.start(
        [task = *task_, now = sheet()](const std::stop_token&) {
            return adviceFor(task.clues, now, task.solution);
        },
        [this](Advice advice) {
            advice_ = std::move(advice);
            advisedOn_ = sheet();
            noteSlip();
            saveDraft();
            refreshStage();
            showState();
        });
}

PromptBar::Prompt SolitairePage::prompt() {
    if (!task_)
        return {tr("Drawing the chart…")};
    if (advice_)
        return {tr("Hint"), translated(advice_->words), PromptBar::Tone::Banner};
    if (const std::vector<Conflict>& conflicts = board_->content().conflicts; !conflicts.empty())
        return {
            {}, translated(describe(conflicts.front(), task_->clues)), PromptBar::Tone::Refusal};
    return {tr("Find the fleet"), tr("Each number counts the ship cells in its row or column. "
                                     "Ships never touch, not even at a corner.")};
}

void SolitairePage::refreshStage() {
    tips_->setText(QStringList{tr("Click for water, and again for ship. A right click is ship at "
                                  "once. Drag to mark several."),
                               tr("Click a pale number to fill its line with water."),
                               tr("Cells with a folded corner are given. A square is the middle of "
                                  "a ship, and a point its end.")}
                       .join("\n\n"));
    undo_->setText(tr("Undo"));
    undo_->setEnabled(canUndo());
    board_->setAccessibleName(tr("Battleship solitaire"));
    board_->setPlayable(isEditable());
    if (!task_)
        return;
    board_->setContent({task_->puzzle, sheet(), plainConflicts(task_->clues, sheet()), advice_});
    fleet_->setShips(task_->puzzle.fleet, board_->content().wholeShips());
}

} // namespace quadrille::ui
