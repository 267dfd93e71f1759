#include "ui/analysis/games_model.h"

#include "ui/text/wording.h"

namespace quadrille::ui {

QString listedName(const GameKind& kind, const library::Catalogue& catalogue,
                   const library::Entry& game, Colour colour) {
    const PlayerInfo& player = catalogue.player(game.players[colour]);
    QString name =
        player.isLevel() ? nameIn(kind.levels, player.name) : QString::fromStdString(player.name);
    if (name.isEmpty())
        name = game.source == library::Source::Played ? GamesModel::tr("You") : "?";
    return name +
           (game.ratings[colour] > 0 ? QString(" (%1)").arg(game.ratings[colour]) : QString());
}

QString howToGetGames() {
    return GamesModel::tr(
        "Your finished games come here by themselves. For more, download games from pente.org or a "
        "gomoku site, then import the files or drop them on this window.");
}

QString nameToSearch(const GameKind& kind, const QString& typed) {
    for (const Choice& level : kind.levels)
        if (typed.simplified().compare(translated(level.name), Qt::CaseInsensitive) == 0)
            return QString::fromStdString(level.id);
    return typed;
}

void GamesModel::show(library::Answer answer) {
    beginResetModel();
    answer_ = std::move(answer);
    endResetModel();
}

int GamesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(answer_.games.size());
}

int GamesModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(library::Order::Column::Moves) + 1;
}

QVariant GamesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    using enum library::Order::Column;
    if (const auto column = static_cast<library::Order::Column>(section);
        role == Qt::InitialSortOrderRole && (column == Date || column == Rating))
        return Qt::DescendingOrder;
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{tr("Date"),   tr("First player"), tr("Second player"), tr("Rating"),
                       tr("Result"), tr("Rules"),        tr("Moves")}
        .value(section);
}

QVariant GamesModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole || !index.isValid())
        return {};
    const library::Entry& game = *answer_.games.at(index.row());

    using enum library::Order::Column;
    switch (static_cast<library::Order::Column>(index.column())) {
    case Date:
        return formatPeriod(game.date);
    case FirstPlayer:
        return listedName(kind_, *answer_.catalogue, game, Colour::First);
    case SecondPlayer:
        return listedName(kind_, *answer_.catalogue, game, Colour::Second);
    case Rating:
        return game.rating() > 0 ? QString::number(game.rating()) : QString();
    case Result:
        return shownScore(game.outcome);
    case Rules:
        return nameIn(kind_.options.front().choices,
                      answer_.catalogue->ruleSet(game.ruleSet).rules);
    default:
        return QString::number(game.moves);
    }
}

} // namespace quadrille::ui
