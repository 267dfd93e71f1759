#include "core/net/remote_table.h"

#include "core/play/record_id.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace quadrille::net {
namespace {

/// Far above any real game, and within what a record may hold.
constexpr std::size_t maxPlies = 5000;
/// The most moves that can cross a resignation: the longest turn of a swap opening.
constexpr int maxCrossedMoves = 4;

Text outOfTurn() {
    return phrase("Network", "It acted out of turn.");
}

} // namespace

Record networkRecord(const GameTree& empty, Seat own, const PlayerInfo& person,
                     const std::string& peerName, const MatchTerms& terms) {
    Record record{empty, {}, own};
    record.players[own] = person;
    record.players[opponent(own)] = PlayerInfo::remote(peerName);
    startMatch(record, terms);
    return record;
}

RemoteTable::RemoteTable(std::string id, Record record, State state, GameList games,
                         bool isPeerSeated)
    : Table(std::move(id), record.tree.kind()), state_(std::move(state)), games_(std::move(games)),
      isPeerSeated_(isPeerSeated) {
    connect(&clock_, &RemoteClock::claimAllowed, this, &Table::commandsChanged);
    startGame(std::move(record));
    clock_.update(clockTurn());
}

void RemoteTable::close() {
    isClosed_ = true;
    clock_.update(clockTurn());
    emit closed();
    emit commandsChanged();
}

void RemoteTable::startGame(Record record) {
    PerSeat<Player*> players{&remote_, &remote_};
    players[*loneHuman(record.players)] = &human_;
    controller().setGame(withIdAndTime(std::move(record)), players);
}

void RemoteTable::seatPeer(const QString& name) {
    isPeerSeated_ = true;
    controller().setPlayer(peer(), PlayerInfo::remote(name.toStdString()), &remote_);
    clock_.update(clockTurn());
}

// Nobody is charged for the time that they spend waiting for an answer.
RemoteClock::Turn RemoteTable::clockTurn() const {
    using enum RemoteClock::Turn;
    if (!isTimed(record()) || isClosed_ || !isPeerSeated_ || awaitsSeal())
        return Nobody;
    if (tree().position().toMove() == own())
        return isBusy() ? PeerAnswers : Own;
    return isAskedToUndo() ? Nobody : Peer;
}

void RemoteTable::send(const Event& event) {
    clock_.update(clockTurn());
    emit eventMade(event);
    emit commandsChanged();
}

bool RemoteTable::awaitsSecret() const {
    const auto node = secretNodeOf(tree(), peer());
    return tree().isOver() && !cheating_ && node && tree().node(*node).move == sealedMove;
}

bool RemoteTable::hasEndedIt() const {
    return tree().termination() && (tree().currentNode().seat == own()) != state_.isClaimed;
}

bool RemoteTable::isHumanToMove() const {
    return !isBusy() && !tree().isOver() &&
           (human_.isToMove() || (kind().secrets && !secretNodeOf(tree(), own())));
}

Status RemoteTable::play(std::string_view move) {
    clock_.update(clockTurn());
    const bool hasClock = isTimed(record());
    if (hasClock && controller().timeOnClock(own()).count() == 0)
        loseOnTime();
    if (!isHumanToMove())
        return tree().isOver() ? gameIsOver() : phrase("Game", "It is not your turn.");
    if (tree().position().isSecretPhase())
        return playSecret(move);
    if (movesNeedAnswers() && !tree().position().understands(move))
        return malformed();
    if (const auto tried = tree().position().play(move); !tried && !movesNeedAnswers())
        return tried.error();
    answerUndo(false);
    event::Move made{std::string(move)};
    if (movesNeedAnswers()) {
        state_.unansweredMove = made.move;
        controller().setDraft(made.move);
        clock_.update(clockTurn());
        made.time = record().turnTime;
    } else if (human_.play(move)) {
        made = {tree().currentNode().move, tree().annotations(tree().current()).time};
    }
    if (!hasClock)
        made.time.reset();
    send(made);
    return success;
}

