#include "core/net/session.h"

#include "core/play/versioned_json.h"

#include <QTcpServer>

namespace quadrille::net {
namespace {

using namespace std::chrono_literals;

constexpr const char* sessionFile = "network.json";
constexpr int formatVersion = 1;
/// Far more than can be on their way when a connection is lost.
constexpr int eventsKept = 200;
/// An event that is still wrong when it has been sent this often was not damaged on its way.
constexpr int mostRefusals = 3;

} // namespace

Session::Session(GameStore& store, std::map<std::string, GameTable*> tables)
    : store_(store), tables_(std::move(tables)), secretDeadline_(this) {
    redial_.setSingleShot(true);
    connect(&redial_, &QTimer::timeout, this, [this] { isHost_ ? listenAgain() : dial(); });
    secretDeadline_.setObjectName("secretDeadline");
    secretDeadline_.setSingleShot(true);
    secretDeadline_.setInterval(20s);
    connect(&secretDeadline_, &QTimer::timeout, this, [this] {
        duel_->forfeit(phrase("Network", "The fleet was not shown."));
        closeOverALie();
    });
    connect(this, &Session::changed, this, &Session::watchForSecret);
    mayWrite_ =
        !store.isSecondCopy() &&
        store.load(sessionFile, phrase("Network", "The network game could not be resumed. %1"),
                   [this](const QByteArray& content) -> Status {
                       const auto root = parseVersioned(content, formatVersion);
                       saved_ = root ? *root : QJsonObject();
                       if (root && saved_.contains("duel") && !savedRecord())
                           return phrase("Files", "The file is damaged.");
                       return root ? Status(success) : root.error();
                   });
}

Session::~Session() = default;

GameList Session::games() const {
    GameList kinds;
    for (const auto& [id, table] : tables_)
        kinds.push_back(&table->kind());
    return kinds;
}

std::optional<Record> Session::savedRecord() const {
    auto record = parseRecord(saved_["duel"]["record"].toString().toStdString(), games());
    const bool isWhole = record && record->hasRemoteSeat() && loneHuman(record->seats);
    return isWhole ? std::optional(std::move(*record)) : std::nullopt;
}

void Session::restore(Record record) {
    const QJsonObject saved = std::exchange(saved_, {});
    seating_ = {saved["table"].toString(), saved["key"].toString(), saved["received"].toInt(),
                saved["sent"].toArray()};
    name_ = QString::fromStdString(record.seats[*loneHuman(record.seats)].name);
    GameTable& table = *tables_.at(record.match.kind().id);
    adopt(std::make_unique<Duel>(table, std::move(record), saved["duel"].toObject()));
}

void Session::resume() {
    auto record = savedRecord();
    const auto endpoint = Endpoint::parse(saved_["endpoint"].toString());
    if (!record || !endpoint)
        return;
    isHost_ = saved_["host"].toBool();
    endpoint_ = *endpoint;
    restore(std::move(*record));
    enter(State::Interrupted);
    isHost_ ? listenAgain() : dial();
}

void Session::adopt(std::unique_ptr<Duel> duel) {
    duel_ = std::move(duel);
    refusals_ = 0;
    connect(duel_.get(), &Duel::eventMade, this, [this](Message event) {
        event["n"] = seating_.sentCount() + 1;
        seating_.sent.append(event);
        if (seating_.sent.size() > eventsKept)
            seating_.sent.removeFirst();
        saveSoon();
    });
    connect(duel_.get(), &Duel::left, this, &Session::leave);
    connect(duel_.get(), &Duel::undoRefused, this, &Session::undoRefused);
    connect(&duel_->table(), &GameTable::changed, duel_.get(), [this] { emit changed(); });
}

void Session::enter(State state, std::optional<Text> trouble) {
    state_ = state;
    trouble_ = std::move(trouble);
    emit changed();
}

void Session::close(std::optional<Farewell> farewell, const std::optional<Text>& reason) {
    if (state_ == State::Closed)
        return;
    if (state_ == State::Connected && channel_ && !firstMessage_)
        deliver(seating_.sent);
    for (Channel* channel : findChildren<Channel*>())
        channel->hangUp(farewell);
    channel_.clear();
    delete std::exchange(server_, nullptr);
    isHost_ = false;
    beacon_.reset();
    redial_.stop();
    seating_ = {};
    duel_.reset();
    enter(State::Closed);
    save();
    if (reason)
        emit closed(*reason);
}

void Session::suspend() {
    const bool isDone = duel_ && duel_->table().match().isOver() && !duel_->awaitsSecret() &&
                        state_ == State::Connected && delivered_ == seating_.sentCount();
    if (isDone || state_ == State::Waiting || !duel_)
        leave();
    else
        save();
}

// Later, so that one event and all that follows from it are saved as one.
void Session::saveSoon() {
    if (!std::exchange(isSaveDue_, true))
        QTimer::singleShot(0ms, this, &Session::save);
}

void Session::save() {
    isSaveDue_ = false;
    QJsonObject state{{"format", formatVersion}};
    if (!seating_.key.isEmpty())
        state = {{"format", formatVersion}, {"host", isHost()},    {"endpoint", endpoint_.format()},
                 {"table", seating_.table}, {"key", seating_.key}, {"received", seating_.received},
                 {"sent", seating_.sent}};
    if (!seating_.key.isEmpty() && duel_)
        state["duel"] = duel_->save();
    if (state.contains("duel") && (state_ != State::Connected || duel_->awaitsSecret()))
        state["unsettled"] = true;
    if (mayWrite_)
        store_.save(sessionFile, QJsonDocument(state).toJson());
    if (!channel_)
        return;
    store_.afterWrites(channel_,
                       [this, channel = channel_.data(), first = std::exchange(firstMessage_, {}),
                        events = seating_.sent] {
                           if (first)
                               channel->send(*first);
                           if (channel == channel_ && state_ == State::Connected)
                               deliver(events);
                       });
}

void Session::deliver(const QJsonArray& events) {
    for (const auto& event : events) {
        if (event.toObject()["n"].toInt() > delivered_) {
            channel_->send(event.toObject());
            ++delivered_;
        }
    }
}

Message Session::greeting(const char* type) const {
    return {{"type", type},
            {"version", protocolVersion},
            {"name", name_},
            {"table", seating_.table},
            {"received", seating_.received}};
}

bool Session::canResumeFrom(int peerReceived) const {
    return peerReceived <= seating_.sentCount() &&
           peerReceived >= seating_.sentCount() - seating_.sent.size();
}

void Session::attach(Channel* channel, int peerReceived) {
    if (channel_ && channel_ != channel)
        channel_->hangUp();
    channel_ = channel;
    delivered_ = peerReceived;
    channel->disconnect(this);
    connect(channel, &Channel::received, this, &Session::takeEvent);
    connect(channel, &Channel::ended, this, &Session::takeEnd);
    enter(State::Connected);
    saveSoon();
}

void Session::takeEvent(const Message& event) {
    const Status taken = event["n"] == seating_.received + 1 ? duel_->receive(event) : malformed();
    if (!taken) {
        if (++refusals_ == mostRefusals)
            close(Farewell::Left, brokeTheRules(taken.error()));
        else
            refuse(*channel_, taken.error());
        return;
    }
    refusals_ = 0;
    ++seating_.received;
    saveSoon();
    if (duel_->lie())
        closeOverALie();
}

void Session::refuse(Channel& channel, const Text& fault) {
    channel.hangUp(Farewell::Fault, fault);
    takeEnd(brokeTheRules(fault), std::nullopt);
}

// Only a peer that stays connected is sure to have heard that the game is over.
void Session::watchForSecret() {
    if (state_ != State::Connected || !duel_ || !duel_->awaitsSecret())
        secretDeadline_.stop();
    else if (!secretDeadline_.isActive())
        secretDeadline_.start();
}

void Session::closeOverALie() {
    close(
        Farewell::Lie,
        phrase("Network", "The other side cheated, and forfeits the game. %1").with(*duel_->lie()));
}

void Session::takeEnd(const Text& reason, std::optional<Farewell> farewell) {
    channel_.clear();
    // An update or the right address can mend these, so a game under way is not given up.
    const bool isMendable = farewell == Farewell::Version || farewell == Farewell::Taken;
    if (!farewell || farewell == Farewell::Fault || (isMendable && duel_)) {
        if (!isHost())
            redial_.start(farewell ? 3s : 1s);
        enter(duel_ ? State::Interrupted : State::Connecting, reason);
        if (duel_ && duel_->table().match().isOver())
            saveSoon();
        return;
    }
    close(std::nullopt, reason);
}

} // namespace quadrille::net
