#include "app/desktop/level_adviser.h"

#include "core/statistics/level_matching.h"
#include "core/statistics/statistics.h"

namespace quadrille::desktop {

LevelAdviser::LevelAdviser(History& history) : history_(history) {
    connect(&history, &History::changed, this, [this] {
        if (history_.isLoading())
            return;
        suggestLevels();
        matchLevels();
    });
}

void LevelAdviser::follow(GameSession& session) {
    sessions_.push_back(&session);
    connect(&session.controller(), &GameController::finished, this,
            [this, &session] { justEnded_.insert(session.record().id); });
}

void LevelAdviser::matchLevels() {
    for (GameSession* session : sessions_) {
        const GameSettings& settings = session->local().settings();
        std::array players = settings.players;
        const std::size_t humanIndex = GameSettings::humanIndex(players);
        const PlayerInfo& person = players.at(humanIndex);
        PlayerInfo& computer = players.at(1 - humanIndex);
        if (settings.matchesPlayer && !history_.hasBeenRead() && !history_.isLoading())
            history_.refresh();
        // A set keeps its opponent.
        if (history_.isLoading() || !settings.matchesPlayer || !person.isHuman() ||
            !computer.isLevel() || isSetHalfway(session->record()))
            continue;
        const GameKind& kind = session->kind();
        computer.name = matchingLevel(history_.contents().games, kind,
                                      kind.ladderFor(settings.options), person.name);
        emit playersMatched(kind.id, players);
    }
}

void LevelAdviser::suggestLevels() {
    const std::set<std::string> ended = std::exchange(justEnded_, {});
    for (GameSession* session : sessions_) {
        const Record& record = session->record();
        const auto human = loneHuman(record.players);
        if (!ended.contains(record.id) || !human || standingOf(record) != Standing::Rated ||
            record.tree.outcome() != winFor(*human) || session->local().settings().matchesPlayer ||
            isSetHalfway(record))
            continue;
        const GameKind& kind = session->kind();
        if (const auto next = levelToSuggest(
                statisticsOf(history_.contents().games, kind.id, record.players[*human].name),
                kind.ladderFor(record.tree.options()), record.players[opponent(*human)].name))
            emit levelSuggested(kind, **findChoice(kind.levels, *next));
    }
}

} // namespace quadrille::desktop
