#include "ui/pages/review_page.h"

#include "core/game/review.h"
#include "ui/pages/move_list.h"
#include "ui/pages/player_card.h"
#include "ui/text/wording.h"
#include "ui/widgets/graph.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace quadrille::ui {
namespace {

/// More than a few marks would hide the curve.
double minMarkedCost(const Review& review) {
    constexpr std::size_t maxMarks = 6;
    std::vector<double> costs;
    for (const Judgement& move : review.moves)
        if (move.verdict >= Verdict::Mistake)
            costs.push_back(move.cost);
    std::ranges::sort(costs, std::greater());
    return costs.size() > maxMarks ? costs[maxMarks - 1] : 0;
}

} // namespace

ReviewPage::ReviewPage(const GameModule& module, Record record)
    : ReplayPage(module, std::move(record)), graph_(new Graph(this)),
      progress_(new QProgressBar(this)),
      turningPoint_(createButton("turningPoint", [this] { showTurningPoint(); })),
      playOn_(createButton("playOn", [this] { playOn(); })) {
    setPanelWidth(40);
    progress_->setTextVisible(false);
    progress_->setValue(0);
    auto* row = new QHBoxLayout;
    row->addWidget(turningPoint_);
    row->addWidget(playOn_);
    const int list = panel().indexOf(&moveList());
    panel().insertLayout(list + 1, row);
    panel().insertWidget(list, graph_, 1);
    panel().insertWidget(list, progress_);
    panel().setStretchFactor(&moveList(), 2);
    connect(graph_, &Graph::chosen, this,
            [this](std::size_t ply) { browseTo(tree().nodeAt(ply)); });

    reviewTask_.start(
        [this, game = tree()](const std::stop_token& stop) {
            return reviewOf(game, {stop, [this](double done) {
                                       reviewTask_.post([this, done] {
                                           progress_->setValue(qRound(100 * done));
                                       });
                                   }});
        },
        [this](Review review) { takeReview(std::move(review)); });
    showNode(tree().current(), false);
    ReviewPage::refresh();
}

// In a low window the cards make way, so that the graph and the moves can be read.
void ReviewPage::resizeEvent(QResizeEvent* event) {
    for (PlayerCard* card : cards())
        card->setVisible(height() >= 34 * fontMetrics().height());
    ReplayPage::resizeEvent(event);
}

void ReviewPage::takeReview(Review review) {
    review_ = std::move(review);
    std::vector<Verdict> verdicts(review_->moves.size());
    std::ranges::transform(review_->moves, verdicts.begin(), &Judgement::verdict);
    moveList().setVerdicts(std::move(verdicts));
    refresh();
    if (shownNode() == tree().current() && turningPoint_->isEnabled())
        showTurningPoint();
    else
        announce(promptBar().prompt().spoken());
    emit reviewed(record(), *review_);
}

void ReviewPage::refresh() {
    progress_->setVisible(!review_);
    progress_->setAccessibleName(tr("Review"));
    turningPoint_->setText(tr("Turning point"));
    turningPoint_->setEnabled(review_ && turningPoint(tree(), *review_));
    playOn_->setText(tr("Play on from here"));
    for (PlayerCard* card : cards())
        card->setRemark(review_ ? summaryOf(card->seat()) : QString());
    drawGraph();
    ReplayPage::refresh();
}

QString ReviewPage::summaryOf(Seat seat) const {
    if (const auto& summary = review_->summaries[seat])
        return translated(*summary);
    int errors = 0;
    for (std::size_t index = 0; index < review_->moves.size(); ++index)
        if (tree().node(tree().nodeAt(index + 1)).seat == seat &&
            review_->moves[index].verdict >= Verdict::Mistake)
            ++errors;
    return errors == 0 ? tr("No mistake found") : tr("%n mistake(s)", nullptr, errors);
}

void ReviewPage::drawGraph() {
    if (!review_) {
        graph_->setContent(
            {.title = tr("Review"), .placeholder = tr("The coach is reading the game…")});
        return;
    }

    const Seat home = homeSeat(record());
    Graph::Content content{
        .title = translated(review_->measure),
        .points = {{0.5}},
        .levels = {playerName(record(), opponent(home)), tr("Even"), playerName(record(), home)},
        .ends = {tr("Start"), tr("End")},
        .baseline = 0.5};
    const double minCost = minMarkedCost(*review_);
    for (const Judgement& move : review_->moves)
        content.points.push_back({home == Seat::First ? move.standing : 1 - move.standing,
                                  move.verdict >= Verdict::Mistake && move.cost >= minCost
                                      ? Graph::Marker::Alert
                                      : Graph::Marker::None});
    graph_->setContent(std::move(content));
}

const Judgement* ReviewPage::judgement() const {
    const std::size_t shown = cursorPly();
    return review_ && shown > 0 && shown <= review_->moves.size() ? &review_->moves[shown - 1]
                                                                  : nullptr;
}

void ReviewPage::refreshPrompt() {
    if (!showsBetterLine())
        betterLineOf_.reset();
    const Judgement* judged = judgement();
    if (showsBetterLine())
        scene().showNode(tree().node(shownNode()).parent, false);
    scene().showMarks(showsBetterLine() ? judged->betterLine : BoardMarks());
    if (review_)
        graph_->setCurrent(std::min(cursorPly(), review_->moves.size()));
    playOn_->setEnabled((scene().isBrowsing() || !tree().isOver()) && !hasSealedMove());

    if (judged)
        promptBar().setPrompt(promptFor(*judged));
    else if (!review_)
        promptBar().setPrompt({tr("Review"), tr("The coach is reading the game…")});
    else if (cursorPly() == 0)
        promptBar().setPrompt({tr("Review"), tr("Step through the moves, or click the graph.")});
    else
        promptBar().setPrompt(resultPrompt());
}

PromptBar::Prompt ReviewPage::promptFor(const Judgement& judged) {

    if (tree().positionBefore(shownNode()).isSecretPhase())
        return {scene().describeMove(shownNode()), translated(judged.comment)};
    const std::array verdicts{tr("%1: best"), tr("%1: good"), tr("%1: inaccuracy"),
                              tr("%1: mistake"), tr("%1: blunder")};
    PromptBar::Prompt prompt{verdicts.at(static_cast<std::size_t>(judged.verdict))
                                 .arg(scene().nameOf(tree().node(shownNode()).move)),
                             translated(judged.comment),
                             judged.verdict >= Verdict::Mistake ? PromptBar::Tone::Refusal
                                                                : PromptBar::Tone::Plain};
    if (!judged.betterLine.empty())
        prompt.actions[0] = {showsBetterLine() ? tr("As played") : tr("Show me"),
                             [this] { toggleBetterLine(); }};
    return prompt;
}

void ReviewPage::toggleBetterLine() {
    betterLineOf_ = showsBetterLine() ? std::nullopt : std::optional(shownNode());
    ReplayPage::refresh();
}

void ReviewPage::showTurningPoint() {
    betterLineOf_ = turningPoint(tree(), *review_);
    browseTo(*betterLineOf_);
}

void ReviewPage::playOn() {
    Record copy = record();
    copy.tree.goTo(scene().shownNode());
    copy.started.clear();
    copy.assisted = true;
    emit playOnRequested(copy);
}

} // namespace quadrille::ui
