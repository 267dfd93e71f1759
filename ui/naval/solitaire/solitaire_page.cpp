#include "ui/naval/solitaire/solitaire_page.h"

#include "core/base/strings.h"
#include "core/naval/notation.h"
#include "core/naval/solitaire/deductions.h"
#include "core/naval/solitaire/solver.h"
#include "ui/naval/solitaire/fleet_list.h"
#include "ui/sound/sound_player.h"
#include "ui/text/wording.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QPushButton>

// A draft is four fields: the key, the hints so far, the ship cells and the water cells.

namespace quadrille::ui {

using namespace naval::solitaire;

std::string keyOf(const Recipe& recipe) {
    return join(
        {std::to_string(recipe.size), std::to_string(recipe.grade), std::to_string(recipe.seed)},
        " ");
}

Recipe recipeOf(const std::string& key) {
    const QString text = QString::fromStdString(key);
    return {std::clamp(text.section(' ', 0, 0).toInt(), smallestSize, largestSize),
            std::clamp(text.section(' ', 1, 1).toInt(), 1, hardestGrade),
            text.section(' ', 2).toULongLong()};
}

std::string keyInDraft(const QString& draft) {
    return draft.section('/', 0, 0).toStdString();
}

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
        beginStroke(cell, markOn(cell) == Mark::Ship ? Mark::Open : Mark::Ship);
    });
    connect(board, &SolitaireBoard::draggedTo, this, &SolitairePage::continueStroke);
    connect(board, &BoardWidget::misnamed, this, [this](const QString& name) {
        refuse(translated(phrase("Rules", "\"%1\" is not on the board.").with(name.toStdString())));
    });
    setNext();
}

void SolitairePage::begin(bool fromTheStart) {
    if (fromTheStart && task_) {
        addStep();
        sheets_.back() = blankSheet(task_->puzzle);
        onSheetChanged();
        return;
    }
    hintTask_.cancel();
    task_.reset();
    advice_.reset();
    sheets_ = {{}};
    step_ = 0;
    makeTask_.start(
        [recipe = recipeOf(item()->key)](const std::stop_token& stop) -> std::optional<Task> {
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
    const QString draft = course().learner().progress().draftOf(item()->id);
    if (keyInDraft(draft) == item()->key) {
        const auto cellsIn = [&](int field) {
            const auto cells = naval::parseSalvo(task_->puzzle.size(),
                                                 draft.section('/', field, field).toStdString());
            return cells ? Area(*cells) : Area();
        };
        put(cellsIn(2), Mark::Ship);
        put(cellsIn(3), Mark::Water);
        restoreSlips(draft.section('/', 1, 1).toInt());
    }
    refreshStage();
    showState();
}

void SolitairePage::saveDraft() {
    const std::string text =
        join({item()->key, std::to_string(slips()), naval::formatSalvo(sheet().ships.cells()),
              naval::formatSalvo(sheet().water.cells())},
             "/");
    course().learner().edit([&](Progress& progress) {
        progress.setDraft(item()->id, isOver() ? QString() : QString::fromStdString(text));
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
    if (const auto total = board_->totalAt(cell); total && offersHint())
        fillWithWater(*total);
    else
        beginStroke(cell, following.at(static_cast<std::size_t>(markOn(cell))));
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

void SolitairePage::beginStroke(Cell cell, Mark mark) {
    stroke_.reset();
    if (!offersHint() || !task_->clues.sea.contains(cell))
        return;
    if (const Sheet given = blankSheet(task_->puzzle); given.marked().contains(cell)) {
        stroke_ = given.ships.contains(cell) ? Mark::Ship : Mark::Water;
        isStrokeNew_ = true;
        refuse(tr("%1 is given, and stays as it is.").arg(board_->nameOf(cell)));
        return;
    }
    stroke_ = mark;
    isStrokeNew_ = false;
    addStep();
    put(Area(cell), mark);
    onSheetChanged();
}

// A drag clears whatever it meets, but marks only open cells.
void SolitairePage::continueStroke(Cell cell) {
    if (!stroke_ || isOver() || (stroke_ == Mark::Open) == (markOn(cell) == Mark::Open))
        return;
    if (std::exchange(isStrokeNew_, false))
        addStep();
    put(Area(cell), *stroke_);
    onSheetChanged();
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

void SolitairePage::onSheetChanged() {
    hintTask_.cancel();
    const SolitaireBoard::Content before = board_->content();
    // A hint stays until all its cells are as they should be.
    if (advice_) {
        const Area wrong = (sheet().ships - task_->solution) | (sheet().water & task_->solution);
        advice_->cells &=
            advice_->isAboutErrors ? wrong : wrong | (task_->clues.sea - sheet().marked());
        if (advice_->cells.isEmpty())
            advice_.reset();
    }
    if (sheet().ships == task_->solution) {
        put(task_->clues.sea - task_->solution, Mark::Water);
        advice_.reset();
        finish(mostStars, phrase("Solitaire", "Solved!"),
               phrase("Solitaire", "You have found the whole fleet."));
    }
    refreshStage();
    saveDraft();
    if (isOver())
        return;
    if (wholeShipsOf(board_->content()).size() > wholeShipsOf(before).size() &&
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
    tips_->setText(QStringList{
        tr("Click once for water, and twice for ship. Drag to mark several."),
        tr("Click a pale number to fill its line with water."),
        tr("Dark pieces are given: a square is the middle of a ship, and a point its end.")}
                       .join("\n\n"));
    undo_->setText(tr("Undo"));
    undo_->setEnabled(canUndo());
    board_->setAccessibleName(tr("Battleship solitaire"));
    board_->setPlayable(offersHint());
    if (!task_)
        return;
    board_->setContent({task_->puzzle, sheet(), plainConflicts(task_->clues, sheet()), advice_});
    fleet_->setShips(task_->puzzle.fleet, wholeShipsOf(board_->content()));
}

} // namespace quadrille::ui
