#include "ui/analysis/proof_panel.h"

#include "core/game/review.h"
#include "ui/text/wording.h"
#include "ui/widgets/pointed_table.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>

namespace quadrille::ui {
namespace {

std::vector<AnalysisLines> inRows(const AnalysisLines& lines) {
    constexpr int mostApart = 8;
    const auto answerOf = [](const AnalysisLine& line) {
        return std::pair(line.provedIn, line.moves.size() > 1 ? line.moves.back() : "");
    };
    std::vector<AnalysisLines> rows;
    std::map<std::pair<int, std::string>, AnalysisLines> shared;
    for (const AnalysisLine& line : lines)
        if (std::ranges::count(lines, answerOf(line), answerOf) > mostApart)
            shared[answerOf(line)].push_back(line);
        else
            rows.push_back({line});
    for (auto& [answer, alike] : shared)
        rows.push_back(std::move(alike));
    return rows;
}

} // namespace

ProofPanel::ProofPanel(const GameScene& scene, QWidget* parent)
    : QWidget(parent), scene_(scene), verdict_(plainLabel("proofVerdict", this)),
      table_(new PointedTable(3, this)) {
    setStyleVariant(*verdict_, StyleVariant::AccentCard);
    verdict_->setMargin(8);
    table_->setObjectName("proof");
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->setMinimumHeight(4 * fontMetrics().height());
    table_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(verdict_);
    layout->addWidget(table_, 1);
    layout->addStretch(0);

    connect(table_, &PointedTable::pointedRowChanged, this, &ProofPanel::marksChanged);
    connect(table_, &PointedTable::rowChosen, this,
            [this](int row) { emit movesChosen(std::vector(rows_.at(row).front().moves)); });
}

void ProofPanel::refresh() {
    if (!isVisible())
        return;
    if (scene_.tree().lineTo(scene_.shownNode()).moves() != moves_)
        restart();
    else
        showRows();
}

void ProofPanel::restart() {
    const GameTree line = scene_.tree().lineTo(scene_.shownNode());
    moves_ = line.moves();
    task_.cancel();
    rows_.clear();
    if (line.position().outcome() == Outcome::Undecided)
        task_.start(
            [position = line.currentPosition()](const std::stop_token& stop) {
                AnalysisLines found;
                position->analyse({.report = [&](const AnalysisLines& lines) { found = lines; },
                                   .stop = stop,
                                   .wantsProof = true});
                return inRows(found);
            },
            [this](std::vector<AnalysisLines> rows) {
                rows_ = std::move(rows);
                showRows();
            });
    showRows();
}

QString ProofPanel::verdict() const {
    if (scene_.shownPosition().outcome() != Outcome::Undecided)
        return scene_.ending();
    if (rows_.empty())
        return task_.isRunning()
                   ? tr("Looking for a proof…")
                   : tr("No forced win was found for either side. There may still be one.");
    int longest = 0;
    for (const AnalysisLines& row : rows_)
        longest = std::max(longest, std::abs(row.front().provedIn));
    const bool wins = rows_.front().front().provedIn > 0;
    return (wins ? tr("Proved: a win for %1 within %2.")
                 : tr("Proved: a win for %1 within %2, whatever the defence."))
        .arg(scene_.sideOf(wins ? scene_.colourToPlay() : opponent(scene_.colourToPlay())),
             translated(countOfMoves(longest)));
}

void ProofPanel::showRows() {
    verdict_->setText(verdict());
    table_->setAccessibleName(verdict());
    table_->setVisible(!rows_.empty());
    const bool wins = !rows_.empty() && rows_.front().front().provedIn > 0;
    table_->setHorizontalHeaderLabels(
        {wins ? tr("Winning move") : tr("Defence"), tr("Answer"), tr("Moves to win")});
    table_->setColumnHidden(1, wins);
    table_->setRowCount(static_cast<int>(rows_.size()));
    for (int row = 0; const AnalysisLines& alike : rows_) {
        const AnalysisLine& line = alike.front();
        const bool hasAnswer = line.moves.size() > 1;
        table_->setRow(row++, {alike.size() > 1
                                   ? tr("%n other(s)", nullptr, static_cast<int>(alike.size()))
                                   : scene_.nameOf(line.moves.front()),
                               hasAnswer ? scene_.nameOf(line.moves.back()) : tr("none needed"),
                               QString::number(hasAnswer || wins ? std::abs(line.provedIn) : 0)});
    }
    emit marksChanged();
}

BoardMarks ProofPanel::marks() const {
    const int row = table_->pointedRow();
    if (row < 0 || row >= std::ssize(rows_) || !isVisible())
        return {};
    BoardMarks marks = rows_[row].front().marks;
    if (rows_[row].size() > 1)
        marks.erase(marks.begin());
    return marks;
}

} // namespace quadrille::ui
