#include "app/desktop/model/medal_case.h"

namespace quadrille::desktop {

MedalCase::MedalCase(History& history, Tables& tables, People& people)
    : history_(history), tables_(tables), people_(people) {
    connect(&history, &History::changed, this, [this] {
        forget();
        announceNewOnes();
    });
    connect(&people, &People::playingChanged, this, &MedalCase::forget);
    connect(&tables, &Tables::added, this, [this](Table& table) {
        connect(&table.controller(), &GameController::finished, this,
                [this, &table] { justEnded_.insert(table.record().id); });
    });
}

const Medals& MedalCase::in(const GameKind& kind) {
    return known_.try_emplace(&kind, history_.contents().games, kind, people_.playing().id)
        .first->second;
}

void MedalCase::forget() {
    known_.clear();
    emit changed();
}

void MedalCase::announceNewOnes() {
    const std::vector<GameSummary>& games = history_.contents().games;
    for (const LocalTable* table : tables_.localTables()) {
        const Record& record = table->record();
        const auto human = loneHuman(record.players);
        if (!human || !justEnded_.contains(record.id) ||
            std::ranges::count(games, record.id, &GameSummary::id) == 0)
            continue;
        justEnded_.erase(record.id);
        const std::string profile = people_.profiles().identify(record.players[*human]).profile;
        const std::string& level = record.players[opponent(*human)].name;
        const Medal medal = Medals(games, table->kind(), profile).against(level);
        if (standingOf(record) == Standing::Rated &&
            medal > Medals(games, table->kind(), profile, record.id).against(level))
            emit won(table->kind(), medal);
    }
}

} // namespace quadrille::desktop
