#include "ui/dialogs/statistics/results_view.h"

#include "core/statistics/ratings.h"
#include "ui/text/wording.h"
#include "ui/theme/painting.h"
#include "ui/widgets/widgets.h"

#include <QDateTime>
#include <QGridLayout>
#include <QHeaderView>
#include <QTableWidget>

#include <numeric>

namespace quadrille::ui {
namespace {

constexpr std::size_t gamesOnChart = 200;
constexpr std::size_t mostMarkers = 20;
/// A rating that is less sure than this is called provisional.
constexpr double provisionalDeviation = 150;

QString number(int value) {
    return QLocale().toString(value);
}

QString percent(double share) {
    return ResultsView::tr("%1%").arg(qRound(100 * share));
}

QString percentageOf(const Results& results, std::size_t metric) {
    const auto sum = results.sums.find(metric);
    return sum == results.sums.end() || sum->second.total == 0
               ? "–"
               : percent(1.0 * sum->second.value / sum->second.total);
}

QString winsAmong(const Score& score) {
    return (score.wins == 0 ? ResultsView::tr("won none of %1")
                            : ResultsView::tr("won %n of %1", nullptr, score.wins))
        .arg(score.games());
}

Graph::Content chartOf(const QString& title, std::span<const RatingPoint> all) {
    const auto points = all.last(std::min(all.size(), gamesOnChart));
    const auto [lowest, highest] = std::ranges::minmax(
        points, {}, [](const RatingPoint& point) { return point.rating.value; });
    const int bottom = 100 * qFloor(lowest.rating.value / 100);
    const int span = 100 * (qFloor(highest.rating.value / 100) + 1) - bottom;
    const auto date = [](const RatingPoint& point) {
        return QLocale().toString(QDateTime::fromSecsSinceEpoch(point.time).date(),
                                  QLocale::ShortFormat);
    };
    Graph::Content content{.title = title,
                           .levels = {QString::number(bottom), QString::number(bottom + span / 2),
                                      QString::number(bottom + span)},
                           .ends = {date(points.front()), date(points.back())}};
    for (const RatingPoint& point : points)
        content.points.push_back({(point.rating.value - bottom) / span, points.size() <= mostMarkers
                                                                            ? Graph::Marker::Disc
                                                                            : Graph::Marker::None});
    return content;
}

} // namespace

ResultsView::ResultsView(QWidget* parent)
    : QWidget(parent), tiles_(new QHBoxLayout), graphs_(new QVBoxLayout),
      levels_(new QTableWidget(this)) {
    levels_->setObjectName("levels");
    levels_->setAccessibleName(tr("Results by level"));
    levels_->setEditTriggers(QTableWidget::NoEditTriggers);
    levels_->setSelectionBehavior(QTableWidget::SelectRows);
    styleAsCard(*levels_);
    levels_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    levels_->horizontalHeader()->setStretchLastSection(true);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addLayout(tiles_, 0, 0, 1, 2);
    layout->addWidget(levels_, 1, 0);
    layout->addLayout(graphs_, 1, 1);
    layout->setColumnStretch(0, 7);
    layout->setColumnStretch(1, 3);
}

void ResultsView::present(const GameKind& kind, std::span<const GameSummary> games,
                          const Profiles& profiles, const std::string& profile) {
    for (QLayout* layout : std::array<QLayout*, 2>{tiles_, graphs_})
        while (!layout->isEmpty())
            delete layout->itemAt(0)->widget();
    const Statistics statistics = statisticsOf(games, kind.id, profile);
    presentRatings(kind, games, profile);
    presentTiles(kind, statistics);
    presentOpponents(kind, statistics, profiles);
}

void ResultsView::addTile(const QString& name, const QString& figure, const QString& caption) {
    auto* tile = new QFrame(this);
    setStyleVariant(*tile, StyleVariant::Card);
    QLabel* value = plainLabel(name, tile);
    value->setFont(scaled(font(), 1.7, QFont::Bold));
    value->setText(figure);
    value->setAccessibleName(caption + ", " + figure);
    QLabel* label = mutedLabel(tile);
    label->setText(caption);
    label->setObjectName(name + "Caption");
    label->setWordWrap(caption.contains(',') || name == "rating");
    auto* column = new QVBoxLayout(tile);
    column->setContentsMargins(12, 6, 8, 8);
    column->setSpacing(0);
    column->addWidget(value);
    column->addWidget(label);
    tiles_->addWidget(tile, 1);
    tile->show();
}

void ResultsView::presentTiles(const GameKind& kind, const Statistics& statistics) {
    const Results& overall = statistics.overall;
    const auto total = [&](int Score::* count) { return overall.total().*count; };
    const auto addCount = [&](const QString& name, int Score::* count, const QString& caption) {
        const int helped = overall.assisted.*count;
        addTile(name, number(total(count)),
                helped == 0 ? caption : tr("%1, %2 with help").arg(caption, number(helped)));
    };
    addCount("wins", &Score::wins, tr("Win(s)", nullptr, total(&Score::wins)));
    addCount("losses", &Score::losses, tr("Loss(es)", nullptr, total(&Score::losses)));
    if (kind.canDraw)
        addCount("draws", &Score::draws, tr("Draw(s)", nullptr, total(&Score::draws)));
    addTile("streak", number(overall.streak), tr("Streak"));
    addTile("bestStreak", number(overall.bestStreak), tr("Best streak"));
    const QString rules = nameIn(kind.options.front().choices, statistics.latestRules);
    for (std::size_t index = 0; index < kind.metrics.size(); ++index) {
        const Metric& metric = kind.metrics[index];
        const QString name = QString::fromStdString(metric.id);
        const QString label = translated(metric.label);
        if (metric.kind == Metric::Kind::Percentage)
            addTile(name, percentageOf(overall, index), label);
        else
            addTile(name,
                    statistics.lowestInAWin.contains(index)
                        ? number(statistics.lowestInAWin.at(index))
                        : "–",
                    rules.isEmpty() ? label : QString(label + " (" + rules + ')'));
    }
}

void ResultsView::addRatingGraph(Graph::Content content) {
    auto* graph = new Graph(this);
    graph->setContent(std::move(content));
    graphs_->addWidget(graph);
    graph->show();
}

void ResultsView::presentRatings(const GameKind& kind, std::span<const GameSummary> games,
                                 const std::string& profile) {
    for (const Ladder& ladder : kind.ladders) {
        const std::vector<RatingPoint> points = ratingsOf(games, kind, ladder, profile);
        if (points.empty())
            continue;
        const QString title =
            kind.ladders.size() > 1 ? tr("Rating: %1").arg(translated(ladder.name)) : tr("Rating");
        const Rating& rating = points.back().rating;
        addTile("rating", QString::number(qRound(rating.value)),
                rating.deviation > provisionalDeviation ? tr("%1 (provisional)").arg(title)
                                                        : title);
        addRatingGraph(chartOf(title, points));
    }
    if (graphs_->isEmpty())
        addRatingGraph({.title = tr("Rating"),
                        .placeholder = tr("Play the computer without help to get a rating.")});
}

void ResultsView::presentOpponents(const GameKind& kind, const Statistics& statistics,
                                   const Profiles& profiles) {
    // A game without draws gives their column to its first percentage.
    const auto metric = std::ranges::find(kind.metrics, Metric::Kind::Percentage, &Metric::kind);
    const bool showsMetric = !kind.canDraw && metric != kind.metrics.end();
    const QStringList headings{
        tr("Opponent"), tr("Won"),
        tr("Lost"),     showsMetric ? translated(metric->label) : tr("Drawn"),
        tr("Streak"),   tr("Best"),
        tr("With help")};
    levels_->setRowCount(0);
    levels_->setColumnCount(static_cast<int>(headings.size()));
    levels_->setHorizontalHeaderLabels(headings);
    std::vector<std::pair<QString, Results>> opponents;
    for (const Choice& level : kind.levels)
        if (statistics.byLevel.contains(level.id))
            opponents.emplace_back(translated(level.name), statistics.byLevel.at(level.id));
    for (const auto& [name, results] : statistics.byEngine)
        opponents.emplace_back(QString::fromStdString(name), results);
    for (const Profile* person : profiles.all())
        if (statistics.byPerson.contains(person->id))
            opponents.emplace_back(personName(*person), statistics.byPerson.at(person->id));
    if (statistics.byPerson.contains({}))
        opponents.emplace_back(tr("Other friends"), statistics.byPerson.at({}));
    for (const auto& [opponent, results] : opponents) {
        const auto& [fair, assisted, streak, best, sums] = results;
        const QStringList cells{opponent,
                                number(results.total().wins),
                                number(results.total().losses),
                                showsMetric ? percentageOf(results, metric - kind.metrics.begin())
                                            : number(results.total().draws),
                                number(streak),
                                number(best),
                                assisted.games() == 0 ? "–" : winsAmong(assisted)};
        const int row = levels_->rowCount();
        levels_->insertRow(row);
        for (int column = 0; column < cells.size(); ++column)
            levels_->setItem(row, column, new QTableWidgetItem(cells[column]));
    }
}

} // namespace quadrille::ui
