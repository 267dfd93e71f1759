#include "core/net/network_session.h"

#include "core/migrations/old_json_files.h"
#include "core/migrations/old_lettering.h"
#include "core/storage/versioned_json.h"

#include <QTcpServer>

namespace quadrille::net {
namespace {

using namespace std::chrono_literals;

constexpr const char* sessionFile = "network.json";
constexpr int formatVersion = 2;
/// Far more than can be on their way when a connection is lost.
constexpr int eventsKept = 200;
/// An event that is still wrong when it has been sent this often was not damaged on its way.
constexpr int maxRefusals = 3;

} // namespace

NetworkSession::NetworkSession(DataFolder& folder, Tables& tables, GameList games)
    : folder_(folder), tables_(tables), games_(std::move(games)), secretDeadline_(this) {
    retryTimer_.setSingleShot(true);
    connect(&retryTimer_, &QTimer::timeout, this,
            [this] { isHost_ ? listenAgain() : connectToHost(); });
    secretDeadline_.setObjectName("secretDeadline");
    secretDeadline_.setSingleShot(true);
    secretDeadline_.setInterval(20s);
    connect(&secretDeadline_, &QTimer::timeout, this, [this] {
        table_->forfeitPeer(table_->tree().kind().secrets->notShown);
        closeForCheating();
    });
    connect(this, &NetworkSession::changed, this, &NetworkSession::updateSecretDeadline);
    connect(&chat_, &Chat::eventMade, this, &NetworkSession::queue);
    connect(&chat_, &Chat::changed, this, &NetworkSession::changed);
    mayWrite_ =
        folder.load(sessionFile, phrase("Network", "The network game could not be resumed. %1"),
                    [this](const QByteArray& content) -> Status {
                        const auto root = parseVersioned(content, formatVersion);
                        saved_ = root ? upgradeNetworkTable(*root) : QJsonObject();
                        if (root && saved_.contains("duel") && !savedGame())
                            return phrase("Files", "The file is damaged.");
                        return root ? Status(success) : root.error();
                    });
}

NetworkSession::~NetworkSession() = default;

std::optional<SavedGame> NetworkSession::savedGame() const {
    return SavedGame::fromJson(saved_["duel"].toObject(), games_);
}

void NetworkSession::restore(SavedGame game) {
    const QJsonObject saved = std::exchange(saved_, {});
    resume_ = {saved["table"].toString(), saved["key"].toString(), saved["received"].toInt(),
               saved["sent"].toArray()};
    person_ = game.record.players[*loneHuman(game.record.players)];
    startGame(std::move(game));
}

void NetworkSession::resume() {
    auto game = savedGame();
    const auto endpoint = Endpoint::parse(saved_["endpoint"].toString());
    if (!game || !endpoint)
        return;
    isHost_ = saved_["host"].toBool();
    endpoint_ = *endpoint;
    restore(std::move(*game));
    enter(State::Interrupted);
    isHost_ ? listenAgain() : connectToHost();
}

void NetworkSession::startGame(SavedGame game) {
    closeTable(false);
    const std::string id = game.record.tree.kind().id + '-' +
                           (isKey(resume_.table) ? resume_.table.left(8).toStdString() : "0");
    auto table = std::make_unique<RemoteTable>(id, std::move(game.record), std::move(game.state));
    table_ = table.get();
    chat_.setLines(std::move(game.chat));
    refusals_ = 0;
    connect(table_, &RemoteTable::eventMade, this, &NetworkSession::queue);
    for (const auto signal : {&GameController::draftChanged, &GameController::clockChanged})
        connect(&table_->controller(), signal, this, &NetworkSession::saveSoon);
    connect(table_, &Table::commandsChanged, this, &NetworkSession::changed);
    tables_.add(std::move(table));
}

void NetworkSession::closeTable(bool stays) {
    RemoteTable* table = std::exchange(table_, nullptr);
    if (table == nullptr)
        return;
    table->disconnect(this);
    table->controller().disconnect(this);
    table->close();
    if (!stays)
        tables_.remove(*table);
}

void NetworkSession::queue(Message event) {
    event["n"] = resume_.sentCount() + 1;
    resume_.sent.append(event);
    if (resume_.sent.size() > eventsKept)
        resume_.sent.removeFirst();
    saveSoon();
}

void NetworkSession::enter(State state, std::optional<Text> problem) {
    state_ = state;
    problem_ = std::move(problem);
    if (table_)
        table_->setConnected(state == State::Connected);
    emit changed();
}

void NetworkSession::close(std::optional<DisconnectReason> code,
                           const std::optional<Text>& reason) {
    if (state_ == State::Closed)
        return;
    if (state_ == State::Connected && connection_ && !firstMessage_)
        deliver(resume_.sent);
    for (Connection* connection : findChildren<Connection*>())
        connection->close(code);
    connection_.clear();
    delete std::exchange(server_, nullptr);
    isHost_ = false;
    beacon_.reset();
    retryTimer_.stop();
    resume_ = {};
    closeTable(reason.has_value());
    enter(State::Closed);
    save();
    if (reason)
        emit closed(*reason);
}

void NetworkSession::suspend() {
    const bool isDone = table_ != nullptr && table_->tree().isOver() && !table_->awaitsSecret() &&
                        state_ == State::Connected && delivered_ == resume_.sentCount();
    if (isDone || state_ == State::Waiting || table_ == nullptr) {
        leave();
    } else {
        table_->setConnected(false);
        save();
    }
}

// Later, so that one event and all that follows from it are saved as one.
void NetworkSession::saveSoon() {
    if (!std::exchange(isSaveDue_, true))
        QTimer::singleShot(0ms, this, &NetworkSession::save);
}

void NetworkSession::save() {
    isSaveDue_ = false;
    QJsonObject state{{"format", formatVersion}};
    if (!resume_.key.isEmpty())
        state = {{"format", formatVersion}, {"host", isHost()},   {"endpoint", endpoint_.format()},
                 {"table", resume_.table},  {"key", resume_.key}, {"received", resume_.received},
                 {"sent", resume_.sent}};
    if (!resume_.key.isEmpty() && table_ != nullptr) {
        state["duel"] = SavedGame{table_->record(), table_->state(), chat_.lines()}.toJson();
        if (state_ != State::Connected || table_->awaitsSecret())
            state["unsettled"] = true;
    }
    if (mayWrite_)
        folder_.save(sessionFile, QJsonDocument(state).toJson());
    if (!connection_)
        return;
    folder_.writes().afterWrites(connection_,
                                 [this, connection = connection_.data(),
                                  first = std::exchange(firstMessage_, {}), events = resume_.sent] {
                                     if (first)
                                         connection->send(*first);
                                     if (connection == connection_ && state_ == State::Connected)
                                         deliver(events);
                                 });
}

void NetworkSession::deliver(const QJsonArray& events) {
    for (const auto& event : events) {
        if (event.toObject()["n"].toInt() > delivered_) {
            connection_->send(event.toObject());
            ++delivered_;
        }
    }
}

Message NetworkSession::greeting(const char* type) const {
    return {{"type", type},           {"version", protocolVersion},
            {"column I", true},       {"name", QString::fromStdString(person_.name)},
            {"table", resume_.table}, {"received", resume_.received}};
}

bool NetworkSession::needsColumnI(const GameTree& tree) {
    return hadOldLettering(tree.kind().id, tree.options().at(rulesKey));
}

bool NetworkSession::canResumeFrom(int peerReceived) const {
    return peerReceived <= resume_.sentCount() &&
           peerReceived >= resume_.sentCount() - resume_.sent.size();
}

void NetworkSession::attach(Connection* connection, int peerReceived) {
    if (connection_ && connection_ != connection)
        connection_->close();
    connection_ = connection;
    delivered_ = peerReceived;
    connection->disconnect(this);
    connect(connection, &Connection::received, this, &NetworkSession::onEvent);
    connect(connection, &Connection::ended, this, &NetworkSession::onConnectionEnded);
    enter(State::Connected);
    saveSoon();
}

void NetworkSession::onEvent(const Message& event) {
    Status taken = malformed();
    if (event["n"] == resume_.received + 1)
        taken = event["type"] == "chat" ? chat_.receive(event) : table_->receive(event);
    if (!taken) {
        qCInfo(netLog) << "Refused" << event["type"].toString().left(20)
                       << taken.error().english().c_str();
        if (++refusals_ == maxRefusals)
            close(DisconnectReason::Left, protocolViolation(taken.error()));
        else
            refuse(*connection_, taken.error());
        return;
    }
    refusals_ = 0;
    ++resume_.received;
    saveSoon();
    if (table_->cheating())
        closeForCheating();
}

void NetworkSession::refuse(Connection& connection, const Text& fault) {
    connection.close(DisconnectReason::Fault, fault);
    onConnectionEnded(protocolViolation(fault), std::nullopt);
}

// Only a peer that stays connected is sure to have heard that the game is over.
void NetworkSession::updateSecretDeadline() {
    if (state_ != State::Connected || table_ == nullptr || !table_->awaitsSecret())
        secretDeadline_.stop();
    else if (!secretDeadline_.isActive())
        secretDeadline_.start();
}

void NetworkSession::closeForCheating() {
    close(DisconnectReason::Lie,
          phrase("Network", "The other side cheated, and forfeits the game. %1")
              .with(*table_->cheating()));
}

void NetworkSession::onConnectionEnded(const Text& reason, std::optional<DisconnectReason> code) {
    connection_.clear();
    // An update or the right address can mend these, so a game under way is not given up.
    const bool isMendable = code == DisconnectReason::Version || code == DisconnectReason::Taken;
    if (!code || code == DisconnectReason::Fault || (isMendable && table_ != nullptr)) {
        if (!isHost())
            retryTimer_.start(code ? 3s : 1s);
        enter(table_ ? State::Interrupted : State::Connecting, reason);
        if (table_ != nullptr && table_->tree().isOver())
            saveSoon();
        return;
    }
    close(std::nullopt, reason);
}

} // namespace quadrille::net
