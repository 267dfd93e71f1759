#include "core/play/local_table.h"

#include "core/play/computer_player.h"
#include "core/play/engines/engine_player.h"
#include "core/play/record_id.h"

#include <QThread>

#include <algorithm>
#include <utility>

namespace quadrille {

namespace {

/// With each level replaced by its equivalent on the ladder of those rules.
std::array<PlayerInfo, 2> playersUnder(const GameTree& tree, std::array<PlayerInfo, 2> players) {
    for (PlayerInfo& player : players)
        if (player.isLevel())
            player.name = tree.kind().ladderFor(tree.options()).levelFor(player.name);
    return players;
}

/// For the running score, Match me is one opponent at any level.
bool isSameOpponent(const PlayerInfo& one, const PlayerInfo& other, const GameSettings& settings) {
    return one.isSameAs(other) || (settings.matchesPlayer && one.isLevel() && other.isLevel());
}

bool isOnLadderOf(const GameTree& tree, const GameSettings& settings) {
    return &tree.kind().ladderFor(tree.options()) == &tree.kind().ladderFor(settings.options);
}

void applyHandicap(Record& record, const Handicap& handicap) {
    const Seat seat = handicap.player == 0 ? record.playerOne : opponent(record.playerOne);
    const auto& headStart = record.tree.kind().headStart;
    if (handicap.kind == Handicap::Kind::Hints)
        record.hintsFor = seat;
    // A crowded sea may have no room for another ship.
    else if (auto tree = headStart ? record.tree.withSetUp(headStart->setUpFor(seat)) : Text())
        record.tree = std::move(*tree);
}

} // namespace

LocalTable::LocalTable(const GameKind& kind, GameSettings settings, std::uint64_t seed)
    : Table(kind.id, kind), settings_(std::move(settings)), random_(seed) {
    LocalTable::newGame();
}

std::array<PlayerInfo, 2> LocalTable::players() const {
    if (tree().isOver() || !isOnLadderOf(tree(), settings_))
        return settings_.players;
    return record().playersInOrder();
}

std::optional<Seat> LocalTable::observedSeat() const {
    const auto human = loneHuman(record().players);
    const bool isLearning =
        human && settings_.learns &&
        record().players[opponent(*human)] == PlayerInfo::computer(kind().learningLevel);
    return isLearning ? human : std::nullopt;
}

void LocalTable::setSettings(const GameSettings& settings) {
    const GameSettings old = std::exchange(settings_, settings);
    const bool changesComputersStart = tree().ply() > 0 && record().humanCount() > 0 &&
                                       playersUnder(tree(), settings.players) != players();
    // Help that one person took on an empty board is not held against the next.
    const bool leavesHelpBehind = record().assisted && settings.players != old.players;
    if (!record().hasBeenPlayed() &&
        (settings.options != old.options || settings.starter != old.starter ||
         settings.terms != old.terms || settings.handicapInUse() != old.handicapInUse() ||
         changesComputersStart || leavesHelpBehind))
        newGame();
    // A finished game keeps the names of those who played it.
    else if (!tree().isOver())
        reseatPlayers(old);
}

void LocalTable::setNextPlayers(const std::array<PlayerInfo, 2>& players) {
    GameSettings changed = settings_;
    changed.players = players;
    if (record().hasBeenPlayed() || record().imported)
        settings_ = changed;
    else if (changed != settings_ || playersUnder(tree(), players) != record().playersInOrder())
        setSettings(changed);
}

void LocalTable::reseatPlayers(const GameSettings& old) {
    const std::array wanted = playersUnder(tree(), settings_.players);
    const std::array seated = playersUnder(tree(), record().playersInOrder());
    // A level that is chosen with rules of another ladder waits for those rules.
    const bool levelsWait = !isOnLadderOf(tree(), settings_);
    updatePacing({wanted[0], wanted[1]}, isPaused());
    for (const Seat seat : bothSeats) {
        const std::size_t index = seat == record().playerOne ? 0 : 1;
        const PlayerInfo& player = wanted.at(index);
        const PlayerInfo& before = seated.at(index);
        if ((player == before && (!player.isEngine() || settings_.engines == old.engines)) ||
            (levelsWait && player.isLevel() && before.isLevel()))
            continue;
        if (!mayTakeSeat(record(), seat, player))
            continue;
        if (!isSameOpponent(player, before, settings_))
            controller().restartMatch(termsOf(record()));
        controller().setPlayer(seat, player, createPlayer(seat, player, true));
    }
    controller().restartTurn();
}

void LocalTable::identifyPlayers() {
    if (!identify_ || record().imported)
        return;
    const PerSeat<PlayerInfo> known = identify_(record().players);
    for (const Seat seat : bothSeats)
        if (known[seat] != record().players[seat])
            controller().setPlayer(seat, known[seat], &human_);
}

bool LocalTable::hasSameOpponents() const {
    return std::ranges::equal(playersUnder(tree(), settings_.players),
                              playersUnder(tree(), record().playersInOrder()),
                              [this](const PlayerInfo& one, const PlayerInfo& other) {
                                  return isSameOpponent(one, other, settings_);
                              });
}

void LocalTable::newGame() {
    const Record& last = record();
    Record next{*GameTree::start(kind(), settings_.options)};
    const bool isRematch = !last.imported && hasSameOpponents() &&
                           termsOf(last) == settings_.terms &&
                           last.tree.hasOptions(next.tree.options());
    next.playerOne = settings_.starter == Starter::PlayerTwo ? Seat::Second : Seat::First;
    if (isRematch && (settings_.starter == Starter::InTurn || isSetHalfway(last)))
        next.playerOne = hasResult(last) ? opponent(last.playerOne) : last.playerOne;
    const std::array players = playersUnder(
        next.tree, isRematch && isSetHalfway(last) ? last.playersInOrder() : settings_.players);
    next.players[next.playerOne] = players[0];
    next.players[opponent(next.playerOne)] = players[1];
    if (const auto handicap = settings_.handicapInUse())
        applyHandicap(next, *handicap);
    if (isRematch)
        continueMatch(last, next);
    else
        startMatch(next, settings_.terms);
    replaceGame(std::move(next), false);
}

void LocalTable::resume(Record record) {
    const bool isUnderWay = record.tree.ply() > 0;
    startGame(std::move(record), isUnderWay);
}

void LocalTable::resumeCopyOf(Record record) {
    for (const Seat seat : bothSeats)
        if (record.players[seat].isRemote())
            record.players[seat] = PlayerInfo::guest(record.players[seat].name);
    // It is no part of the match that is being played here.
    startMatch(record, {record.clock});
    if (!record.id.empty())
        record.id = Record::originOf(record.id) + randomHexDigits(Record::originDigits);
    const bool isUnderWay = record.tree.ply() > 0;
    replaceGame(std::move(record), isUnderWay);
}

void LocalTable::replaceGame(Record next, bool paused) {
    // After several replacements in a row, the game to come back to is still the first.
    if (!canRestoreGame()) {
        const bool isWorthKeeping = record().hasBeenPlayed() && !tree().isOver();
        replaced_ = isWorthKeeping ? std::optional(record()) : std::nullopt;
    }
    next = withIdAndTime(std::move(next));
    replacedBy_ = next.id;
    startGame(std::move(next), paused);
}

void LocalTable::restoreGame() {
    if (canRestoreGame())
        resume(*std::exchange(replaced_, std::nullopt));
}

void LocalTable::startGame(Record record, bool paused) {
    // Only the settings say what may run, so someone else's record does not get to choose among
    // them.
    const auto mayRun = [&](const PlayerInfo& player) {
        return settings_.programOf(player) && !record.imported;
    };
    for (const Seat seat : bothSeats)
        if (PlayerInfo& player = record.players[seat];
            player.isEngine() && !mayRun(player) && !record.tree.isOver()) {
            const PlayerInfo standIn = PlayerInfo::computer(record.tree.kind().defaultLevel);
            Scorekeeper(record).noteNewPlayer(seat, standIn);
            player = standIn;
        }
    if (identify_ && !record.imported)
        record.players = identify_(record.players);
    setClockHeld(false);
    updatePacing(record.players, paused);
    const PerSeat<Player*> players{
        createPlayer(Seat::First, record.players.first, !record.imported),
        createPlayer(Seat::Second, record.players.second, !record.imported)};
    controller().setGame(withIdAndTime(std::move(record)), players);
}

Player* LocalTable::createPlayer(Seat seat, const PlayerInfo& info, bool mayRunEngine) {
    computers_[seat].reset();
    if (!info.isComputer())
        return info.isHuman() ? &human_ : nullptr;
    computers_[seat] = std::make_unique<PacedPlayer>(createComputer(info, mayRunEngine), pacing_);
    return computers_[seat].get();
}

std::unique_ptr<Player> LocalTable::createComputer(const PlayerInfo& info, bool mayRunEngine) {
    if (const EngineProgram* program = settings_.programOf(info); program && mayRunEngine)
        return std::make_unique<EnginePlayer>(
            *program, kind().engines->createClient(),
            [this] {
                // The protocols give an engine a time for each move, so it gets a share of its
                // clock.
                constexpr int movesToPlanFor = 10;
                const auto clock = moversClock();
                return EnginePlayer::TimeLimits{
                    clock ? std::min(settings_.thinkingTime, *clock / movesToPlanFor)
                          : settings_.thinkingTime};
            },
            &quittingEngines_);
    // A finished game keeps the name of an engine that may not run. After Undo, this level stands
    // in.
    const std::string level = info.isEngine() ? kind().defaultLevel : info.name;
    return std::make_unique<ComputerPlayer>(kind().strategies.at(level),
                                            [this, level] { return requestFor(level); });
}

MoveRequest LocalTable::requestFor(const std::string& level) {
    MoveRequest request{random_.next()};
    // One core is left to the interface.
    if (kind().ladderFor(tree().options()).levelFor(level) == kind().timedLevel)
        request.budget = {settings_.thinkingTime,
                          std::clamp(QThread::idealThreadCount() - 1, 1, 8)};
    request.budget.clock = moversClock();
    if (observationSource_ && observedSeat())
        request.observations = observationSource_(record(), *observedSeat());
    return request;
}

std::optional<std::chrono::milliseconds> LocalTable::moversClock() const {
    if (!isTimed(record()))
        return std::nullopt;
    return timeLeft(record(), tree().position().toMove());
}

Status LocalTable::play(std::string_view move) {
    if (tree().isOver())
        return gameIsOver();
    if (!isHumanToMove())
        return phrase("Game", "One moment: it is your opponent's turn.");
    if (tree().position().play(move)) {
        replaced_.reset();
        setClockHeld(false);
    }
    return human_.play(move);
}

bool LocalTable::canResign() const {
    return record().humanCount() > 0 && !tree().isOver() && tree().ply() > 0;
}

void LocalTable::resign() {
    const Seat toMove = tree().position().toMove();
    if (canResign())
        controller().terminate(Termination::Resignation,
                               isHumanToMove() ? toMove : opponent(toMove), tree().current());
}

void LocalTable::loseOnTime() {
    if (isHumanToMove())
        controller().terminate(Termination::Time, tree().position().toMove(), tree().current());
}

void LocalTable::undo() {
    if (!canUndo())
        return;
    if (!record().lastHumanNode()) {
        restoreGame();
        return;
    }
    updatePacing(record().players, true);
    controller().takeBack(tree().node(*record().lastHumanNode()).parent);
}

void LocalTable::redo() {
    if (!canRedo())
        return;
    const auto needsNoHuman = [this](NodeId node) {
        return record().humanCount() > 0 &&
               !record().players[tree().positionAt(node)->toMove()].isHuman();
    };
    NodeId target = *tree().next();
    while (needsNoHuman(target) && tree().firstChild(target))
        target = *tree().firstChild(target);
    updatePacing(record().players, true);
    controller().goTo(target);
}

void LocalTable::setOnShow(bool isOnShow) {
    isOnShow_ = isOnShow;
    controller().setClockPaused(!isOnShow_ || isClockHeld_);
}

void LocalTable::setClockHeld(bool isHeld) {
    if (std::exchange(isClockHeld_, isHeld) == isHeld)
        return;
    setOnShow(isOnShow_);
    emit commandsChanged();
}

void LocalTable::setPaused(bool paused) {
    updatePacing(record().players, paused);
    controller().restartTurn();
}

void LocalTable::step() {
    updatePacing(record().players, true);
    pacing_.isStepping = true;
    controller().restartTurn();
}

void LocalTable::updatePacing(const PerSeat<PlayerInfo>& players, bool paused) {
    pacing_.isBetweenComputers = players.first.isComputer() && players.second.isComputer();
    pacing_.isPaused = paused && pacing_.isBetweenComputers;
    pacing_.isStepping = false;
}

} // namespace quadrille