// The record takes the two secrets in the order of the seats, whichever is made first. The peer's
// enters only with this side's, so that it disturbs no move that is being put together.
Status RemoteTable::playSecret(std::string_view move) {
    const Position& position = tree().position();
    const auto tried =
        human_.isToMove() ? position.play(move) : position.play(sealedMove)->position->play(move);
    if (!tried)
        return tried.error();
    if (tried->move == sealedMove)
        return malformed();
    if (!human_.isToMove())
        std::ignore = remote_.receive(sealedMove);
    std::ignore = human_.play(tried->move);
    if (tree().position().isSecretPhase() && !awaitsSeal())
        std::ignore = remote_.receive(sealedMove);
    send(event::Move{sealOf(own(), state_.secrets.ownSalt, tried->move).toStdString()});
    return success;
}

bool RemoteTable::canResign() const {
    return !isBusy() && !tree().isOver() && tree().ply() > 0 && !awaitsSeal() &&
           !tree().position().isSecretPhase();
}

void RemoteTable::resign() {
    if (canResign())
        concede(Termination::Resignation);
}

void RemoteTable::loseOnTime() {
    if (clockTurn() == RemoteClock::Turn::Own)
        concede(Termination::Time);
}

void RemoteTable::concede(Termination termination) {
    answerUndo(false);
    const std::size_t ply = tree().ply();
    endAfter(ply, termination, own());
    send(event::Resignation{static_cast<int>(ply), termination == Termination::Time});
    showSecretIfOver();
}

void RemoteTable::claim() {
    if (!canClaim())
        return;
    // The peer may have agreed to a take-back, and then has only the moves before it.
    const std::size_t ply = hasAskedToUndo() ? tree().node(*undoTarget(own())).ply : tree().ply();
    state_.isClaimed = true;
    endAfter(ply, Termination::Time, peer());
    send(event::Claim{static_cast<int>(ply)});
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
        send(event::Reveal{tree().node(*node).move, state_.secrets.ownSalt});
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
    send(event::UndoRequest{static_cast<int>(tree().ply())});
}

void RemoteTable::answerUndo(bool agrees) {
    if (!isAskedToUndo())
        return;
    state_.undoAsker.reset();
    agrees = agrees && undoTarget(peer());
    if (agrees)
        controller().takeBack(*undoTarget(peer()));
    send(event::UndoAnswer{agrees});
}

void RemoteTable::newGame() {
    makeOffer({peersOffer() ? peersOffer()->otherGame : std::nullopt});
}

void RemoteTable::offer(const GameSetup& setup) {
    const bool isSame = setup == GameSetup::of(tree(), termsOf(record()));
    const auto otherGame = isSame ? std::nullopt : std::optional(setup);
    makeOffer({otherGame, peersOffer() && peersOffer()->otherGame != otherGame});
}

void RemoteTable::makeOffer(const event::Rematch& offer) {
    if (!canStartNewGame())
        return;
    if (offer.isCounterOffer)
        state_.offers[peer()].reset();
    state_.offers[own()] = offer;
    send(offer);
    startNextGameIfAgreed();
}

// Of two offers that have crossed, the first seat's stands.
void RemoteTable::startNextGameIfAgreed() {
    if (!ownOffer() || !peersOffer())
        return;
    const std::optional<GameSetup> other = state_.offers.first->otherGame;
    const Record& last = record();
    Record next = networkRecord(
        *(other ? other->start(games_) : GameTree::start(kind(), tree().options())), peer(),
        last.players[own()], last.players[peer()].name, other ? other->terms : MatchTerms());
    if (&next.tree.kind() != &kind()) {
        emit outgrown(next);
        return;
    }
    if (!other)
        continueMatch(last, next);
    state_ = {};
    startGame(std::move(next));
}

Status RemoteTable::receive(const Event& event) {
    if (cheating_)
        return malformed();
    Status handled = std::visit([this](const auto& typed) { return this->on(typed); }, event);
    if (handled) {
        clock_.endWait();
        clock_.update(clockTurn());
        showSecretIfOver();
        emit commandsChanged();
    }
    return handled;
}

Status RemoteTable::on(const event::Move& move) {
    if (hasEndedIt())
        return success;
    if (awaitsSeal()) {
        if (!isSeal(QString::fromStdString(move.move)))
            return malformed();
        state_.secrets.peersSeal = QString::fromStdString(move.move);
        const bool isAwaited = tree().ply() > 0 && tree().position().isSecretPhase();
        return isAwaited && remote_.isToMove() ? remote_.receive(sealedMove) : success;
    }
    if (isAskedToUndo() || !remote_.isToMove() || tree().position().isSecretPhase())
        return outOfTurn();
    if (tree().ply() >= maxPlies)
        return phrase("Record", "It has more than %1 moves.").with(maxPlies);
    if (!move.time && isTimed(record()))
        return malformed();
    const bool mustAnswer = movesNeedAnswers();
    Status played = remote_.receive(move.move, move.time);
    if (played && mustAnswer)
        send(event::Answer{tree().position().answer(own())});
    return played;
}

