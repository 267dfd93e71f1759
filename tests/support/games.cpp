#include "tests/support/games.h"

#include "core/base/strings.h"
#include "core/import/record_import.h"
#include "core/storage/files.h"

namespace quadrille::test {

GameTree treeAfter(const GameKind& kind, std::string_view moves, const OptionValues& options) {
    GameTree tree = *GameTree::start(kind, options);
    for (const std::string_view move : words(moves))
        if (const Status played = tree.play(move); !played)
            qFatal("%s: %s", std::string(move).c_str(), qPrintable(errorOf(played)));
    return tree;
}

std::string moveBy(const GameTree& tree, const std::string& level, const MoveRequest& request) {
    const AnyStrategy player = tree.kind().strategies.at(level);
    return player(tree.position(), request);
}

Result<std::vector<ReadResult>> gamesIn(const QByteArray& content,
                                        std::optional<GameTree> preferred) {
    std::vector<ReadResult> games;
    const Status found =
        findGames(content, {{cli::gameKinds(), std::move(preferred)}}, [&](const FoundGame& game) {
            games.push_back(game.read());
            return true;
        });
    if (!found)
        return found.error();
    return games;
}

QString digest(const QByteArray& content, std::optional<GameTree> preferred) {
    const auto found = gamesIn(content, std::move(preferred));
    if (!found)
        return errorOf(found);
    std::vector<std::string> games;
    for (const auto& [record, fault, warning] : *found) {
        std::string& game = games.emplace_back();
        if (record)
            game = join({record->tree.options().at(rulesKey), join(record->tree.moves(), " "),
                         std::string(scoreOf(record->tree.outcome()))},
                        " ");
        if (fault)
            game += " ! " + fault->english();
        if (warning)
            game += " ? " + warning->english();
    }
    return QString::fromStdString(join(games, " | "));
}

QByteArray contentOf(const QString& path) {
    const auto content = readFile(path);
    return content ? *content : QByteArray();
}

} // namespace quadrille::test
