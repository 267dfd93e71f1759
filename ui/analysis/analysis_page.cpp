#include "ui/analysis/analysis_page.h"

#include "core/game/scorekeeper.h"
#include "ui/analysis/engine_panel.h"
#include "ui/analysis/explorer_panel.h"
#include "ui/analysis/notes_panel.h"
#include "ui/analysis/players_strip.h"
#include "ui/analysis/review_panel.h"
#include "ui/analysis/step_controls.h"
#include "ui/analysis/variation_view.h"
#include "ui/pages/opponents.h"
#include "ui/text/wording.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QShortcut>
#include <QTabBar>
#include <QWheelEvent>

namespace quadrille::ui {
namespace {

// In letters.
constexpr int oneColumn = 43;
constexpr int twoColumns = 84;
constexpr const char* samePlayersId = "same players";

} // namespace

AnalysisPage::AnalysisPage(const GameModule& module, GameTree game, Record record,
                           library::LibraryService& library, std::string player)
    : RecordPage(module, record), module_(module), game_(std::move(game)),
      player_(std::move(player)), editor_(std::move(record)),
      players_(new PlayersStrip(scene(), this)), views_(new QTabBar(this)),
      review_(new ReviewPanel(scene(), this)), engine_(new EnginePanel(scene(), this)),
      notes_(new NotesPanel(this)), explorer_(new ExplorerPanel(scene(), library, this)),
      variations_(new VariationView(scene(), this)), steps_(new StepControls(this)),
      more_(createButton("more",
                         [this] { openMenu(more_->mapToGlobal(more_->rect().bottomLeft())); })),
      playOn_(createButton("playOn", [this] { chooseOpponent(); })), columns_(new QVBoxLayout) {
    arrange();
    connectParts();
    showParts();
    AnalysisPage::refresh();
}

void AnalysisPage::arrange() {
    views_->setObjectName("views");
    views_->setDrawBase(false);
    views_->setUsesScrollButtons(false);
    views_->setFocusPolicy(Qt::TabFocus);
    for (int index = 0; index <= static_cast<int>(View::Explorer); ++index)
        views_->addTab({});
    views_->setVisible(tree().kind().hasAnalysis);
    more_->setVisible(tree().kind().hasAnalysis);

    auto* parts = new QWidget(this);
    auto* stacked = new QVBoxLayout(parts);
    stacked->setContentsMargins({});
    stacked->addWidget(review_, 1);
    stacked->addWidget(engine_);
    stacked->addWidget(notes_, 1);
    stacked->addWidget(explorer_, 1);

    auto* tools = new QVBoxLayout;
    tools->addWidget(players_);
    tools->addWidget(views_);
    tools->addWidget(scrollable(parts), 1);
    auto* moves = new QVBoxLayout;
    moves->addWidget(variations_, 1);
    moves->addWidget(steps_);
    columns_->addLayout(tools, 3);
    columns_->addLayout(moves, 1);
    columns_->setSpacing(10);
    panel().addLayout(columns_, 1);
    QBoxLayout* lastRow = addBackButton();
    lastRow->insertWidget(0, playOn_, 1);
    lastRow->insertWidget(0, more_);
    lastRow->setStretch(2, 1);
}

void AnalysisPage::connectParts() {
    connect(views_, &QTabBar::currentChanged, this, [this] {
        if (!views_->hasFocus())
            setFocus();
        showParts();
        change([] {});
    });
    connect(&scene(), &GameScene::moveChosen, this, &AnalysisPage::tryMove);
    connect(&scene(), &GameScene::refused, this, [this](const QString& reason) {
        promptBar().setPrompt({{}, reason, PromptBar::Tone::Refusal});
        announce(reason);
    });
    connect(&scene(), &GameScene::cellPointedAt, this,
            [this](Cell cell) { change([&] { editor_.toggleMark(*notes_->shape(), cell); }); });

    connect(steps_, &StepControls::stepRequested, this,
            [this](int plies) { change([&] { editor_.step(plies); }); });
    connect(variations_, &VariationView::nodeRequested, this, &AnalysisPage::goTo);
    connect(variations_, &VariationView::menuRequested, this, &AnalysisPage::openMenu);
    const auto switchVariation = [this](int direction) {
        change([&] { editor_.switchVariation(direction); });
    };
    connect(variations_, &VariationView::variationRequested, this, switchVariation);
    for (const int direction : {-1, 1}) {
        new QShortcut(Qt::ALT | (direction < 0 ? Qt::Key_Up : Qt::Key_Down), this,
                      [=] { switchVariation(direction); });
        // Text fields, and a board that shows its cursor, keep these keys for themselves.
        auto* step = new QShortcut(direction < 0 ? Qt::Key_Left : Qt::Key_Right, this,
                                   [this, direction] { browseBy(direction); });
        step->setContext(Qt::WidgetWithChildrenShortcut);
        connect(qApp, &QApplication::focusChanged, step,
                [this, step] { step->setEnabled(!views_->hasFocus()); });
    }

    connect(review_, &ReviewPanel::nodeRequested, this, &AnalysisPage::goTo);

    connect(review_, &ReviewPanel::momentRequested, this, [this](NodeId node) {
        goTo(node);
        showsSummary_ = false;
        showsCoachsLine_ = !review_->judgementOf(node)->line.empty();
        showEditor(false, false);
    });
    connect(review_, &ReviewPanel::reviewed, this, [this](const Review& review) {
        showVariations();
        showPrompt();
        announce(promptBar().prompt().spoken());
        emit reviewed(review);
    });

    connect(engine_, &EnginePanel::marksChanged, this, &AnalysisPage::showMarks);
    connect(engine_, &EnginePanel::moveChosen, this, &AnalysisPage::tryMove);
    connect(notes_, &NotesPanel::toolsChanged, this, [this] { change([] {}); });
    connect(notes_, &NotesPanel::commentTyped, this,
            [this](const std::string& comment) { change([&] { editor_.setComment(comment); }); });
    connect(explorer_, &ExplorerPanel::marksChanged, this, &AnalysisPage::showMarks);
    connect(explorer_, &ExplorerPanel::moveChosen, this, &AnalysisPage::tryMove);
    connect(explorer_, &ExplorerPanel::gameChosen, this, &AnalysisPage::gameChosen);
    connect(explorer_, &ExplorerPanel::listRequested, this, &AnalysisPage::listRequested);
    connect(explorer_, &ExplorerPanel::importRequested, this, &AnalysisPage::importRequested);
}

AnalysisPage::View AnalysisPage::view() const {
    return static_cast<View>(views_->currentIndex());
}

void AnalysisPage::showView(View view) {
    if (tree().kind().hasAnalysis)
        views_->setCurrentIndex(static_cast<int>(view));
}

bool AnalysisPage::isLow() const {
    return height() <= 30 * fontMetrics().height();
}

void AnalysisPage::showParts() {
    const bool isWide = columns_->direction() == QBoxLayout::LeftToRight;
    const bool hasRoomForBoth = isWide && height() > 32 * fontMetrics().height();
    // In a low window, the explorer needs the room of the moves.
    variations_->setVisible(view() != View::Explorer || isWide || !isLow());
    columns_->setStretch(0, isWide ? 5 : 3);
    columns_->setStretch(1, isWide ? 4 : static_cast<int>(!variations_->isHidden()));
    review_->setVisible(view() == View::Review);
    notes_->setVisible(view() == View::Analysis);
    explorer_->setVisible(view() == View::Explorer);
    engine_->setVisible(view() == View::Analysis || (view() == View::Explorer && hasRoomForBoth));
}

// The panel takes two columns where that costs the boards little.
void AnalysisPage::resizeEvent(QResizeEvent* event) {
    const auto boardBeside = [this](int letters) {
        return scene().boardWidthIn(size() -
                                    QSize(widthOf(letters) + 42, 3 * fontMetrics().height() + 36));
    };
    const bool isWide = boardBeside(twoColumns) > 0.93 * boardBeside(oneColumn);
    setPanelWidth(isWide ? twoColumns : oneColumn);
    columns_->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    variations_->setCompact(!isWide);
    // In a low window, the names alone are not worth their room.
    players_->setVisible(!isLow() || !scene().tally(Seat::First).isEmpty());
    showParts();
    RecordPage::resizeEvent(event);
}

void AnalysisPage::wheelEvent(QWheelEvent* event) {
    if (!scene().geometry().contains(event->position().toPoint()))
        return;
    wheelAngle_ += event->angleDelta().y();
    if (const int notches = wheelAngle_ / QWheelEvent::DefaultDeltasPerStep; notches != 0)
        browseBy(-notches);
    wheelAngle_ %= QWheelEvent::DefaultDeltasPerStep;
}

void AnalysisPage::offerPractice(std::function<void()> practise) {
    review_->offerPractice(std::move(practise));
}

bool AnalysisPage::showsTheGame() const {
    return tree().moves() == game_.moves() && tree().outcome() == game_.outcome();
}

void AnalysisPage::restoreGame() {
    if (showsTheGame())
        return;
    change([this] { editor_.restore(game_); });
    showsSummary_ = true;
    showPrompt();
}

void AnalysisPage::goTo(NodeId node) {
    steps_->stopAutoplay();
    change([&] { editor_.goTo(node); });
}

void AnalysisPage::browseBy(int plies) {
    steps_->stopAutoplay();
    change([&] { editor_.step(plies); });
}

void AnalysisPage::tryMove(const std::string& move) {
    if (!tree().kind().hasAnalysis) {
        browseBy(1);
        return;
    }
    steps_->stopAutoplay();
    Status played = success;
    change([&] {
        editor_.goTo(shownNode());
        played = editor_.play(move);
    });
    if (!played)
        emit scene().refused(translated(played.error()));
    else if (view() == View::Review && review_->judgementOf(editor_.cursor()) == nullptr)
        showView(View::Analysis);
}

void AnalysisPage::change(const std::function<void()>& action) {
    const int revision = editor_.revision();
    const NodeId before = editor_.cursor();
    action();
    const bool isEdit = editor_.revision() != revision;
    const bool hasMoved = editor_.cursor() != before;
    const bool isNext = hasMoved && editor_.cursor() != NodeId::Root &&
                        editor_.tree().node(editor_.cursor()).parent == before;
    showsSummary_ = showsSummary_ && !hasMoved && !isEdit;
    showsCoachsLine_ = false;
    showEditor(isEdit, isNext);
    if (isNext && !editor_.tree().node(editor_.cursor()).termination)
        playSoundOf(editor_.cursor());
    if (hasMoved)
        announce(promptBar().prompt().spoken());
    if (isEdit) {
        emit edited(editor_.record());
        emit commandsChanged();
    }
}

void AnalysisPage::refresh() {
    const QStringList names{tr("Review"), tr("Analysis"), tr("Explorer")};
    for (int index = 0; index < names.size(); ++index)
        views_->setTabText(index, names[index]);
    more_->setText("⋯");
    more_->setAccessibleName(tr("More commands"));
    more_->setToolTip(more_->accessibleName());
    playOn_->setText(tr("Play on…"));
    playOn_->setToolTip(tr("Start a game from this position"));
    showEditor(true, false);
}

void AnalysisPage::showEditor(bool hasTreeChanged, bool animated) {
    using Input = GameScene::Input;
    if (hasTreeChanged)
        scene().setGame(editor_.record(), false);
    if (tree().kind().hasAnalysis)
        scene().setInput(view() == View::Analysis && notes_->shape() ? Input::Point : Input::Try);
    const NodeId cursor = editor_.cursor();
    showNode(showsCoachsLine_ ? tree().node(cursor).parent : cursor, animated);

    players_->refresh();
    review_->refresh();
    if (tree().kind().hasAnalysis) {
        engine_->refresh();
        explorer_->refresh();
        notes_->showComment(tree().annotations(cursor).comment);
    }
    if (hasTreeChanged)
        showVariations();
    variations_->showCursor(cursor);
    steps_->setPlace(cursor == NodeId::Root, !tree().firstChild(cursor));
    playOn_->setEnabled(scene().shownPosition().outcome() == Outcome::Undecided &&
                        !hasSealedMove());
    showMarks();
    showPrompt();
    if (view() != View::Review)
        emit positionStudied(*tree().positionAt(cursor));
}

void AnalysisPage::showVariations() {
    variations_->rebuild(review_->verdicts());
}

void AnalysisPage::showMarks() {
    BoardMarks marks =
        showsCoachsLine_ ? review_->judgementOf(editor_.cursor())->line : engine_->marks();
    if (marks.empty()) {
        marks = notes_->showsNumbers() ? scene().moveNumbers() : BoardMarks();
        std::ranges::copy(explorer_->marks(), std::back_inserter(marks));
    }
    scene().showMarks(std::move(marks));
}

void AnalysisPage::openMenu(QPoint position) {
    if (!tree().kind().hasAnalysis)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [&](const char* name, const QString& text, bool isEnabled,
                         std::function<void()> command) {
        QAction* action = menu->addAction(text, this, std::move(command));
        action->setObjectName(name);
        action->setEnabled(isEnabled);
    };
    add("promote", tr("Make this the &main line"), editor_.canPromote(),
        [this] { change([this] { editor_.promote(); }); });
    add("deleteLine", tr("&Delete from this move on"), editor_.canDelete(),
        [this] { change([this] { editor_.deleteFromCursor(); }); });
    add("restoreGame", tr("&Restore the game as played"), !showsTheGame(),
        [this] { restoreGame(); });
    add("undoEdit", tr("&Undo the last edit"), canUndo(), [this] { undo(); });
    menu->addSeparator();
    if (module_.createPositionEditor && !scene().isShortGame())
        add("editPosition", tr("&Edit the position…"), true,
            [this] { emit positionEditorRequested(); });
    add("deleteAnalysis", tr("Delete this &analysis…"), record().isAnalysis(),
        [this] { emit deletionRequested(); });
    add("openLibrary", tr("&Library"), true, [this] { emit listRequested({{tree().kind().id}}); });
    menu->popup(position);
}

void AnalysisPage::chooseOpponent() {
    // To change seats would show the secrets of a game that is still on.
    if (tree().kind().secrets && !tree().isOver()) {
        playOn(samePlayersId);
        return;
    }
    std::vector<ChoiceRow> rows{{samePlayersId, tr("The same players")}};
    std::ranges::move(difficultyRows(module_, tree().kind().ladderFor(tree().options()), false),
                      std::back_inserter(rows));
    connect(new ChoicePopup(rows, samePlayersId, playOn_), &ChoicePopup::chosen, this,
            &AnalysisPage::playOn);
}

// Against a level, the user takes the side to move.
void AnalysisPage::playOn(const QString& level) {
    Record copy = record();
    const Node& shown = tree().node(shownNode());
    const NodeId start = shown.termination ? shown.parent : shownNode();
    // A game in progress is saved at every move, so a huge tree stays behind in its analysis.
    if (tree().size() > maxNodesInPlay)
        copy.tree = tree().lineTo(start);
    else
        copy.tree.goTo(start);
    copy.started.clear();
    copy.clock.reset();
    copy.turnTime = {};
    Scorekeeper(copy).notePlayOn(record(), level == samePlayersId);
    copy.setAnalysis(false);
    if (level != samePlayersId) {
        const Seat own = copy.tree.position().toMove();
        copy.players[own] = PlayerInfo::human(player_);
        copy.players[opponent(own)] = PlayerInfo::computer(level.toStdString());
        copy.playerOne = own;
        copy.tags.clear();
    }
    emit playOnRequested(copy);
}

} // namespace quadrille::ui
