#include "ui/analysis/analysis_page.h"

#include "ui/analysis/analysis_prompts.h"
#include "ui/analysis/engine_panel.h"
#include "ui/analysis/explorer_panel.h"
#include "ui/analysis/notes_panel.h"
#include "ui/analysis/proof_panel.h"
#include "ui/analysis/repertoire_panel.h"
#include "ui/analysis/review_panel.h"
#include "ui/analysis/step_controls.h"
#include "ui/analysis/variation_view.h"
#include "ui/text/wording.h"

#include <QApplication>
#include <QBoxLayout>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>
#include <QShortcut>
#include <QWheelEvent>

namespace quadrille::ui {
namespace {

// In letters.
constexpr int oneColumn = 43;
constexpr int twoColumns = 84;

} // namespace

AnalysisPage::AnalysisPage(const GameModule& module, GameTree game, Record record, Study& study,
                           Guard guard)
    : RecordPage(module, record), module_(module), game_(std::move(game)), guard_(std::move(guard)),
      editor_(std::move(record)), side_(new AnalysisPanel(scene(), study, this)),
      more_(createButton("more",
                         [this] { openMenu(more_->mapToGlobal(more_->rect().bottomLeft())); })),
      playOn_(createButton("playOn", [this] { emit playOnRequested(playOn_); })) {
    more_->setVisible(tree().kind().hasAnalysis);
    panel().addWidget(side_, 1);
    QBoxLayout* lastRow = addBackButton();
    lastRow->insertWidget(0, playOn_, 1);
    lastRow->insertWidget(0, more_);
    lastRow->setStretch(2, 1);
    connectParts();
    AnalysisPage::refresh();
}

void AnalysisPage::connectParts() {
    connect(side_, &AnalysisPanel::viewChanged, this, [this] {
        if (!side_->areViewsFocused())
            setFocus();
        change([] {});
    });
    connect(&scene(), &GameScene::moveChosen, this, &AnalysisPage::tryMove);
    connect(&scene(), &GameScene::refused, this, &AnalysisPage::refuse);
    connect(&scene(), &GameScene::cellPointedAt, this, [this](Cell cell) {
        change([&] { editor_.toggleMark(*side_->notes().shape(), cell); });
    });

    connect(&side_->steps(), &StepControls::stepRequested, this,
            [this](int plies) { change([&] { editor_.step(plies); }); });
    connect(&side_->variations(), &VariationView::nodeRequested, this, &AnalysisPage::goTo);
    connect(&side_->variations(), &VariationView::menuRequested, this, &AnalysisPage::openMenu);
    const auto switchVariation = [this](int direction) {
        change([&] { editor_.switchVariation(direction); });
    };
    connect(&side_->variations(), &VariationView::variationRequested, this, switchVariation);
    for (const int direction : {-1, 1}) {
        new QShortcut(Qt::ALT | (direction < 0 ? Qt::Key_Up : Qt::Key_Down), this,
                      [=] { switchVariation(direction); });
        // Text fields, and a board that shows its cursor, keep these keys for themselves.
        auto* step = new QShortcut(direction < 0 ? Qt::Key_Left : Qt::Key_Right, this,
                                   [this, direction] { browseBy(direction); });
        step->setContext(Qt::WidgetWithChildrenShortcut);
        connect(qApp, &QApplication::focusChanged, step,
                [this, step] { step->setEnabled(!side_->areViewsFocused()); });
    }

    connect(&side_->review(), &ReviewPanel::nodeRequested, this, &AnalysisPage::goTo);

    connect(&side_->review(), &ReviewPanel::momentRequested, this, [this](NodeId node) {
        goTo(node);
        showsSummary_ = false;
        showsCoachsLine_ = !side_->review().judgementOf(node)->line.empty();
        showEditor(false, false);
    });
    connect(&side_->review(), &ReviewPanel::reviewed, this, [this](const Review& review) {
        showVariations();
        showPrompt();
        announce(promptBar().prompt().spoken());
        emit reviewed(review);
    });

    const auto tryAdvice = [this](const std::string& move) {
        const auto cell = tree().position().parseCell(move);
        tryMove(cell ? scene().moveOn(*cell) : move);
    };
    connect(&side_->engine(), &EnginePanel::marksChanged, this, &AnalysisPage::showMarks);
    connect(&side_->engine(), &EnginePanel::moveChosen, this, tryAdvice);
    connect(&side_->proof(), &ProofPanel::marksChanged, this, &AnalysisPage::showMarks);
    connect(&side_->proof(), &ProofPanel::movesChosen, this,
            [this](const std::vector<std::string>& moves) {
                for (const std::string& move : moves)
                    tryMove(move);
            });
    connect(&side_->repertoire(), &RepertoirePanel::nodeRequested, this, &AnalysisPage::goTo);
    connect(&side_->repertoire(), &RepertoirePanel::practiceRequested, this,
            &AnalysisPage::repertoirePracticeRequested);
    connect(&side_->notes(), &NotesPanel::toolsChanged, this, [this] { change([] {}); });
    connect(&side_->notes(), &NotesPanel::commentTyped, this,
            [this](const std::string& comment) { change([&] { editor_.setComment(comment); }); });
    connect(&side_->explorer(), &ExplorerPanel::marksChanged, this, &AnalysisPage::showMarks);
    connect(&side_->explorer(), &ExplorerPanel::moveChosen, this, tryAdvice);
    connect(&side_->explorer(), &ExplorerPanel::gameChosen, this, &AnalysisPage::gameChosen);
    connect(&side_->explorer(), &ExplorerPanel::listRequested, this, &AnalysisPage::listRequested);
    connect(&side_->explorer(), &ExplorerPanel::importRequested, this,
            &AnalysisPage::importRequested);
}

void AnalysisPage::showView(View view) {
    side_->showView(view);
}

// The panel takes two columns where that costs the boards little.
void AnalysisPage::resizeEvent(QResizeEvent* event) {
    const auto boardBeside = [this](int letters) {
        return scene().boardWidthIn(size() -
                                    QSize(widthOf(letters) + 42, 3 * fontMetrics().height() + 36));
    };
    const bool isWide = boardBeside(twoColumns) > 0.93 * boardBeside(oneColumn);
    setPanelWidth(isWide ? twoColumns : oneColumn);
    side_->arrange(isWide, height());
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
    side_->review().offerPractice(std::move(practise));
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
    side_->steps().stopAutoplay();
    change([&] { editor_.goTo(node); });
}

void AnalysisPage::browseBy(int plies) {
    side_->steps().stopAutoplay();
    change([&] { editor_.step(plies); });
}

void AnalysisPage::tryMove(const std::string& move) {
    if (!tree().kind().hasAnalysis) {
        browseBy(1);
        return;
    }
    side_->steps().stopAutoplay();
    Status played = success;
    change([&] {
        editor_.goTo(shownNode());
        played = editor_.play(move);
    });
    if (!played)
        emit scene().refused(translated(played.error()));
    else if (view() == View::Review && side_->review().judgementOf(editor_.cursor()) == nullptr)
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
        scene().setInput(view() == View::Analysis && side_->notes().shape() ? Input::Point
                                                                            : Input::Try);
    const NodeId cursor = editor_.cursor();
    showNode(showsCoachsLine_ ? tree().node(cursor).parent : cursor, animated);

    withheld_ = view() == View::Review ? std::nullopt : guard_(*tree().positionAt(cursor));
    side_->setAdviceWithheld(withheld_.has_value());
    side_->refresh(cursor);
    if (hasTreeChanged) {
        showVariations();
        side_->repertoire().reload();
    }
    side_->variations().showCursor(cursor);
    playOn_->setEnabled(scene().shownPosition().outcome() == Outcome::Undecided &&
                        !hasSealedMove(tree()));
    showMarks();
    showPrompt();
}

void AnalysisPage::showPrompt() {
    const AnalysisPrompts words(scene(), editor_.cursor());
    const Judgement* judged =
        view() == View::Review ? side_->review().judgementOf(editor_.cursor()) : nullptr;
    PromptBar::Prompt prompt;
    if (withheld_) {
        prompt = *withheld_;
    } else if (showsSummary_ && view() == View::Review) {
        prompt = words.summary(side_->review().summary());
    } else if (judged) {
        prompt = words.verdict(*judged);
        if (!judged->line.empty())
            prompt.actions[0] = {showsCoachsLine_ ? tr("As played") : tr("Show me"), [this] {
                                     showsCoachsLine_ = !showsCoachsLine_;
                                     showEditor(false, false);
                                 }};
    } else {
        prompt = words.position(view(), showsSummary_);
        const bool isOpen = tree().node(editor_.cursor()).outcome == Outcome::Undecided;
        for (std::size_t index = 0;
             const std::string& move : isOpen ? scene().choices() : std::vector<std::string>())
            prompt.actions.at(index++) = {scene().nameOf(move), [this, move] { tryMove(move); }};
    }
    promptBar().setPrompt(std::move(prompt));
}

void AnalysisPage::showVariations() {
    side_->variations().rebuild(side_->review().verdicts());
}

void AnalysisPage::showMarks() {
    BoardMarks marks = showsCoachsLine_ ? side_->review().judgementOf(editor_.cursor())->line
                                        : side_->engine().marks();
    if (withheld_) {
        marks.clear();
    } else if (marks.empty()) {
        marks = side_->notes().showsNumbers() ? scene().moveNumbers() : BoardMarks();
        for (const BoardMarks& more :
             {side_->explorer().marks(), side_->proof().marks(), side_->repertoire().marks()})
            std::ranges::copy(more, std::back_inserter(marks));
    }
    scene().showMarks(std::move(marks));
}

void AnalysisPage::askForName() {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Analysis"));
    dialog->setLabelText(tr("Name of this analysis:"));
    dialog->setTextValue(QString::fromStdString(record().tag(titleTag)));
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& name) {
        change([&] { editor_.setTag(titleTag, name.simplified().toStdString()); });
    });
    dialog->open();
}

