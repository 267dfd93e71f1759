#pragma once

#include "core/library/library_service.h"

#include <QAbstractTableModel>

namespace quadrille::ui {

/// The player of that colour, with any rating.
QString listedName(const GameKind& kind, const library::Catalogue& catalogue,
                   const library::Entry& game, Colour colour);
/// For a library without an imported game.
QString howToGetGames();
/// The library knows a level by its id, whatever the user has typed for it.
QString nameToSearch(const GameKind& kind, const QString& typed);

/// The games of an answer. Its columns come in the order of library::Order::Column.
class GamesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    GamesModel(const GameKind& kind, QObject* parent) : QAbstractTableModel(parent), kind_(kind) {}

    void show(library::Answer answer);
    const library::Answer& answer() const { return answer_; }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const GameKind& kind_;
    library::Answer answer_;
};

} // namespace quadrille::ui
