#include "core/play/game_table.h"

#include <QDateTime>
#include <QThread>

namespace quadrille {
namespace {

std::string randomDigits(Random& random, std::size_t count) {
    return QString::number(random.next(), 16)
        .rightJustified(16, u'0')
        .toStdString()
        .substr(0, count);
}

} // namespace

GameTable::GameTable(const GameKind& kind, GameSettings setup, std::uint64_t seed)
    : settings_(std::move(setup)), random_(seed), record_{*Match::start(kind), {}} {
    paceTimer_.setSingleShot(true);
    connect(&paceTimer_, &QTimer::timeout, this, &GameTable::collectMove);
    record_ = freshRecord(settings_.starter == Starter::PlayerTwo ? Side::Second : Side::First);
    proceed();
}

GameTable::GameTable(Record record) : random_(0), record_(std::move(record)), onlyShows_(true) {}

std::array<PlayerInfo, 2> GameTable::players() const {
    if (match().isOver() || record_.hasRemoteSeat())
        return settings_.players;
    return {seat(record_.playerOne), seat(opponent(record_.playerOne))};
}

int GameTable::humanCount() const {
    return static_cast<int>(
        std::ranges::count_if(bothSides, [&](Side side) { return seat(side).isHuman(); }));
}

bool GameTable::isHeldUp() const {
    return record_.hasRemoteSeat() && (!isLinked() || relay_->isBusy());
}

bool GameTable::isHumanToMove() const {
    return !onlyShows_ && !isHeldUp() && !match().isOver() &&
           seat(match().position().toMove()).isHuman();
}

bool GameTable::mayReveal(Side side) const {
    return seat(side).isHuman() || humanCount() == 0 || match().isOver();
}

std::optional<Side> GameTable::studiedSide() const {
    for (const Side side : bothSides)
        if (settings_.learns && seat(side).isHuman() &&
            seat(opponent(side)) == PlayerInfo::computer(kind().learningLevel))
            return side;
    return std::nullopt;
}

void GameTable::setSettings(const GameSettings& setup) {
    const GameSettings old = std::exchange(settings_, setup);
    if (record_.hasRemoteSeat())
        return;
    const bool startsOtherwise = setup.options != old.options || setup.starter != old.starter;
    if (startsOtherwise && !hasBeenPlayed()) {
        newGame();
        return;
    }
    // A finished game keeps the names of those who played it.
    if (match().isOver())
        return;
    for (const Side side : bothSides) {
        const PlayerInfo& player = setup.players.at(side == record_.playerOne ? 0 : 1);
        if (player != seat(side))
            seatPlayer(side, player);
    }
    proceed();
}

void GameTable::seatPlayer(Side side, const PlayerInfo& seat) {
    // Changing seats would be a way to look at the other side's secrets.
    if (kind().hasSecrets && !match().steps().empty() && seat.kind != record_.players[side].kind)
        record_.assisted = true;
    record_.players[side] = seat;
    players_[side].reset();
}

void GameTable::newGame() {
    if (isLinked()) {
        relay_->askForRematch();
        return;
    }
    Side playerOne = settings_.starter == Starter::PlayerTwo ? Side::Second : Side::First;
    if (settings_.starter == Starter::InTurn)
        playerOne = hasBeenPlayed() ? opponent(record_.playerOne) : record_.playerOne;
    replaceGame(freshRecord(playerOne), false);
}

void GameTable::resume(Record record) {
    const bool isUnderWay = !record.match.steps().empty();
    stamp(record);
    replaceGame(std::move(record), isUnderWay);
}

void GameTable::resumeCopyOf(Record record) {
    if (isLinked())
        relay_->leave();
    for (const Side side : bothSides)
        if (record.players[side].isRemote() && !record.match.isOver())
            record.players[side].kind = PlayerInfo::Kind::Human;
    record.id = Record::originOf(record.id) + randomDigits(random_, Record::originDigits);
    resume(std::move(record));
}

void GameTable::link(Relay& relay, Record record) {
    relay_ = &relay;
    if (record.id == record_.id)
        amend(std::move(record));
    else
        resume(std::move(record));
}

void GameTable::unlink() {
    relay_ = nullptr;
    proceed();
}

void GameTable::amend(Record record, bool isNews) {
    record_ = std::move(record);
    if (isNews)
        emit moved();
    else
        emit amended();
    proceed();
}

Record GameTable::freshRecord(Side playerOne) {
    Record record{*Match::start(kind(), settings_.options), {}, playerOne};
    record.players[playerOne] = settings_.players[0];
    record.players[opponent(playerOne)] = settings_.players[1];
    stamp(record);
    return record;
}

void GameTable::stamp(Record& record) {
    if (record.id.empty())
        record.id = randomDigits(random_, 12);
    if (record.started.empty())
        record.started = QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString();
}

void GameTable::replaceGame(Record record, bool paused) {
    if (hasBeenPlayed() && !match().isOver())
        emit abandoning(record_);
    record_ = std::move(record);
    players_ = {};
    paused_ = paused;
    stepping_ = false;
    proceed();
}

bool GameTable::hasBeenPlayed() const {
    return undoTarget() || canRedo();
}

void GameTable::markAssisted() {
    if (humanCount() > 0 && !match().isOver() && !std::exchange(record_.assisted, true))
        emit changed();
}

Status GameTable::play(std::string_view move) {
    if (!match().isOver() && !isHumanToMove())
        return record_.hasRemoteSeat() ? phrase("Table", "It is not your turn.")
                                       : phrase("Table", "One moment: it is the computer's turn.");
    return isLinked() && !match().isOver() ? relay_->play(move) : makeMove(move);
}

Status GameTable::makeMove(std::string_view move) {
    Status played = record_.match.play(move);
    if (played) {
        stepping_ = false;
        emit moved();
        proceed();
    }
    return played;
}

bool GameTable::canResign() const {
    return humanCount() > 0 && !isHeldUp() && !match().isOver() && !match().steps().empty();
}

void GameTable::resign() {
    if (isLinked() && canResign()) {
        relay_->resign();
        return;
    }
    const Side toMove = match().position().toMove();
    if (canResign() && record_.match.resign(isHumanToMove() ? toMove : opponent(toMove))) {
        emit moved();
        proceed();
    }
}

std::optional<std::size_t> GameTable::undoTarget() const {
    const auto steps = match().steps();
    for (std::size_t count = steps.size(); count-- > 0;)
        if (humanCount() == 0 || seat(steps[count].side).isHuman())
            return count;
    return std::nullopt;
}

bool GameTable::canUndo() const {
    return record_.hasRemoteSeat() ? isLinked() && relay_->canAskToUndo()
                                   : undoTarget().has_value();
}

void GameTable::undo() {
    if (!canUndo())
        return;
    if (isLinked()) {
        relay_->askToUndo();
        return;
    }
    for (const std::size_t target = *undoTarget(); match().steps().size() > target;) {
        // Only a lone human's own preparations can be taken back without showing anything.
        const bool mayShow = match().isOver() || humanCount() == 2;
        record_.match.undo();
        if (kind().hasSecrets && (mayShow || !match().position().isSettingUp()))
            record_.assisted = true;
    }
    setPaused(true);
}

void GameTable::redo() {
    if (!canRedo())
        return;
    record_.match.redo();
    while (canRedo() && humanCount() > 0 && !isHumanToMove())
        record_.match.redo();
    setPaused(true);
}

void GameTable::setPaused(bool paused) {
    paused_ = paused;
    stepping_ = false;
    proceed();
}

void GameTable::step() {
    paused_ = true;
    stepping_ = true;
    proceed();
}

// Every change ends here, so no search outlives the position that it was given.
void GameTable::proceed() {
    job_.reset();
    paceTimer_.stop();
    if (humanCount() > 0)
        paused_ = false;
    if (!onlyShows_ && !match().isOver() && seat(match().position().toMove()).isComputer() &&
        (!paused_ || stepping_))
        startThinking();
    emit changed();
}

void GameTable::startThinking() {
    const Position& position = match().position();
    const Side side = position.toMove();
    if (!players_[side])
        players_[side] = std::make_shared<AnyStrategy>(kind().strategies.at(seat(side).name));
    if (!position.isSettingUp() && !stepping_)
        paceTimer_.start(humanCount() == 0 ? watchPace_ : replyPace_);
    MoveRequest request{random_.next()};
    // One core is left to the interface.
    if (seat(side).name == kind().timedLevel)
        request.budget = {settings_.thinkingTime,
                          std::clamp(QThread::idealThreadCount() - 1, 1, 8)};
    if (habits_ != nullptr && studiedSide())
        request.observations = habits_->observationsFor(record_, *studiedSide());
    job_.emplace(
        [player = players_[side], view = position.view(side),
         request](std::stop_token stop) mutable {
            request.stop = std::move(stop);
            return (*player)(view, request);
        },
        [this] { mailbox_.post([this] { collectMove(); }); });
}

void GameTable::collectMove() {
    if (!job_ || !job_->isDone() || paceTimer_.isActive())
        return;
    const std::string move = job_->take();
    job_.reset();
    // As in any tournament, a player that breaks the rules loses.
    if (!makeMove(move) && record_.match.resign(match().position().toMove())) {
        emit moved();
        proceed();
    }
}

} // namespace quadrille
