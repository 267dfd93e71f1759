#pragma once

#include "app/cli/games.h"
#include "core/base/random.h"
#include "core/formats/record_text.h"
#include "core/game/record.h"

#include <QString>

namespace quadrille::test {

/// The tree after these moves, which are separated by spaces and must be legal.
GameTree treeAfter(const GameKind& kind, std::string_view moves, const OptionValues& options = {});

template <class View>
View viewOf(const GameTree& tree, Seat seat = Seat::First) {
    return tree.position().view<View>(seat);
}

/// What that level plays next.
std::string moveBy(const GameTree& tree, const std::string& level, const MoveRequest& request = {});

/// The reason in English, or nothing after a success.
template <class T>
QString errorOf(const Result<T>& result) {
    return result ? QString() : QString::fromStdString(result.error().english());
}

QByteArray contentOf(const QString& path);

/// Every game of a file's content, replayed.
Result<std::vector<ReadResult>> gamesIn(const QByteArray& content,
                                        std::optional<GameTree> preferred = {});
/// Each game's rules, moves and result, and any fault or warning.
QString digest(const QByteArray& content, std::optional<GameTree> preferred = {});

/// Legal under French rules.
inline constexpr const char* topFleet = "A1-A5,C1-C4,E1-E3,G1-G3,I1-I2,A9-A10";
inline constexpr const char* otherFleet = "J6-J10,H7-H10,F8-F10,D8-D10,B9-B10,J1-J2";

} // namespace quadrille::test
