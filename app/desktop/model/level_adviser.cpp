#include "app/desktop/model/level_adviser.h"

#include "core/statistics/level_matching.h"
#include "core/statistics/statistics.h"

namespace quadrille::desktop {

LevelAdviser::LevelAdviser(History& history, Tables& tables, Seating& seating)
    : history_(history), tables_(tables), seating_(seating) {
    connect(&history, &History::changed, this, [this] {
        if (history_.isLoading())
            return;
        suggestLevels();
        matchLevels();
    });
    connect(&seating, &Seating::changed, this, &LevelAdviser::matchLevels);
    connect(&tables, &Tables::added, this, [this](Table& table) {
        connect(&table.controller(), &GameController::finished, this,
                [this, &table] { justEnded_.insert(table.record().id); });
        matchLevels();
    });
}

void LevelAdviser::matchLevels() {
    for (const LocalTable* table : tables_.localTables()) {
        const GameSettings& settings = table->settings();
        std::array players = settings.players;
        const std::size_t humanIndex = GameSettings::humanIndex(players);
        const PlayerInfo& person = players.at(humanIndex);
        PlayerInfo& computer = players.at(1 - humanIndex);
        if (settings.matchesPlayer)
            history_.readOnce();
        // A set keeps its opponent.
        if (history_.isLoading() || !settings.matchesPlayer || !person.isHuman() ||
            !computer.isLevel() || isSetHalfway(table->record()))
            continue;
        const GameKind& kind = table->kind();
        computer.name = matchingLevel(history_.contents().games, kind,
                                      kind.ladderFor(settings.options), person.profile);
        seating_.setNextPlayers(kind, players);
    }
}

void LevelAdviser::suggestLevels() {
    const std::set<std::string> ended = std::exchange(justEnded_, {});
    for (const LocalTable* table : tables_.localTables()) {
        const Record& record = table->record();
        const auto human = loneHuman(record.players);
        if (!ended.contains(record.id) || !human || standingOf(record) != Standing::Rated ||
            record.tree.outcome() != winFor(*human) || table->settings().matchesPlayer ||
            isSetHalfway(record))
            continue;
        const GameKind& kind = table->kind();
        if (const auto next = levelToSuggest(
                statisticsOf(history_.contents().games, kind.id, record.players[*human].profile),
                kind.ladderFor(record.tree.options()), record.players[opponent(*human)].name))
            emit levelSuggested(kind, **findChoice(kind.levels, *next));
    }
}

} // namespace quadrille::desktop
