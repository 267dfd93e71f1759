#include "core/net/network_game.h"

#include "core/net/sealing.h"

#include <QJsonArray>

namespace quadrille::net {
namespace {

constexpr std::size_t maxChatLines = 100;
/// Far above any real game, and within what a record may hold.
constexpr std::size_t maxPlies = 5000;
/// The most steps that can cross a resignation: an opening of four stones.
constexpr int maxCrossedMoves = 4;

Text outOfTurn() {
    return phrase("Network", "It acted out of turn.");
}

Record recordFor(const Match& empty, Side own, const std::string& ownName,
                 const std::string& peerName) {
    Record record{empty, {}, own};
    record.players[own] = PlayerInfo::human(ownName);
    record.players[opponent(own)] = PlayerInfo::remote(peerName);
    return record;
}

} // namespace

NetworkGame::NetworkGame(GameTable& table, const Match& empty, bool isHost, const QString& ownName,
                         const QString& peerName)
    : table_(table), salt_(randomKey()) {
    table.link(*this, recordFor(empty, isHost ? Side::First : Side::Second, ownName.toStdString(),
                                peerName.toStdString()));
}

NetworkGame::NetworkGame(GameTable& table, Record record, const QJsonObject& saved)
    : table_(table), salt_(saved["salt"].toString()), peersSeal_(saved["seal"].toString()),
      hasShownSecret_(saved["shown"].toBool()),
      unanswered_(saved["unanswered"].toString().toStdString()),
      wantsRematch_{saved["rematch"][0].toBool(), saved["rematch"][1].toBool()} {
    if (saved["undo asker"].isDouble())
        undoAsker_ = saved["undo asker"] == 0 ? Side::First : Side::Second;
    for (const auto& line : saved["chat"].toArray())
        addChat(line.toArray().at(0).toBool(), line.toArray().at(1).toString());
    table.link(*this, std::move(record));
}

NetworkGame::~NetworkGame() {
    // Whoever follows the table through this duel must not hear of it half gone.
    table_.disconnect(this);
    table_.unlink();
}

QJsonObject NetworkGame::save() const {
    QJsonArray chat;
    for (const auto& [isOwn, text] : chat_)
        chat.append(QJsonArray{isOwn, text});
    return {{"record", QString::fromStdString(formatRecord(table_.record()))},
            {"salt", salt_},
            {"seal", peersSeal_},
            {"shown", hasShownSecret_},
            {"unanswered", QString::fromStdString(unanswered_)},
            {"undo asker", undoAsker_ ? QJsonValue(static_cast<int>(*undoAsker_)) : QJsonValue()},
            {"rematch", QJsonArray{wantsRematch_.first, wantsRematch_.second}},
            {"chat", chat}};
}

void NetworkGame::namePeer(const QString& name) {
    Record record = table_.record();
    record.players[peer()].name = name.toStdString();
    table_.amend(std::move(record));
}

void NetworkGame::tell(const Message& event) {
    emit eventMade(event);
    refresh();
}

bool NetworkGame::hasResigned() const {
    return match().endedByDeclaration() && match().steps().back().side == own();
}

std::optional<std::size_t> NetworkGame::secretStepOf(Side side) const {
    for (std::size_t step = 0;
         step < match().steps().size() && match().positionAfter(step).isSettingUp(); ++step)
        if (match().steps()[step].side == side && !match().steps()[step].isDeclaration())
            return step;
    return std::nullopt;
}

bool NetworkGame::awaitsSecret() const {
    const auto step = secretStepOf(peer());
    return match().isOver() && !lie_ && step && match().steps()[*step].move == sealedMove;
}

Status NetworkGame::play(std::string_view move) {
    if (needsAnswers() && !match().position().understands(move))
        return malformed();
    if (const auto tried = match().position().play(move); !tried && !needsAnswers())
        return tried.error();
    answerUndo(false);
    const bool isSecret = match().position().isSettingUp();
    std::string told(move);
    if (needsAnswers())
        unanswered_ = told;
    else if (table_.makeMove(move))
        told = match().steps().back().move;
    tell({{"type", "move"},
          {"move", isSecret ? sealOf(own(), salt_, told) : QString::fromStdString(told)}});
    return success;
}

void NetworkGame::resign() {
    answerUndo(false);
    const std::size_t steps = match().steps().size();
    endAt(steps, own());
    tell({{"type", "resign"}, {"after", static_cast<int>(steps)}});
    showSecretIfOver();
}

void NetworkGame::endAt(std::size_t stepCount, Side loser) {
    unanswered_.clear();
    Record record = table_.record();
    record.match.cutTo(stepCount);
    if (record.match.isOver())
        record.match.cutTo(record.match.steps().size() - 1);
    std::ignore = record.match.resign(loser);
    table_.amend(std::move(record), true);
}

void NetworkGame::forfeit(const Text& lie) {
    lie_ = lie;
    endAt(match().steps().size(), peer());
}

void NetworkGame::showSecretIfOver() {
    const auto step = secretStepOf(own());
    if (match().isOver() && step && !lie_ && !std::exchange(hasShownSecret_, true))
        tell({{"type", "reveal"},
              {"move", QString::fromStdString(match().steps()[*step].move)},
              {"salt", salt_}});
}

std::optional<std::size_t> NetworkGame::undoTarget(Side asker) const {
    for (std::size_t step = match().steps().size(); step-- > 0 && !match().isOver();)
        if (match().steps()[step].side == asker && !match().positionAfter(step).isSettingUp())
            return step;
    return std::nullopt;
}

bool NetworkGame::canAskToUndo() const {
    return !isBusy() && !undoAsker_ && undoTarget(own());
}

void NetworkGame::askToUndo() {
    undoAsker_ = own();
    tell({{"type", "undo?"}, {"after", static_cast<int>(match().steps().size())}});
}

void NetworkGame::answerUndo(bool agrees) {
    if (!isAskedToUndo())
        return;
    undoAsker_.reset();
    agrees = agrees && undoTarget(peer());
    if (agrees)
        takeBack(peer());
    tell({{"type", "undo"}, {"agreed", agrees}});
}

void NetworkGame::takeBack(Side asker) {
    Record record = table_.record();
    record.match.cutTo(*undoTarget(asker));
    record.assisted = record.assisted || table_.kind().hasSecrets;
    table_.amend(std::move(record));
}

void NetworkGame::askForRematch() {
    if (!match().isOver() || hasAskedToUndo() || std::exchange(wantsRematch_[own()], true))
        return;
    startRematchIfAgreed();
    tell({{"type", "rematch"}});
}

void NetworkGame::startRematchIfAgreed() {
    if (!wantsRematch_.first || !wantsRematch_.second) {
        refresh();
        return;
    }
    wantsRematch_ = {};
    salt_ = randomKey();
    peersSeal_.clear();
    hasShownSecret_ = false;
    table_.link(*this, recordFor(*Match::start(table_.kind(), match().options()), peer(),
                                 table_.seat(own()).name, table_.seat(peer()).name));
}

void NetworkGame::say(const QString& text) {
    if (const QString line = plainText(text, maxChatLength); !line.isEmpty()) {
        addChat(true, line);
        tell({{"type", "chat"}, {"text", line}});
    }
}

void NetworkGame::addChat(bool isOwn, const QString& text) {
    if (chat_.size() == maxChatLines)
        chat_.erase(chat_.begin());
    chat_.push_back({isOwn, text});
}

Status NetworkGame::receive(const Message& event) {
    static const QMap<QString, Status (NetworkGame::*)(const Message&)> takers{
        {"move", &NetworkGame::takeMove},          {"answer", &NetworkGame::takeAnswer},
        {"resign", &NetworkGame::takeResignation}, {"reveal", &NetworkGame::takeSecret},
        {"undo?", &NetworkGame::takeUndoRequest},  {"undo", &NetworkGame::takeUndoAnswer},
        {"rematch", &NetworkGame::takeRematch},    {"chat", &NetworkGame::takeChat}};
    const auto take = takers.value(event["type"].toString());
    Status taken = take != nullptr && !lie_ ? (this->*take)(event) : malformed();
    if (taken)
        showSecretIfOver();
    return taken;
}

Status NetworkGame::takeMove(const Message& event) {
    // It was sent before the news of this side's resignation came.
    if (hasResigned())
        return success;
    if (match().isOver() || match().position().toMove() != peer() || isAskedToUndo())
        return outOfTurn();
    if (match().steps().size() >= maxPlies)
        return phrase("Record", "It has more than %1 moves.").with(maxPlies);
    const QString move = event["move"].toString();
    if (match().position().isSettingUp()) {
        if (!isKey(move))
            return malformed();
        peersSeal_ = move;
        return table_.makeMove(sealedMove);
    }
    const bool mustAnswer = needsAnswers();
    Status played = table_.makeMove(move.toStdString());
    if (played && mustAnswer)
        tell({{"type", "answer"},
              {"answer", QString::fromStdString(match().position().answerBy(own()))}});
    return played;
}

Status NetworkGame::takeAnswer(const Message& event) {
    if (unanswered_.empty())
        return outOfTurn();
    const std::string answer = event["answer"].toString().toStdString();
    const std::string move = unanswered_ + '=' + answer;
    if (answer.empty() || !match().position().understands(move))
        return malformed();
    unanswered_.clear();
    if (const Status played = table_.makeMove(move); !played)
        forfeit(played.error());
    return success;
}

Status NetworkGame::takeResignation(const Message& event) {
    const int after = event["after"].toInt(-1);
    const auto steps = static_cast<int>(match().moves().size());
    if (after < std::max(0, steps - maxCrossedMoves) || (after > steps && !hasResigned()) ||
        wantsRematch(false))
        return outOfTurn();
    // Only this side's own steps can have crossed it.
    const auto all = match().steps();
    const bool isTooLate = match().isOver() && !hasResigned() && after == steps;
    if (isTooLate ||
        std::ranges::count(all.subspan(std::min(after, steps)), peer(), &Match::Step::side) > 0)
        return outOfTurn();
    // If both resigned at once, the earlier one stands, and in a tie the first side's.
    if (!hasResigned() || std::pair(after, peer()) < std::pair(steps, own()))
        endAt(after, peer());
    return success;
}

Status NetworkGame::takeSecret(const Message& event) {
    if (!match().isOver())
        return outOfTurn();
    // Its seal may have crossed a resignation, and so be no part of the game.
    if (!awaitsSecret())
        return success;
    const std::string move = event["move"].toString().toStdString();
    auto open = sealOf(peer(), event["salt"].toString(), move) == peersSeal_
                    ? unsealed(match(), peer(), move)
                    : phrase("Network", "The fleet that was shown is not the one that was sealed.");
    if (!open) {
        forfeit(open.error());
        return success;
    }
    Record record = table_.record();
    record.match = std::move(*open);
    table_.amend(std::move(record));
    return success;
}

Status NetworkGame::takeUndoRequest(const Message& event) {
    if (isAskedToUndo())
        return outOfTurn();
    // Whatever has crossed the request on the way turns it down.
    if (isBusy() || !undoTarget(peer()) ||
        std::cmp_not_equal(event["after"].toInt(-1), match().steps().size())) {
        tell({{"type", "undo"}, {"agreed", false}});
    } else {
        undoAsker_ = peer();
        refresh();
    }
    return success;
}

Status NetworkGame::takeUndoAnswer(const Message& event) {
    const bool isAgreed = event["agreed"].toBool();
    if (!hasAskedToUndo() || (isAgreed && !undoTarget(own())))
        return outOfTurn();
    undoAsker_.reset();
    if (isAgreed)
        takeBack(own());
    else
        emit undoRefused();
    refresh();
    return success;
}

Status NetworkGame::takeRematch(const Message& /*event*/) {
    if (!match().isOver() || wantsRematch(false))
        return outOfTurn();
    if (awaitsSecret()) {
        forfeit(phrase("Network", "The fleet was not shown."));
        return success;
    }
    wantsRematch_[peer()] = true;
    startRematchIfAgreed();
    return success;
}

Status NetworkGame::takeChat(const Message& event) {
    if (!event["text"].isString())
        return malformed();
    addChat(false, plainText(event["text"], maxChatLength));
    refresh();
    return success;
}

} // namespace quadrille::net
