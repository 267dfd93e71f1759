#include "ui/morpion/solitaire/sheet_page.h"

#include "core/base/random.h"
#include "core/morpion/solitaire/search.h"
#include "ui/morpion/solitaire/score_scale.h"
#include "ui/morpion/solitaire/sheet_board.h"
#include "ui/morpion/sounds.h"
#include "ui/sound/sound_player.h"
#include "ui/text/wording.h"
#include "ui/widgets/trophy_art.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSlider>

namespace quadrille::ui {

SheetPage::SheetPage(SheetFolder folder) : SheetPage(new SheetBoard(nullptr), std::move(folder)) {}

SheetPage::SheetPage(SheetBoard* board, SheetFolder folder)
    : Page(board), folder_(std::move(folder)), board_(board),
      scale_(new ScoreScale(folder_.lines(), this)), slider_(new QSlider(Qt::Horizontal, this)),
      showsPossible_(new QCheckBox(this)), sheets_(new QComboBox(this)),
      undo_(createButton("undo", [this] { undo(); })),
      redo_(createButton("redo", [this] { redo(); })),
      hint_(createButton("hint", [this] { askForHint(); })),
      finish_(createButton("finish", [this] { search(Wish::Finish); })),
      newSheet_(createButton("newSheet", [this] {
          hasHadAHint_ = false;
          open({});
      })) {
    slider_->setObjectName("moves");
    sheets_->setObjectName("sheets");
    showsPossible_->setObjectName("showsPossible");
    showsPossible_->setChecked(folder_.showsPossibleMoves());
    board->setShowsPossible(showsPossible_->isChecked());
    board->setPlayable(true);
    panel().addWidget(scale_, 10);
    for (QWidget* widget : std::initializer_list<QWidget*>{sheets_, slider_, showsPossible_})
        panel().addWidget(widget);
    panel().addStretch(1);
    addRow({undo_, redo_});
    addRow({hint_, finish_});
    addBackButton()->insertWidget(0, newSheet_);
    followPanelWithTabKey();

    connect(board, &SheetBoard::moveChosen, this, &SheetPage::play);
    connect(board, &SheetBoard::refused, this, &SheetPage::refuse);
    connect(board, &BoardWidget::misnamed, this, [this](const QString& name) {
        refuse(translated(phrase("Rules", "\"%1\" is not on the board.").with(name.toStdString())));
    });
    connect(board, &SheetBoard::choiceChanged, this, [this](const QString& spoken) {
        promptBar().setPrompt(prompt());
        announce(spoken);
    });
    connect(slider_, &QSlider::valueChanged, this, [this](int count) { browseBy(count - shown_); });
    connect(showsPossible_, &QCheckBox::clicked, this, [this](bool shows) {
        folder_.setShowsPossibleMoves(shows);
        board_->setShowsPossible(shows);
        refresh();
    });
    connect(sheets_, &QComboBox::activated, this, [this](int row) { open(listed_.at(row)); });
    open(folder_.sheetIn(Slot::Latest));
}

QImage SheetPage::picture() const {
    return board_->picture();
}

void SheetPage::open(Attempt attempt) {
    attempt_ = std::move(attempt);
    plan_.clear();
    listSheets();
    showMoves(static_cast<int>(attempt_.moves.size()));
    announce(promptBar().prompt().spoken());
}

void SheetPage::showMoves(int count, bool animated) {
    search_.cancel();
    shown_ = count;
    showsHint_ = isNewBest_ = false;
    board_->setSheet(
        morpion::solitaire::Sheet(folder_.lines(), std::span(attempt_.moves).first(count)),
        attempt_.moves);
    board_->animate(animated);
    SheetPage::refresh();
}

void SheetPage::browseBy(int steps) {
    const auto count = static_cast<int>(
        std::clamp<std::ptrdiff_t>(std::ptrdiff_t{shown_} + steps, 0, std::ssize(attempt_.moves)));
    if (count == shown_)
        return;
    showMoves(count, steps == 1);
    announce(scale_->accessibleName());
}

void SheetPage::goOn(Moves moves, bool isHelp) {
    const int record = folder_.bestScore();
    if (const Attempt latest = folder_.sheetIn(Slot::Latest);
        (isHelp || latest != attempt_) && !latest.moves.empty() && !folder_.isFinished(latest))
        folder_.put(Slot::SetAside, latest);
    attempt_ = {std::move(moves), attempt_.isHelped || isHelp || hasHadAHint_};
    hasHadAHint_ = false;
    folder_.put(Slot::Latest, attempt_);
    const bool isFinished = folder_.isFinished(attempt_);
    if (isFinished)
        folder_.add(attempt_);
    listSheets();
    showMoves(static_cast<int>(attempt_.moves.size()), true);
    isNewBest_ = isFinished && !attempt_.isHelped && shown_ > record;
    promptBar().setPrompt(prompt());
    SoundPlayer::shared().play(isNewBest_ ? fanfareSound() : crossSound());
    announce(isFinished ? promptBar().prompt().spoken() : scale_->accessibleName());
}

// The move that was undone is redone, which keeps those after it.
void SheetPage::play(morpion::solitaire::Move move) {
    if (canRedo() && attempt_.moves.at(shown_) == move) {
        redo();
        return;
    }
    Moves moves = board_->sheet().played();
    moves.push_back(move);
    goOn(std::move(moves), false);
}

bool SheetPage::offersHint() const {
    return !board_->sheet().possible().empty() && !search_.isRunning();
}

void SheetPage::search(Wish wish) {
    if (!offersHint())
        return;
    const Moves& played = board_->sheet().played();
    if (plan_.size() < played.size() || !std::equal(played.begin(), played.end(), plan_.begin()))
        plan_.clear();
    // Someone who follows one hint after another is not kept waiting for each.
    const std::int64_t forAHint = plan_.empty() ? 80'000 : 10'000;
    const std::int64_t games = wish == Wish::Finish ? 250'000 : forAHint;
    if (attempt_.moves.size() > plan_.size() && folder_.isFinished(attempt_))
        plan_ = attempt_.moves;
    search_.start(
        [sheet = board_->sheet(), games](const std::stop_token& stop) {
            const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(5);
            return longestGame(sheet, {games, deadline, stop}, Random::freshSeed());
        },
        [this, wish](Moves found) {
            if (found.size() > plan_.size())
                plan_ = std::move(found);
            grant(wish);
        });
    refresh();
}

void SheetPage::grant(Wish wish) {
    if (wish == Wish::Finish) {
        goOn(plan_, true);
        return;
    }
    // A finished game stays as it was played.
    hasHadAHint_ = attempt_ != folder_.sheetIn(Slot::Latest) || attempt_.moves.empty() ||
                   folder_.isFinished(attempt_);
    if (!hasHadAHint_) {
        attempt_.isHelped = true;
        folder_.put(Slot::Latest, attempt_);
    }
    showsHint_ = true;
    listSheets();
    refresh();
    announce(promptBar().prompt().spoken());
}

PromptBar::Prompt SheetPage::prompt() {
    const morpion::solitaire::Sheet& sheet = board_->sheet();
    if (search_.isRunning())
        return {tr("The computer is searching…")};
    if (board_->isChoosing())
        return {tr("Which line?"),
                tr("Point at the one that you want, and click. Or use the arrows and Return."),
                PromptBar::Tone::Banner};
    if (showsHint_)
        return {tr("Hint: %1").arg(board_->nameOf(board_->cellOf(plan_.at(shown_).point()))),
                tr("Draw the line %1. The computer has found a way from there to %n move(s).",
                   nullptr, static_cast<int>(plan_.size()))
                    .arg(board_->nameOfLine(plan_.at(shown_))),
                PromptBar::Tone::Banner};
    const QString ending = attempt_.isHelped
                               ? tr("No move is left. This sheet had the computer's help.")
                               : tr("No move is left. Go back to any move, and try another way.");
    if (sheet.possible().empty())
        return {.headline = tr("%n move(s)", nullptr, shown_),
                .detail =
                    isNewBest_ ? tr("No move is left. It is your best sheet so far!") : ending,
                .tone = isNewBest_ ? PromptBar::Tone::Victory : PromptBar::Tone::Banner,
                .actions = {{{tr("Save a picture…"), [this] { emit pictureRequested(); }},
                             {},
                             {tr("New sheet"), [this] { newSheet_->click(); }}}},
                .picture = isNewBest_ ? Artwork(paintCup) : Artwork()};
    if (canRedo())
        return {tr("Move %1 of %2").arg(shown_).arg(attempt_.moves.size()),
                tr("You can play on from here.")};
    const QString rule = sheet.lines() == morpion::solitaire::Lines::Touching
                             ? tr("Lines may cross and touch, but not overlap.")
                             : tr("Lines may cross, but two in one direction may not touch.");
    return {tr("Add a point"), tr("It must complete five in a row.") + ' ' + rule};
}

void SheetPage::listSheets() {
    const std::vector<Attempt> best = folder_.best();
    listed_.clear();
    sheets_->clear();
    const auto list = [this](const Attempt& attempt, const QString& pattern) {
        const QString moves = tr("%n move(s)", nullptr, static_cast<int>(attempt.moves.size()));
        sheets_->addItem(pattern.arg(attempt.isHelped ? tr("%1, helped").arg(moves) : moves));
        listed_.push_back(attempt);
    };
    const auto isWorthARow = [&](const Attempt& attempt) {
        return !attempt.moves.empty() && std::ranges::count(best, attempt) == 0;
    };
    if (const Attempt latest = folder_.sheetIn(Slot::Latest); isWorthARow(latest))
        list(latest, folder_.isFinished(latest) ? tr("Latest: %1") : tr("In progress: %1"));
    if (const Attempt setAside = folder_.sheetIn(Slot::SetAside); isWorthARow(setAside))
        list(setAside, tr("Set aside: %1"));
    for (const Attempt& attempt : best)
        list(attempt, "★ %1");
    const auto onShow = std::ranges::find(listed_, attempt_);
    sheets_->setCurrentIndex(onShow == listed_.end() ? -1
                                                     : static_cast<int>(onShow - listed_.begin()));
    sheets_->setEnabled(!listed_.empty());
    sheets_->setAccessibleName(tr("Your sheets"));
    sheets_->setPlaceholderText(sheets_->accessibleName());
}

void SheetPage::refresh() {
    board_->setAccessibleName(tr("Morpion solitaire"));
    board_->setAdvice(showsHint_ ? std::optional(plan_.at(shown_)) : std::nullopt);
    scale_->setScore(shown_);
    {
        const QSignalBlocker quiet(slider_);
        slider_->setRange(0, static_cast<int>(attempt_.moves.size()));
        slider_->setValue(shown_);
    }
    slider_->setEnabled(!attempt_.moves.empty());
    slider_->setAccessibleName(tr("Moves on show"));
    showsPossible_->setText(tr("Show possible moves"));
    const auto dress = [](QPushButton* button, const QString& text, bool isEnabled) {
        button->setText(text);
        button->setEnabled(isEnabled);
    };
    dress(undo_, tr("Undo"), canUndo());
    dress(redo_, tr("Redo"), canRedo());
    dress(hint_, tr("Hint"), offersHint());
    dress(finish_, tr("Finish for me"), offersHint());
    dress(newSheet_, tr("New sheet"), !attempt_.moves.empty() || attempt_.isHelped || hasHadAHint_);
    hint_->setToolTip(tr("The sheet will then count as helped."));
    finish_->setToolTip(tr("The computer shows what was still possible.") + ' ' + hint_->toolTip());
    promptBar().setPrompt(prompt());
    emit commandsChanged();
}

void SheetPage::showEvent(QShowEvent* event) {
    announce(promptBar().prompt().spoken());
    Page::showEvent(event);
}

} // namespace quadrille::ui
