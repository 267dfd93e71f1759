#include "tests/support/games.h"

#include "core/base/strings.h"
#include "core/storage/files.h"

namespace quadrille::test {

Match matchAfter(const GameKind& kind, std::string_view moves, const OptionValues& options) {
    Match match = *Match::start(kind, options);
    for (const std::string_view move : words(moves))
        if (const Status played = match.play(move); !played)
            qFatal("%s: %s", std::string(move).c_str(), qPrintable(errorOf(played)));
    return match;
}

std::string moveBy(const Match& match, const std::string& level, const MoveRequest& request) {
    const AnyStrategy player = match.kind().strategies.at(level);
    return player(match.position().view(match.position().toMove()), request);
}

QByteArray contentOf(const QString& path) {
    const auto content = readFile(path);
    return content ? *content : QByteArray();
}

} // namespace quadrille::test
