#include "ui/dialogs/statistics/history_model.h"

#include "ui/text/wording.h"

namespace quadrille::ui {

void HistoryModel::show(const GameKind& kind, std::span<const GameSummary> games,
                        const std::function<bool(const GameSummary&)>& isListed) {
    beginResetModel();
    kind_ = &kind;
    rows_.clear();
    for (const GameSummary& game : games)
        if (game.game == kind.id && isListed(game))
            rows_.push_back(&game);
    std::ranges::reverse(rows_);
    endResetModel();
}

int HistoryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant HistoryModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{tr("Date"), tr("Players"), tr("Rules"), tr("Moves"), tr("Result")}.value(
        section);
}

QString HistoryModel::nameOf(const GameSummary& game, Seat seat) const {
    return playerName(*kind_, game.players, game.playerOne, seat);
}

QString HistoryModel::resultOf(const GameSummary& game) const {
    const auto victor = winner(game.outcome);
    QString result = tr("Draw");
    if (const auto human = loneHuman(game.players); victor && human)
        result = victor == human ? tr("Win") : tr("Loss");
    else if (victor)
        result = tr("%1 won").arg(nameOf(game, *victor));
    switch (game.standing) {
    case Standing::Assisted:
        return tr("%1, assisted").arg(result);
    case Standing::Practice:
        return tr("%1, practice").arg(result);
    case Standing::Imported:
        return tr("%1, not counted").arg(result);
    default:
        return result;
    }
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole || !index.isValid())
        return {};
    const GameSummary& game = at(index.row());
    switch (index.column()) {
    case 0:
        return game.started == 0 ? QString()
                                 : QLocale().toString(QDateTime::fromSecsSinceEpoch(game.started),
                                                      QLocale::ShortFormat);
    case 1:
        return QString(nameOf(game, Seat::First) + " – " + nameOf(game, Seat::Second));
    case 2:
        return rulesName(*kind_, game.optionValues());
    case 3:
        return game.moves;
    default:
        return resultOf(game);
    }
}

} // namespace quadrille::ui
