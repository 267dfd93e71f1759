#include "ui/challenges/exercise_page.h"

#include "ui/pages/player_card.h"
#include "ui/pages/prompts.h"
#include "ui/sound/sound_player.h"
#include "ui/text/wording.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>

namespace quadrille::ui {

namespace {

GameScene* emptyScene(const GameModule& module, const OptionValues& rules) {
    const Record empty{*GameTree::start(*module.kind, rules)};
    return module.createScene(empty);
}

} // namespace

ExercisePage::ExercisePage(const GameModule& module, std::unique_ptr<Course> course, Source source,
                           const OptionValues& rules)
    : ExercisePage(emptyScene(module, rules), module, std::move(course), std::move(source)) {}

ExercisePage::ExercisePage(GameScene* scene, const GameModule& module,
                           std::unique_ptr<Course> course, Source source)
    : CoursePage(scene, std::move(course)), scene_(scene), source_(std::move(source)),
      game_(scene->record()), cards_{} {
    for (const std::size_t index : {0, 1})
        details().addWidget(cards_.at(index) =
                                new PlayerCard(module, *scene, *this->course().learner().profiles,
                                               index == 0, this));
    game_.imported = true;
    replyDelay_.setSingleShot(true);
    connect(&replyDelay_, &QTimer::timeout, this, [this] {
        std::ignore = game_.tree.play(response_.reply);
        showMove();
        settle();
    });
    connect(scene, &GameScene::moveChosen, this, &ExercisePage::choose);
    connect(scene, &GameScene::refused, this, &ExercisePage::refuse);
    connect(scene, &GameScene::instructionChanged, this, [this] { enter(Stage::UnderWay); });
    setNext();
}

void ExercisePage::begin(bool /*fromTheStart*/) {
    checkTask_.cancel();
    hintTask_.cancel();
    replyDelay_.stop();
    stage_ = Stage::Set;
    response_ = {};
    hint_.reset();
    objection_.reset();
    exercise_ = item() ? std::optional(source_(item()->key)) : std::nullopt;
    if (exercise_) {
        game_.tree = exercise_->tree;
        game_.playerOne = tree().position().toMove();
        game_.players[game_.playerOne] = PlayerInfo::human();
        // Each attempt is another game, so the scene drops any move that it was putting together.
        game_.id = std::to_string(++attempts_);
    }
    showGame(false);
}

void ExercisePage::showGame(bool animated) {
    game_.players[opponent(game_.playerOne)] =
        exercise_ && !exercise_->opponent.empty()
            ? PlayerInfo::computer(exercise_->opponent)
            : PlayerInfo::engine(tr("Opponent").toStdString());
    scene_->setGame(game_, false);
    scene_->showNode(tree().current(), animated);
    showTurn();
}

// It leaves the last move's animation running.
void ExercisePage::showTurn() {
    for (PlayerCard* card : cards_) {
        card->setVisible(exercise_ && scene_->hasTwoSides());
        card->setActivity({.isSetAside = isOver()});
        card->refresh();
    }
    scene_->setHumanToMove(!isOver() && (stage_ == Stage::Set || stage_ == Stage::UnderWay));
    if (stage_ == Stage::Wrong)
        scene_->showMarks(response_.marks);
    else
        scene_->showMarks(hint_ ? hint_->marks : BoardMarks());
}

void ExercisePage::choose(const std::string& move) {
    if (isOver() || stage_ == Stage::Checking)
        return;
    if (stage_ == Stage::Wrong) {
        const bool onlyTakesItBack = move == tree().currentNode().move;
        tryAgain();
        if (onlyTakesItBack)
            return;
    }
    if (const auto played = tree().position().play(move); !played) {
        refuse(translated(played.error()));
        return;
    }
    objection_ = exercise_->objection ? exercise_->objection(tree(), move) : std::nullopt;
    if (objection_) {
        showState();
        return;
    }
    hintTask_.cancel();
    hint_.reset();
    std::ignore = game_.tree.play(move);
    checkTask_.start([respond = exercise_->respond,
                      game = tree()](const std::stop_token& stop) { return respond(game, stop); },
                     [this](const Response& response) { takeResponse(response); });
    stage_ = Stage::Checking;
    showMove();
    showState(Prompts(*scene_).describeNode(tree().current()));
}

void ExercisePage::showMove() {
    showGame(true);
    SoundPlayer::shared().play(scene_->soundOf(tree().current()));
}

void ExercisePage::takeResponse(const Response& response) {
    response_ = response;
    course().recordMove(*tree().positionBefore(tree().current()),
                        response.kind != Response::Kind::Wrong);
    if (response.reply.empty())
        settle();
    else
        replyDelay_.start(animationsEnabled() ? 450 : 150);
}

void ExercisePage::settle() {
    if (response_.kind == Response::Kind::Over) {
        finish({response_.stars, response_.headline, response_.words, response_.isSuccess});
        showTurn();
        return;
    }
    if (response_.kind == Response::Kind::Wrong) {
        noteSlip();
        enter(Stage::Wrong);
        return;
    }
    enter(Stage::UnderWay,
          response_.reply.empty() ? QString() : Prompts(*scene_).describeNode(tree().current()));
}

void ExercisePage::enter(Stage stage, const QString& news) {
    stage_ = stage;
    showTurn();
    showState(news);
}

void ExercisePage::tryAgain() {
    setFocus();
    game_.tree.remove(tree().current());
    response_ = {};
    showGame(false);
    enter(Stage::Set);
}

void ExercisePage::askForHint() {
    if (!offersHint() || hint_)
        return;
    if (stage_ == Stage::Wrong)
        tryAgain();
    hintTask_.start([find = exercise_->hint,
                     game = tree()](const std::stop_token& stop) { return find(game, stop); },
                    [this](const std::optional<Hint>& hint) {
                        if (!hint) {
                            refuse(tr("The coach has lost track of the win. Start again."));
                            return;
                        }
                        hint_ = hint;
                        course().recordMove(tree().position(), false);
                        noteSlip();
                        enter(stage_);
                    });
}

// Where the coach has no analysis board, the review is what explains the stars.
bool ExercisePage::offersReview() const {
    return tree().isOver() && !offersAnalysis() && course().scoring() == Course::Scoring::Stars;
}

std::optional<Record> ExercisePage::takeForAnalysis() {
    if (!isOver())
        noteSlip();
    showState();
    // The moves that lead up to a puzzle are someone else's.
    Record game{tree()};
    game.imported = !offersReview();
    if (offersReview())
        game.players = game_.players;
    return game;
}

PromptBar::Prompt ExercisePage::prompt() {
    if (hint_)
        return {tr("Hint: %1").arg(scene_->nameOf(hint_->move)), translated(hint_->reason),
                PromptBar::Tone::Banner};
    if (objection_)
        return {tr("Not quite"), translated(*objection_), PromptBar::Tone::Refusal};
    if (stage_ == Stage::Wrong)
        return {tr("Not quite"),
                translated(response_.words),
                PromptBar::Tone::Refusal,
                {{{tr("Try again"), [this] { tryAgain(); }}}}};
    PromptBar::Prompt shown{translated(response_.headline.value_or(exercise_->title)),
                            translated(response_.words)};
    if (scene_->hasTwoSides())
        shown.picture = [this](QPainter& painter) { scene_->paintToken(painter, game_.playerOne); };
    if (!shown.detail.isEmpty())
        return shown;
    if (tree().ply() > exercise_->tree.ply())
        shown.news = Prompts(*scene_).news();
    shown.detail = stage_ == Stage::UnderWay ? scene_->reminder() : QString();
    if (shown.detail.isEmpty() && shown.news.empty())
        shown.detail = translated(exercise_->task);
    return shown;
}

} // namespace quadrille::ui
