#include "core/statistics/history.h"

#include "core/library/own_games.h"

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
            auto [files, unreadable] = library::readOwnFiles(folder, games, false, stop);
            Contents found{{}, unreadable};
            for (library::OwnFile& file : files)
                if (file.source == library::Source::Played &&
                    file.summary.outcome != Outcome::Undecided) {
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
            contents_ = std::move(found);
            hasBeenRead_ = true;
            if (needsAnotherRead_)
                refresh();
            emit changed();
        });
}

} // namespace quadrille
