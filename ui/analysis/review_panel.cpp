#include "ui/analysis/review_panel.h"

#include "core/game/review.h"
#include "ui/text/wording.h"
#include "ui/theme/style_variant.h"
#include "ui/widgets/graph.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace quadrille::ui {
namespace {

/// More than a few marks would hide the curve.
double minMarkedCost(const Review& review) {
    constexpr std::size_t maxMarks = 6;
    std::vector<double> costs;
    for (const Judgement& move : review.moves)
        if (move.isError())
            costs.push_back(move.cost);
    std::ranges::sort(costs, std::greater());
    return costs.size() > maxMarks ? costs[maxMarks - 1] : 0;
}

} // namespace

ReviewPanel::ReviewPanel(const GameScene& scene, QWidget* parent)
    : QWidget(parent), scene_(scene), praise_(plainLabel("summary", this)),
      progress_(new QProgressBar(this)), graph_(new Graph(this)),
      practice_(pageButton("practise", this)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(praise_);
    for (std::size_t index = 0; index < moments_.size(); ++index) {
        moments_.at(index) = pageButton("moment" + QString::number(index + 1), this);
        moments_.at(index)->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout->addWidget(moments_.at(index));
        connect(moments_.at(index), &QPushButton::clicked, this,
                [this, index] { emit momentRequested(summary_.moments.at(index).node); });
    }
    layout->addWidget(practice_);
    layout->addWidget(progress_);
    layout->addWidget(graph_, 1);
    graph_->setMaximumHeight(16 * fontMetrics().height());
    layout->addStretch(0);

    setStyleVariant(*praise_, StyleVariant::AccentCard);
    praise_->setMargin(8);
    setStyleVariant(*practice_, StyleVariant::Primary);
    practice_->hide();
    progress_->setTextVisible(false);
    connect(practice_, &QPushButton::clicked, this, [this] { practise_(); });
    connect(graph_, &Graph::chosen, this,
            [this](std::size_t ply) { emit nodeRequested(scene_.tree().nodeAt(ply)); });
}

const Judgement* ReviewPanel::judgementOf(NodeId node) const {
    const Node& judged = scene_.tree().node(node);
    const std::size_t ply = judged.ply;
    return review_ && ply > 0 && ply <= review_->moves.size() &&
                   line_[ply - 1] == std::pair(node, judged.move)
               ? &review_->moves[ply - 1]
               : nullptr;
}

std::map<NodeId, Verdict> ReviewPanel::verdicts() const {
    std::map<NodeId, Verdict> found;
    for (const auto& [node, move] : line_)
        if (const Judgement* judged = scene_.tree().contains(node) ? judgementOf(node) : nullptr)
            found[node] = judged->verdict;
    return found;
}

void ReviewPanel::offerPractice(std::function<void()> practise) {
    practise_ = std::move(practise);
    practice_->setVisible(practise_ != nullptr);
}

void ReviewPanel::refresh() {
    if (!isVisible())
        return;
    decltype(line_) played;
    for (const NodeId node : scene_.tree().playedLine())
        played.emplace_back(node, scene_.tree().node(node).move);
    if (std::exchange(line_, played) != played) {
        task_.cancel();
        review_.reset();
        practice_->hide();
    }
    if (!review_ && !task_.isRunning())
        startReview();
    progress_->setVisible(!review_);
    progress_->setAccessibleName(tr("Review"));
    practice_->setText(tr("Learn from my mistakes"));
    showSummary();
    drawGraph();
}

void ReviewPanel::startReview() {
    progress_->setValue(0);
    task_.start(
        [this, game = scene_.tree()](const std::stop_token& stop) {
            const auto report = [this](double done) {
                task_.post([this, done] { progress_->setValue(qRound(100 * done)); });
            };
            return reviewOf(game, {stop, report});
        },
        [this](Review review) {
            review_ = std::move(review);
            summary_ = summarise(scene_.record(), *review_);
            refresh();
            emit reviewed(*review_);
        });
}

void ReviewPanel::showSummary() {
    QStringList sentences;
    if (review_) {
        for (const Text& sentence : summary_.praise)
            sentences << translated(sentence);
        sentences << translated(summary_.conclusion);
    }
    praise_->setText(sentences.join(' '));
    praise_->setVisible(review_.has_value());
    for (std::size_t index = 0; index < moments_.size(); ++index) {
        QPushButton* button = moments_.at(index);
        button->setVisible(review_ && index < summary_.moments.size());
        if (button->isHidden())
            continue;
        const auto& [node, title, comment] = summary_.moments[index];
        const QString who = loneHuman(scene_.record().players)
                                ? QString()
                                : " (" + scene_.roleOf(scene_.tree().node(node).seat) + ')';
        button->setText(tr("%1: %2").arg(translated(title),
                                         scene_.nameOf(scene_.tree().node(node).move) + who));
        button->setAccessibleDescription(translated(comment));
        button->setToolTip(translated(comment));
    }
}

void ReviewPanel::drawGraph() {
    if (!review_) {
        graph_->setContent(
            {.title = tr("Review"), .placeholder = tr("The coach is reading the game…")});
        return;
    }
    const Record& record = scene_.record();
    const Seat home = homeSeat(record);
    Graph::Content content{
        .title = translated(review_->measure),
        .levels = {playerName(record, opponent(home)), tr("Even"), playerName(record, home)},
        .ends = {tr("Start"), tr("End")},
        .baseline = 0.5};
    const auto shown = [&](double standing) {
        return home == Seat::First ? standing : 1 - standing;
    };
    double start = 0.5;
    if (!review_->moves.empty())
        start = review_->moves.front().standing +
                (record.tree.node(line_.front().first).seat == Seat::First ? 1 : -1) *
                    review_->moves.front().cost;
    content.points.push_back({shown(std::clamp(start, 0.0, 1.0))});
    const double minCost = minMarkedCost(*review_);
    for (const Judgement& move : review_->moves)
        content.points.push_back({shown(move.standing), move.isError() && move.cost >= minCost
                                                            ? Graph::Marker::Alert
                                                            : Graph::Marker::None});
    graph_->setContent(std::move(content));
    NodeId played = scene_.shownNode();
    while (!record.tree.isPlayed(played))
        played = record.tree.node(played).parent;
    graph_->setCurrent(std::min(record.tree.node(played).ply, review_->moves.size()));
}

} // namespace quadrille::ui
