#include "core/net/remote_table.h"

#include "core/play/record_id.h"

#include <QMap>

#include <algorithm>
#include <ranges>
#include <utility>

namespace quadrille::net {
namespace {

/// Far above any real game, and within what a record may hold.
constexpr std::size_t maxPlies = 5000;
/// The most moves that can cross a resignation: the longest turn of a swap opening.
constexpr int maxCrossedMoves = 4;

} // namespace

Record networkRecord(const GameTree& empty, Seat own, const PlayerInfo& person,
                     const std::string& peerName, const MatchTerms& terms) {
    Record record{empty, {}, own};
    record.players[own] = person;
    record.players[opponent(own)] = PlayerInfo::remote(peerName);
    startMatch(record, terms);
    return record;
}

RemoteTable::RemoteTable(std::string id, Record record, State state)
    : Table(std::move(id), record.tree.kind()), state_(std::move(state)) {
    startGame(std::move(record));
    updateClock();
}

void RemoteTable::close() {
    isClosed_ = true;
    updateClock();
    emit closed();
    emit commandsChanged();
}

void RemoteTable::startGame(Record record) {
    PerSeat<Player*> players{&remote_, &remote_};
    players[*loneHuman(record.players)] = &human_;
    controller().setGame(withIdAndTime(std::move(record)), players);
}

void RemoteTable::setPeerName(const QString& name) {
    controller().setPlayer(peer(), PlayerInfo::remote(name.toStdString()), &remote_);
}

void RemoteTable::setConnected(bool isConnected) {
    isConnected_ = isConnected;
    updateClock();
}

// Nobody is charged for the time that an answer takes.
void RemoteTable::updateClock() {
    controller().setClockPaused(!isConnected_ || isBusy() || isAskedToUndo());
}

void RemoteTable::send(const Message& event) {
    updateClock();
    emit eventMade(event);
    emit commandsChanged();
}

bool RemoteTable::awaitsSecret() const {
    const auto node = secretNodeOf(tree(), peer());
    return tree().isOver() && !cheating_ && node && tree().node(*node).move == sealedMove;
}

Status RemoteTable::play(std::string_view move) {
    if (!isHumanToMove())
        return tree().isOver() ? gameIsOver() : phrase("Game", "It is not your turn.");
    if (movesNeedAnswers() && !tree().position().understands(move))
        return malformed();
    if (const auto tried = tree().position().play(move); !tried && !movesNeedAnswers())
        return tried.error();
    answerUndo(false);
    const bool isSecret = tree().position().isSecretPhase();
    const bool hasClock = isTimed(record());
    std::string text(move);
    std::chrono::milliseconds time{};
    if (movesNeedAnswers()) {
        state_.unansweredMove = text;
        updateClock();
        time = record().turnTime;
    } else if (human_.play(move)) {
        text = tree().currentNode().move;
        time = *tree().annotations(tree().current()).time;
    }
    Message event{{"type", "move"},
                  {"move", isSecret ? sealOf(own(), state_.secrets.ownSalt, text)
                                    : QString::fromStdString(text)}};
    if (hasClock)
        event["ms"] = static_cast<int>(time.count());
    send(event);
    return success;
}

void RemoteTable::resign() {
    if (canResign())
        concede(Termination::Resignation);
}

void RemoteTable::loseOnTime() {
    if (isHumanToMove())
        concede(Termination::Time);
}

void RemoteTable::concede(Termination termination) {
    answerUndo(false);
    const std::size_t ply = tree().ply();
    endAfter(ply, termination, own());
    Message event{{"type", "resign"}, {"after", static_cast<int>(ply)}};
    if (termination == Termination::Time)
        event["time"] = true;
    send(event);
    showSecretIfOver();
}

void RemoteTable::endAfter(std::size_t ply, Termination termination, Seat loser) {
    state_.unansweredMove.clear();
    const Node& node = tree().node(tree().nodeAt(ply));
    controller().terminate(termination, loser,
                           node.outcome == Outcome::Undecided ? tree().nodeAt(ply) : node.parent);
}

void RemoteTable::forfeitPeer(const Text& reason) {
    cheating_ = reason;
    endAfter(tree().ply(), Termination::Forfeit, peer());
}

void RemoteTable::showSecretIfOver() {
    const auto node = secretNodeOf(tree(), own());
    if (tree().isOver() && node && !cheating_ && !std::exchange(state_.secrets.hasShownOwn, true))
        send({{"type", "reveal"},
              {"move", QString::fromStdString(tree().node(*node).move)},
              {"salt", state_.secrets.ownSalt}});
}

std::optional<NodeId> RemoteTable::undoTarget(Seat asker) const {
    for (const NodeId id : std::views::reverse(tree().playedLine()))
        if (!tree().isOver() && tree().node(id).seat == asker &&
            !tree().positionBefore(id)->isSecretPhase())
            return tree().node(id).parent;
    return std::nullopt;
}

void RemoteTable::undo() {
    if (!canUndo())
        return;
    state_.undoAsker = own();
    send({{"type", "undo?"}, {"after", static_cast<int>(tree().ply())}});
}

void RemoteTable::answerUndo(bool agrees) {
    if (!isAskedToUndo())
        return;
    state_.undoAsker.reset();
    agrees = agrees && undoTarget(peer());
    if (agrees)
        takeBack(peer());
    send({{"type", "undo"}, {"agreed", agrees}});
}

void RemoteTable::takeBack(Seat asker) {
    controller().takeBack(*undoTarget(asker));
}

void RemoteTable::newGame() {
    if (!canStartNewGame() || hasAskedToUndo() || std::exchange(state_.wantsRematch[own()], true))
        return;
    startRematchIfAgreed();
    send({{"type", "rematch"}});
}

void RemoteTable::startRematchIfAgreed() {
    if (!hasOfferedRematch() || !isOfferedRematch())
        return;
    state_.wantsRematch = {};
    state_.secrets = {};
    const Record& last = record();
    Record next = networkRecord(*GameTree::start(kind(), tree().options()), peer(),
                                last.players[own()], last.players[peer()].name);
    continueMatch(last, next);
    startGame(std::move(next));
}

Status RemoteTable::receive(const Message& event) {
    static const QMap<QString, Status (RemoteTable::*)(const Message&)> handlers{
        {"move", &RemoteTable::onMove},          {"answer", &RemoteTable::onAnswer},
        {"resign", &RemoteTable::onResignation}, {"reveal", &RemoteTable::onReveal},
        {"undo?", &RemoteTable::onUndoRequest},  {"undo", &RemoteTable::onUndoAnswer},
        {"rematch", &RemoteTable::onRematch}};
    const auto handler = handlers.value(event["type"].toString());
    Status handled = handler != nullptr && !cheating_ ? (this->*handler)(event) : malformed();
    if (handled) {
        updateClock();
        showSecretIfOver();
        emit commandsChanged();
    }
    return handled;
}

Status RemoteTable::onMove(const Message& event) {
    // The peer sent it before it heard of this side's resignation.
    if (hasResigned())
        return success;
    if (isAskedToUndo())
        return outOfTurn();
    if (tree().ply() >= maxPlies)
        return phrase("Record", "It has more than %1 moves.").with(maxPlies);
    const bool mustAnswer = movesNeedAnswers();
    const int time = event["ms"].toInt(-1);
    if (time < 0 && isTimed(record()))
        return malformed();
    Status played =
        remote_.receive(event["move"].toString(),
                        time < 0 ? std::nullopt : std::optional(std::chrono::milliseconds(time)));
    if (played && mustAnswer)
        send({{"type", "answer"},
              {"answer", QString::fromStdString(tree().position().answer(own()))}});
    return played;
}

Status RemoteTable::onAnswer(const Message& event) {
    if (state_.unansweredMove.empty())
        return outOfTurn();
    const std::string answer = event["answer"].toString().toStdString();
    const std::string move = state_.unansweredMove + '=' + answer;
    if (answer.empty() || !tree().position().understands(move))
        return malformed();
    state_.unansweredMove.clear();
    if (const Status played = human_.play(move); !played)
        forfeitPeer(played.error());
    return success;
}

Status RemoteTable::onResignation(const Message& event) {
    const int after = event["after"].toInt(-1);
    const auto moves = static_cast<int>(tree().moves().size());
    if (after < std::max(0, moves - maxCrossedMoves) || (after > moves && !hasResigned()) ||
        isOfferedRematch())
        return outOfTurn();
    // Only this side's own moves can have crossed it.
    const auto isPeers = [this](NodeId id) { return tree().node(id).seat == peer(); };
    const bool isTooLate = tree().isOver() && !hasResigned() && after == moves;
    if (isTooLate ||
        std::ranges::any_of(tree().playedLine().subspan(std::min(after, moves)), isPeers))
        return outOfTurn();
    // If both resigned at once, the earlier one stands, and in a tie the first seat's.
    if (!hasResigned() || std::pair(after, peer()) < std::pair(moves, own()))
        endAfter(after, event["time"].toBool() ? Termination::Time : Termination::Resignation,
                 peer());
    return success;
}

Status RemoteTable::onReveal(const Message& event) {
    if (!tree().isOver())
        return outOfTurn();
    // Its seal may have crossed a resignation, and so be no part of the game.
    if (!awaitsSecret())
        return success;
    if (auto open = state_.secrets.unseal(tree(), peer(), event["salt"].toString(),
                                          event["move"].toString().toStdString()))
        controller().replaceTree(std::move(*open));
    else
        forfeitPeer(open.error());
    return success;
}

Status RemoteTable::onUndoRequest(const Message& event) {
    if (isAskedToUndo())
        return outOfTurn();
    // A request that has crossed any event of this side's is refused.
    if (isBusy() || !undoTarget(peer()) ||
        std::cmp_not_equal(event["after"].toInt(-1), tree().ply()))
        send({{"type", "undo"}, {"agreed", false}});
    else
        state_.undoAsker = peer();
    return success;
}

Status RemoteTable::onUndoAnswer(const Message& event) {
    const bool isAgreed = event["agreed"].toBool();
    if (!hasAskedToUndo() || (isAgreed && !undoTarget(own())))
        return outOfTurn();
    state_.undoAsker.reset();
    if (isAgreed)
        takeBack(own());
    else
        emit undoRefused();
    return success;
}

Status RemoteTable::onRematch(const Message& /*event*/) {
    if (!tree().isOver() || isOfferedRematch())
        return outOfTurn();
    if (awaitsSecret()) {
        forfeitPeer(kind().secrets->notShown);
        return success;
    }
    state_.wantsRematch[peer()] = true;
    startRematchIfAgreed();
    return success;
}

} // namespace quadrille::net
