#pragma once

#include "core/library/game_summary.h"

#include <QAbstractTableModel>

namespace quadrille::ui {

/// One game's finished games, the latest first. A row is put into words only when it is shown.
class HistoryModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// The games come oldest first, and must last until the next call.
    void show(const GameKind& kind, std::span<const GameSummary> games,
              const std::function<bool(const GameSummary&)>& isListed);
    const GameSummary& at(int row) const { return *rows_.at(row); }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 5; }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QString nameOf(const GameSummary& game, Seat seat) const;
    QString resultOf(const GameSummary& game) const;

    const GameKind* kind_ = nullptr;
    std::vector<const GameSummary*> rows_;
};

} // namespace quadrille::ui