Status RemoteTable::on(const event::Answer& answer) {
    if (hasEndedIt())
        return success;
    if (state_.unansweredMove.empty())
        return outOfTurn();
    const std::string move = state_.unansweredMove + '=' + answer.answer;
    if (answer.answer.empty() || !tree().position().understands(move))
        return malformed();
    state_.unansweredMove.clear();
    if (const Status played = human_.play(move); !played)
        forfeitPeer(played.error());
    return success;
}

Status RemoteTable::on(const event::Resignation& resignation) {
    const int after = resignation.afterPly;
    const auto moves = static_cast<int>(tree().moves().size());
    if (after < std::max(0, moves - maxCrossedMoves) || (after > moves && !hasEndedIt()) ||
        peersOffer())
        return outOfTurn();
    // Only this side's own moves can have crossed it.
    const auto isPeers = [this](NodeId id) {
        return tree().node(id).seat == peer() && !tree().node(id).termination;
    };
    const bool isTooLate = tree().isOver() && !hasEndedIt() && after == moves;
    if (isTooLate ||
        std::ranges::any_of(tree().playedLine().subspan(std::min(after, moves)), isPeers))
        return outOfTurn();
    takeEnding(after, resignation.isOnTime ? Termination::Time : Termination::Resignation, peer());
    return success;
}

Status RemoteTable::on(const event::Claim& claim) {
    const int after = claim.afterPly;
    const auto moves = static_cast<int>(tree().moves().size());
    const bool isTooLate = after > moves || (tree().isOver() && after == moves);
    if (!record().clock || after < 0 || (isTooLate && !hasEndedIt()) || peersOffer())
        return outOfTurn();
    answerUndo(false);
    takeEnding(after, Termination::Time, own());
    return success;
}

// If both sides ended the game at once, the earlier ending stands, and in a tie the first seat's.
void RemoteTable::takeEnding(int afterPly, Termination termination, Seat loser) {
    const auto moves = static_cast<int>(tree().moves().size());
    if (hasEndedIt() && std::pair(moves, own()) < std::pair(afterPly, peer()))
        return;
    state_.isClaimed = loser == own();
    endAfter(afterPly, termination, loser);
}

Status RemoteTable::on(const event::Reveal& reveal) {
    if (!tree().isOver())
        return outOfTurn();
    if (!awaitsSecret())
        return success;
    if (auto open = state_.secrets.unseal(tree(), peer(), reveal.salt, reveal.move))
        controller().replaceTree(std::move(*open));
    else
        forfeitPeer(open.error());
    return success;
}

Status RemoteTable::on(const event::UndoRequest& request) {
    if (isAskedToUndo())
        return outOfTurn();
    // A request that has crossed any event of this side's is refused.
    if (isBusy() || !undoTarget(peer()) || std::cmp_not_equal(request.afterPly, tree().ply()))
        send(event::UndoAnswer{false});
    else
        state_.undoAsker = peer();
    return success;
}

Status RemoteTable::on(const event::UndoAnswer& answer) {
    const bool takesBack = answer.isAgreed && !hasEndedIt();
    if (!hasAskedToUndo() || (takesBack && !undoTarget(own())))
        return outOfTurn();
    state_.undoAsker.reset();
    if (takesBack)
        controller().takeBack(*undoTarget(own()));
    else if (!tree().isOver())
        emit undoRefused();
    return success;
}

Status RemoteTable::on(const event::Rematch& offer) {
    if (!tree().isOver() || peersOffer())
        return outOfTurn();
    if (offer.otherGame)
        if (const auto playable = offer.otherGame->start(games_); !playable)
            return playable.error();
    if (awaitsSecret()) {
        forfeitPeer(kind().secrets->notShown);
        return success;
    }
    if (offer.isCounterOffer)
        state_.offers[own()].reset();
    state_.offers[peer()] = offer;
    startNextGameIfAgreed();
    return success;
}

} // namespace quadrille::net
