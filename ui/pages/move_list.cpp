#include "ui/pages/move_list.h"

#include "ui/text/wording.h"
#include "ui/theme/painting.h"
#include "ui/theme/theme.h"
#include "ui/widgets/widgets.h"

#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>

namespace quadrille::ui {

/// Column 0 numbers the rows; columns 1 and 2 hold the first and the second side's moves.
class MoveModel : public QAbstractTableModel {
public:
    MoveModel(const GameScene& scene, QObject* parent)
        : QAbstractTableModel(parent), scene_(scene) {}

    void setVerdicts(std::vector<Verdict> verdicts) { verdicts_ = std::move(verdicts); }

    void rebuild() {
        std::vector<Row> rows;
        const auto steps = scene_.table().match().steps();
        for (std::size_t step = 0; step < steps.size(); ++step) {
            const Side side = steps[step].side;
            if (rows.empty() || side == Side::First || rows.back().second)
                rows.emplace_back();
            rows.back()[side] = step;
        }
        // Without a reset, the list keeps its place while someone looks through it.
        if (rows == rows_)
            return;
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
    }

    std::optional<std::size_t> stepAt(const QModelIndex& index) const {
        if (!index.isValid() || index.column() == 0)
            return std::nullopt;
        return rows_.at(index.row())[index.column() == 1 ? Side::First : Side::Second];
    }

    QModelIndex indexOf(std::size_t step) const {
        for (int row = rowCount({}) - 1; row >= 0; --row)
            for (const int column : {1, 2})
                if (stepAt(index(row, column)) == step)
                    return index(row, column);
        return {};
    }

    int rowCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(rows_.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return 3; }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return stepAt(index) ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (index.column() == 0 && role == Qt::ForegroundRole)
            return theme().mutedInk;
        if (index.column() == 0)
            return role == Qt::DisplayRole ? numberOf(index.row()) : QVariant();
        const auto steps = scene_.table().match().steps();
        const auto step = stepAt(index);
        if (!step || *step >= steps.size())
            return {};
        if (steps[*step].isDeclaration()) {
            const QString words =
                steps[*step].agreesDraw ? MoveList::tr("Draw") : MoveList::tr("Resigns");
            return role == Qt::DisplayRole ? words : QVariant();
        }
        const Verdict verdict = *step < verdicts_.size() ? verdicts_[*step] : Verdict::Best;
        if (role == Qt::DisplayRole)
            return QString(scene_.describeMove(*step) + ' ' + signOf(verdict)).trimmed();
        if (role == Qt::ForegroundRole && verdict >= Verdict::Mistake)
            return theme().warning;
        if (role == Qt::FontRole && scene_.isHighlighted(*step))
            return scaled(scene_.font(), 1, QFont::Bold);
        return {};
    }

private:
    using Row = PerSide<std::optional<std::size_t>>;

    /// The count starts after the preparations.
    QString numberOf(int row) const {
        const Match& match = scene_.table().match();
        const auto isPreparation = [&](const Row& steps) {
            const std::size_t step = steps.first.value_or(steps.second.value_or(0));
            return step < match.steps().size() && match.positionAfter(step).isSettingUp();
        };
        const auto number =
            row + 1 - (std::ranges::find_if_not(rows_, isPreparation) - rows_.begin());
        return number > 0 ? QString::number(number) : QString();
    }

    const GameScene& scene_;
    std::vector<Row> rows_;
    std::vector<Verdict> verdicts_;
};

MoveList::MoveList(const GameScene& scene, QWidget* parent)
    : QTableView(parent), scene_(scene), moves_(new MoveModel(scene, this)) {
    setObjectName("moveList");
    QTableView::setModel(moves_);
    styleAsCard(*this);
    setMinimumHeight(1); // it gives way to everything else in the panel
    horizontalHeader()->hide();
    horizontalHeader()->setMinimumSectionSize(0);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
}

void MoveList::refresh() {
    const QScopedValueRollback guard(isRefreshing_, true);
    setAccessibleName(tr("Moves"));
    moves_->rebuild();
    const QString widestNumber = QString::number(std::max(10, moves_->rowCount({})));
    setColumnWidth(0, fontMetrics().horizontalAdvance(widestNumber) + 14);
    const std::size_t shown = scene_.shownSteps();
    setCurrentIndex(shown == 0 ? QModelIndex() : moves_->indexOf(shown - 1));
    scrollTo(currentIndex());
    viewport()->update();
}

void MoveList::setVerdicts(std::vector<Verdict> verdicts) {
    moves_->setVerdicts(std::move(verdicts));
    viewport()->update();
}

void MoveList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (const auto step = moves_->stepAt(current); step && !isRefreshing_)
        emit nodeRequested(*step + 1);
}

// With no room for a row it shows nothing. A mask, since a hidden list would never get room again.
void MoveList::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    const bool isSliver = viewport()->height() < fontMetrics().height();
    setMask(isSliver ? QRegion(-1, -1, 1, 1) : QRegion());
}

void MoveList::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (moves_->rowCount({}) > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme().mutedInk);
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("No moves yet"));
}

} // namespace quadrille::ui
