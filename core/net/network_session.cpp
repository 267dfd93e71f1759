#include "core/net/network_session.h"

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

NetworkSession::NetworkSession(DataFolder& folder, std::map<std::string, GameSession*> sessions)
    : folder_(folder), sessions_(std::move(sessions)), secretDeadline_(this) {
    retryTimer_.setSingleShot(true);
    connect(&retryTimer_, &QTimer::timeout, this,
            [this] { isHost_ ? listenAgain() : connectToHost(); });
    secretDeadline_.setObjectName("secretDeadline");
    secretDeadline_.setSingleShot(true);
    secretDeadline_.setInterval(20s);
    connect(&secretDeadline_, &QTimer::timeout, this, [this] {
        game_->forfeitPeer(game_->tree().kind().secrets->notShown);
        closeForCheating();
    });
    connect(this, &NetworkSession::changed, this, &NetworkSession::updateSecretDeadline);
    connect(&chat_, &Chat::eventMade, this, &NetworkSession::queue);
    connect(&chat_, &Chat::changed, this, &NetworkSession::changed);
    mayWrite_ =
        folder.load(sessionFile, phrase("Network", "The network game could not be resumed. %1"),
                    [this](const QByteArray& content) -> Status {
                        const auto root = parseVersioned(content, formatVersion);
                        saved_ = root ? *root : QJsonObject();
                        if (root && saved_.contains("duel") && !savedGame())
                            return phrase("Files", "The file is damaged.");
                        return root ? Status(success) : root.error();
                    });
}

NetworkSession::~NetworkSession() = default;

GameList NetworkSession::games() const {
    GameList kinds;
    for (const auto& [id, session] : sessions_)
        kinds.push_back(&session->kind());
    return kinds;
}

std::optional<SavedGame> NetworkSession::savedGame() const {
    return SavedGame::fromJson(saved_["duel"].toObject(), games());
}

void NetworkSession::restore(SavedGame game) {
    const QJsonObject saved = std::exchange(saved_, {});
    resume_ = {saved["table"].toString(), saved["key"].toString(), saved["received"].toInt(),
               saved["sent"].toArray()};
    if (saved["format"] == 1 && needsColumnI(game.record.tree))
        for (QJsonValueRef sent : resume_.sent)
            if (Message event = sent.toObject(); event.contains("move"))
                if (const auto renamed = withColumnI(event["move"].toString().toStdString())) {
                    event["move"] = QString::fromStdString(*renamed);
                    sent = event;
                }
    name_ = QString::fromStdString(game.record.players[*loneHuman(game.record.players)].name);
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
    GameSession& session = *sessions_.at(game.record.tree.kind().id);
    game_.reset();
    game_ = std::make_unique<NetworkGame>(session, std::move(game.record), std::move(game.state));
    chat_.setLines(std::move(game.chat));
    refusals_ = 0;
    connect(game_.get(), &NetworkGame::eventMade, this, &NetworkSession::queue);
    connect(&session.controller(), &GameController::draftChanged, game_.get(),
            [this] { saveSoon(); });
    connect(game_.get(), &NetworkGame::undoRefused, this, &NetworkSession::undoRefused);
    connect(&session, &GameSession::commandsChanged, game_.get(), [this] { emit changed(); });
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
    if (game_)
        game_->setConnected(state == State::Connected);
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
    game_.reset();
    enter(State::Closed);
    save();
    if (reason)
        emit closed(*reason);
}

void NetworkSession::suspend() {
    const bool isDone = game_ && game_->tree().isOver() && !game_->awaitsSecret() &&
                        state_ == State::Connected && delivered_ == resume_.sentCount();
    if (isDone || state_ == State::Waiting || !game_) {
        leave();
    } else {
        game_->setConnected(false);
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
    if (!resume_.key.isEmpty() && game_)
        state["duel"] =
            SavedGame{game_->session().record(), game_->state(), chat_.lines()}.toJson();
    if (state.contains("duel") && (state_ != State::Connected || game_->awaitsSecret()))
        state["unsettled"] = true;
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
    return {{"type", type},  {"version", protocolVersion}, {"column I", true},
            {"name", name_}, {"table", resume_.table},     {"received", resume_.received}};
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
        taken = event["type"] == "chat" ? chat_.receive(event) : game_->receive(event);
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
    if (game_->cheating())
        closeForCheating();
}

void NetworkSession::refuse(Connection& connection, const Text& fault) {
    connection.close(DisconnectReason::Fault, fault);
    onConnectionEnded(protocolViolation(fault), std::nullopt);
}

// Only a peer that stays connected is sure to have heard that the game is over.
void NetworkSession::updateSecretDeadline() {
    if (state_ != State::Connected || !game_ || !game_->awaitsSecret())
        secretDeadline_.stop();
    else if (!secretDeadline_.isActive())
        secretDeadline_.start();
}

void NetworkSession::closeForCheating() {
    close(DisconnectReason::Lie,
          phrase("Network", "The other side cheated, and forfeits the game. %1")
              .with(*game_->cheating()));
}

void NetworkSession::onConnectionEnded(const Text& reason, std::optional<DisconnectReason> code) {
    connection_.clear();
    // An update or the right address can mend these, so a game under way is not given up.
    const bool isMendable = code == DisconnectReason::Version || code == DisconnectReason::Taken;
    if (!code || code == DisconnectReason::Fault || (isMendable && game_)) {
        if (!isHost())
            retryTimer_.start(code ? 3s : 1s);
        enter(game_ ? State::Interrupted : State::Connecting, reason);
        if (game_ && game_->tree().isOver())
            saveSoon();
        return;
    }
    close(std::nullopt, reason);
}

} // namespace quadrille::net
