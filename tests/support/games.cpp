#include "tests/support/games.h"

#include "core/base/strings.h"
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

QByteArray contentOf(const QString& path) {
    const auto content = readFile(path);
    return content ? *content : QByteArray();
}

} // namespace quadrille::test
