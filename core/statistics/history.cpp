#include "core/statistics/history.h"

#include "core/library/own_games.h"

#include <ranges>

namespace quadrille {

History::History(const QString& dataFolder, GameList games, Profiles& profiles)
    : profiles_(profiles), folder_(dataFolder), games_(std::move(games)) {
    connect(&profiles, &Profiles::peopleChanged, this, [this] {
        identifyPlayers();
        if (hasBeenRead_)
            emit changed();
    });
}

void History::identifyPlayers() {
    for (std::size_t index = 0; GameSummary & game : contents_.games)
        if (const PerSeat<PlayerInfo>& recorded = recordedPlayers_.at(index++);
            game.standing != Standing::Imported)
            game.players = profiles_.identify(recorded);
}

QString History::pathOf(const GameSummary& game) const {
    return folder_.filePath("archive/" + game.file);
}

void History::refresh() {
    needsAnotherRead_ = isLoading();
    if (isLoading())
        return;
    task_.start(
        [folder = folder_.path(), games = games_](const std::stop_token& stop) {
            auto [files, unreadable] = library::readOwnFiles(folder, games, stop);
            Contents found{{}, unreadable};
            for (library::OwnFile& file : files)
                if (file.summary.outcome != Outcome::Undecided) {
                    file.summary.file = QFileInfo(file.name).fileName();
                    file.summary.modified = file.modified;
                    found.games.push_back(std::move(file.summary));
                }
            std::ranges::sort(found.games, {}, [](const GameSummary& game) {
                return std::tie(game.started, game.modified, game.file);
            });
            return found;
        },
        [this](Contents found) {
            // The latest spelling of a name is the one that stays.
            for (const GameSummary& game : std::views::reverse(found.games))
                for (const Seat seat : bothSeats)
                    if (game.standing != Standing::Imported)
                        profiles_.adopt(game.players[seat]);
            contents_ = std::move(found);
            recordedPlayers_.clear();
            std::ranges::transform(contents_.games, std::back_inserter(recordedPlayers_),
                                   &GameSummary::players);
            identifyPlayers();
            hasBeenRead_ = true;
            if (needsAnotherRead_)
                refresh();
            emit changed();
        });
}

} // namespace quadrille