void AnalysisPage::setRepertoire(std::optional<Colour> colour) {
    change([&] { editor_.setTag(repertoireTag, repertoireTagFor(colour)); });
    if (colour)
        showView(View::Repertoire);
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
        return action;
    };
    add("promote", tr("Make this the &main line"), editor_.canPromote(),
        [this] { change([this] { editor_.promote(); }); });
    add("deleteLine", tr("&Delete from this move on"), editor_.canDelete(),
        [this] { change([this] { editor_.deleteFromCursor(); }); });
    add("restoreGame", tr("&Restore the game as played"), game_.ply() > 0 && !showsTheGame(),
        [this] { restoreGame(); });
    add("undoEdit", tr("&Undo the last edit"), canUndo(), [this] { undo(); });
    menu->addSeparator();
    add("nameAnalysis", tr("&Name this analysis…"), true, [this] { askForName(); });
    for (const Colour colour : bothColours) {
        const bool isSet = repertoireColourOf(record()) == colour;
        QAction* action =
            add(colour == Colour::First ? "firstRepertoire" : "secondRepertoire",
                tr("A repertoire for %1").arg(scene().sideOf(colour)), true,
                [=, this] { setRepertoire(isSet ? std::nullopt : std::optional(colour)); });
        action->setCheckable(true);
        action->setChecked(isSet);
    }
    if (module_.createPositionEditor && !scene().isShortGame())
        add("editPosition", tr("&Edit the position…"), true,
            [this] { emit positionEditorRequested(); });
    add("deleteAnalysis", tr("Delete this &analysis…"), record().isAnalysis(),
        [this] { emit deletionRequested(); });
    menu->addSeparator();
    add("openAnalyses", tr("Anal&yses"), true, [this] { emit analysesRequested(); });
    add("openLibrary", tr("&Library"), true, [this] { emit listRequested({{tree().kind().id}}); });
    menu->popup(position);
}

} // namespace quadrille::ui
