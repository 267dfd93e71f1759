#include "core/game/scorekeeper.h"

#include "core/game/match.h"

#include <algorithm>

namespace quadrille {
namespace {

bool tellsSomething(const Record& record, Help help) {
    const bool isAgreed = help != Help::Study && record.hintsFor && record.humanCount() == 2;
    return record.humanCount() > 0 && !record.tree.isOver() && !isAgreed &&
           (help == Help::Hint || record.tree.ply() > 0);
}

/// Before there were profiles, a game between two named people was rated. Those ratings stay.
bool isEarlierRatedGame(const Record& record) {
    return std::ranges::all_of(record.playersInOrder(), [](const PlayerInfo& player) {
        return player.isHuman() && !player.name.empty() && player.profile.empty();
    });
}

} // namespace

Standing standingOf(const Record& record) {
    if (record.imported)
        return Standing::Imported;
    if (record.practice)
        return Standing::Practice;
    if (record.assisted)
        return Standing::Assisted;
    const auto human = loneHuman(record.players);
    const bool facesRatedLevel =
        human && record.players[opponent(*human)].isLevel() &&
        !record.tree.kind().ladderFor(record.tree.options()).ratings.empty();
    return facesRatedLevel || isEarlierRatedGame(record) ? Standing::Rated : Standing::Friendly;
}

bool wouldAssist(const Record& record, Help help) {
    const Standing standing = standingOf(record);
    return (standing == Standing::Rated || standing == Standing::Friendly) &&
           tellsSomething(record, help);
}

bool mayTakeSeat(const Record& record, Seat seat, const PlayerInfo& player) {
    const PlayerInfo& seated = record.players[seat];
    if (!player.isHuman() || player.isSameAs(seated))
        return true;
    const bool hasMoved = std::ranges::any_of(
        record.tree.playedLine(), [&](NodeId id) { return record.tree.node(id).seat == seat; });
    const PlayerInfo& other = record.players[opponent(seat)];
    const bool wouldFaceThemselves =
        record.hasBeenPlayed() && !player.profile.empty() && player.isSameAs(other);
    return !wouldFaceThemselves && !(seated.isHuman() && hasMoved);
}

void Scorekeeper::noteHelp(Help help) {
    record_.assisted = record_.assisted || tellsSomething(record_, help);
}

void Scorekeeper::noteTakeBack() {
    const GameTree& tree = record_.tree;
    if (tree.isOver()) {
        // The score of the match keeps the result that is about to leave the board.
        record_.earlierWins = {winsOf(record_, Seat::First), winsOf(record_, Seat::Second)};
        record_.earlierDraws = drawsOf(record_);
        record_.practice = true;
        return;
    }
    // Only a lone human's own secret move can be taken back without having shown anything.
    if (record_.humanCount() == 2 || !tree.positionBefore(tree.current())->isSecretPhase())
        noteHelp(Help::Study);
}

// The result would be credited to someone who has not played the whole game.
void Scorekeeper::noteNewPlayer(Seat seat, const PlayerInfo& player) {
    const PlayerInfo& seated = record_.players[seat];
    const bool isOnlyAName = player.kind == seated.kind && !player.isComputer();
    if (record_.tree.ply() > 0 && player != seated && !isOnlyAName)
        record_.assisted = true;
}

// To open an earlier save is to take moves back.
void Scorekeeper::noteOpenedAgain(const Record& known) {
    if (record_.tree.isOver())
        return;
    const std::vector<std::string> played = known.tree.moves();
    const std::vector<std::string> saved = record_.tree.moves();
    record_.practice = record_.practice || hasResult(known);
    record_.assisted = record_.assisted || known.assisted ||
                       std::ranges::mismatch(played, saved).in1 != played.end();
}

void Scorekeeper::noteImport() {
    record_.imported = true;
}

void Scorekeeper::notePlayOn(const Record& source, bool keepsPlayers) {
    record_.assisted = true;
    record_.practice = hasResult(source) && !source.imported;
    record_.imported = source.imported && keepsPlayers;
}

} // namespace quadrille
