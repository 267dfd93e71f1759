#include "core/statistics/history.h"

namespace quadrille {

History::History(const QString& dataFolder, GameList games)
    : folder_(dataFolder), games_(std::move(games)) {}

QString History::pathOf(const GameSummary& game) const {
    return folder_.filePath("archive/" + game.file);
}

void History::refresh() {
    needsAnotherRead_ = isLoading();
    if (isLoading())
        return;
    task_.start(
        [folder = folder_.path(), games = games_](const std::stop_token& stop) {
            Contents found;
            const auto notice = library::useLibrary(folder, [&](library::Database& database) {
                found = library::syncOwnGames(database, folder, games, stop);
            });
            return std::pair(found, notice);
        },
        [this](std::pair<Contents, std::optional<Text>> read) {
            contents_ = std::move(read.first);
            hasBeenRead_ = true;
            if (needsAnotherRead_)
                refresh();
            if (read.second)
                emit problem(*read.second);
            emit changed();
        });
}

} // namespace quadrille
