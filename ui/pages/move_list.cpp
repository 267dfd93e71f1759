#include "ui/pages/move_list.h"

#include "ui/text/wording.h"
#include "ui/theme/painting.h"
#include "ui/theme/theme.h"
#include "ui/widgets/widgets.h"

#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>

namespace quadrille::ui {

/// Column 0 numbers the rows; columns 1 and 2 hold the first and the second seat's moves.
class MoveModel : public QAbstractTableModel {
public:
    MoveModel(const GameScene& scene, QObject* parent)
        : QAbstractTableModel(parent), scene_(scene) {}

    void rebuild() {
        std::vector<Row> rows;
        for (const NodeId node : scene_.tree().playedLine()) {
            const Seat seat = scene_.tree().node(node).seat;
            if (rows.empty() || seat == Seat::First || rows.back().second)
                rows.emplace_back();
            rows.back()[seat] = node;
        }
        // Without a reset, the list keeps its place while someone looks through it.
        if (rows == rows_)
            return;
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
    }

    std::optional<NodeId> nodeAt(const QModelIndex& index) const {
        if (!index.isValid() || index.column() == 0)
            return std::nullopt;
        return rows_.at(index.row())[index.column() == 1 ? Seat::First : Seat::Second];
    }

    QModelIndex indexOf(NodeId node) const {
        for (int row = rowCount({}) - 1; row >= 0; --row)
            for (const int column : {1, 2})
                if (nodeAt(index(row, column)) == node)
                    return index(row, column);
        return {};
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 3; }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return nodeAt(index) ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (index.column() == 0 && role == Qt::ForegroundRole)
            return theme().mutedInk;
        if (index.column() == 0)
            return role == Qt::DisplayRole ? numberOf(index.row()) : QVariant();
        const auto node = nodeAt(index);
        if (!node || !exists(*node))
            return {};
        if (role == Qt::DisplayRole)
            return stoneNumberOf(*node) + scene_.entryOf(*node);
        if (role == Qt::FontRole && !scene_.tree().node(*node).termination &&
            scene_.isHighlighted(*node))
            return scaled(scene_.font(), 1, QFont::Bold);
        return {};
    }

private:
    using Row = PerSeat<std::optional<NodeId>>;

    /// The scene may have been given another game since the rows were built.
    bool exists(NodeId node) const { return static_cast<std::size_t>(node) < scene_.tree().size(); }

    QString stoneNumberOf(NodeId node) const {
        const GameTree& tree = scene_.tree();
        if (!scene_.numbersByStone() || !isIdentifyingMove(tree, node))
            return {};
        int number = 0;
        for (; node != NodeId::Root; node = tree.node(node).parent)
            number += isIdentifyingMove(tree, node) ? 1 : 0;
        return QString::number(number) + ". ";
    }

    /// The count starts after the secret phase.
    QString numberOf(int row) const {
        const auto isSecret = [this](const Row& nodes) {
            const NodeId node = nodes.first ? *nodes.first : *nodes.second;
            return exists(node) && scene_.tree().positionBefore(node)->isSecretPhase();
        };
        const auto number = row + 1 - (std::ranges::find_if_not(rows_, isSecret) - rows_.begin());
        return number > 0 ? QString::number(number) : QString();
    }

    const GameScene& scene_;
    std::vector<Row> rows_;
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
    setColumnHidden(0, scene_.numbersByStone());
    // A short game's list grows with it, and leaves no tall empty box.
    const int rowsHeight = moves_->rowCount({}) * verticalHeader()->defaultSectionSize();
    setMaximumHeight(scene_.isShortGame() ? rowsHeight + 11 : QWIDGETSIZE_MAX);
    setCurrentIndex(moves_->indexOf(scene_.shownNode()));
    scrollTo(currentIndex());
    viewport()->update();
}

void MoveList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (const auto node = moves_->nodeAt(current); node && !isRefreshing_)
        emit nodeRequested(*node);
}

// With no room for a row it shows nothing. A mask, since a hidden list would never get room again.
void MoveList::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    scrollTo(currentIndex());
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
