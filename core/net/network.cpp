#include "core/net/network.h"

#include "core/migrations/old_network_table.h"
#include "core/net/protocol/link.h"
#include "core/net/relay/relay_address.h"
#include "core/storage/versioned_json.h"

namespace quadrille::net {
namespace {

/// How long a table that has closed may take to tell the other side.
constexpr std::chrono::seconds farewellTime{5};
/// How long a table has to find its host at the address of a visit.
constexpr std::chrono::seconds reunionTime{2};

Text couldNotResume() {
    return phrase("Network", "A game with a friend could not be resumed. %1");
}

} // namespace

Result<QList<QUrl>> NetworkScope::relaysFor(const std::optional<QStringList>& edited) const {
    if (!onlyRelays.isEmpty())
        return onlyRelays;
    return edited ? parseRelays(edited->join(' ')) : defaultRelays;
}

Network::Network(DataFolder& folder, Tables& tables, GameList games)
    : folder_(folder), tables_(tables), games_(std::move(games)) {}

Network::~Network() {
    qDeleteAll(findChildren<Courier*>());
}

void Network::resume() {
    if (std::exchange(hasResumed_, true))
        return;
    for (Courier* courier : couriers_)
        connectTransports(*courier);
    for (const QString& file :
         QDir(folder_.pathOf("tables")).entryList({"????????.json"}, QDir::Files))
        if (!preloadedFiles_.contains("tables/" + file))
            load("tables/" + file);
    migrate();
}

void Network::preload(const std::string& tableId) {
    if (const std::string id = tableId.substr(tableId.rfind('-') + 1);
        !hasResumed_ && Record::isId(id))
        load(preloadedFiles_.emplace_back(Courier::fileNameOf(id)));
}

void Network::migrate() {
    const auto take = [this](const QByteArray& content) -> Status {
        const auto json = upgradeNetworkTable(content, QString(randomKey().toHex()));
        if (!json)
            return json.error();
        const auto saved = SavedTable::fromJson(*json, games_);
        if (!saved && !json->isEmpty())
            return saved.error();
        // An earlier run may have been stopped between writing the one and removing the other.
        if (saved && !QFile::exists(folder_.pathOf(Courier::fileNameOf(saved->id)))) {
            folder_.save(Courier::fileNameOf(saved->id), QJsonDocument(*json).toJson(),
                         oldTableFile);
            emit wanted(add(*saved));
        }
        folder_.remove(oldTableFile);
        return success;
    };
    folder_.load(oldTableFile, couldNotResume(), take);
}

void Network::load(const QString& fileName) {
    const auto take = [&](const QByteArray& content) -> Status {
        const auto json = parseVersioned(content, SavedTable::formatVersion);
        auto saved = json ? SavedTable::fromJson(*json, games_) : json.error();
        if (!saved)
            return saved.error();
        if (Courier::fileNameOf(saved->id) != fileName)
            return phrase("Files", "The file is damaged.");
        add(std::move(*saved));
        return success;
    };
    folder_.load(fileName, couldNotResume(), take);
}

Courier& Network::add(SavedTable saved) {
    auto* courier = new Courier(std::move(saved), folder_, tables_, games_);
    courier->setParent(this);
    couriers_.push_back(courier);
    if (hasResumed_)
        connectTransports(*courier);
    connect(courier, &Courier::changed, this, [this, courier] {
        updateDoor(*courier);
        emit changed();
    });
    connect(&courier->session(), &Session::closed, this,
            [this, courier](const std::optional<Text>& reason) {
                retire(*courier);
                if (reason)
                    emit problem(*reason, &courier->table());
            });
    emit added(*courier);
    emit changed();
    return *courier;
}

void Network::connectTransports(Courier& courier) {
    const Route& route = courier.session().route();
    const bool isRelaysOnly = route.isByInvitation && !scope_.onlyRelays.isEmpty();
    Courier::Transports transports;
    for (const QUrl& url : isRelaysOnly ? scope_.onlyRelays : route.relays)
        transports.relays.push_back(relayAt(url));
    if (!isRelaysOnly && !courier.session().isHost())
        transports.addresses = route.addresses;
    else if (!isRelaysOnly && !route.addresses.isEmpty())
        transports.listener = listenerAt(route.addresses.front());
    courier.setTransports(std::move(transports));
    doors_.erase(&courier);
    updateDoor(courier);
}

void Network::updateDoor(Courier& courier) {
    const Session& session = courier.session();
    const auto& listener = courier.transports().listener;
    if (session.isClosed() || !session.awaitsGuest() || session.route().isByInvitation ||
        !listener) {
        doors_.erase(&courier);
    } else if (!doors_.contains(&courier)) {
        const Invitation invitation = session.invitation();
        const Offer offer{invitation.hostName, QString::fromStdString(invitation.setup.game),
                          QString::fromStdString(courier.table().tree().options().at(rulesKey)),
                          listener->endpoint()};
        const auto& door = doors_[&courier] =
            std::make_unique<Door>(scope_.discovery, offer, invitation.encode());
        connect(door.get(), &Door::requestChanged, this, [this, &courier] {
            emit changed();
            if (doorOf(courier)->request())
                emit seatRequested(courier);
        });
    }
}

Door* Network::doorOf(const Courier& courier) const {
    const auto found = doors_.find(&courier);
    return found == doors_.end() ? nullptr : found->second.get();
}

void Network::retire(Courier& courier) {
    std::erase(couriers_, &courier);
    doors_.erase(&courier);
    const auto leaveIfHeard = [&courier] {
        if (courier.delivery() == Courier::Delivery::Received ||
            (courier.delivery() == Courier::Delivery::Sent && !courier.isConnected()))
            courier.deleteLater();
    };
    // These come after the file has been removed.
    connect(&courier, &Courier::changed, &courier, leaveIfHeard);
    QTimer::singleShot(courier.session().awaitsGuest() ? std::chrono::seconds() : farewellTime,
                       &courier, &QObject::deleteLater);
    courier.flush();
    emit changed();
}

std::shared_ptr<Relay> Network::relayAt(const QUrl& url) {
    std::shared_ptr<Relay> relay = relays_[url].lock();
    if (!relay)
        relays_[url] = relay = std::make_shared<Relay>(url);
    return relay;
}

std::shared_ptr<Listener> Network::listenerAt(const Endpoint& endpoint) {
    std::erase_if(listeners_, [](const auto& listener) { return listener.expired(); });
    for (const auto& known : listeners_)
        if (known.lock()->endpoint() == endpoint)
            return known.lock();
    auto listener = std::make_shared<Listener>(endpoint);
    listeners_.push_back(listener);
    connect(listener.get(), &Listener::called, this,
            std::bind_front(&Network::answerCall, this, std::ref(*listener)));
    std::ignore = listener->listen(scope_.discovery.everywhere());
    return listener;
}

Result<std::shared_ptr<Listener>> Network::listenAt(const Endpoint& endpoint) {
    std::shared_ptr<Listener> listener = listenerAt(endpoint);
    if (const Status listening = listener->listen(scope_.discovery.everywhere()); !listening)
        return listening.error();
    return listener;
}

void Network::answerCall(Listener& listener, Connection* connection, Connection::Kind kind,
                         const QByteArray& data) {
    for (Courier* courier : findChildren<Courier*>()) {
        if (courier->transports().listener.get() != &listener)
            continue;
        if (kind == Connection::Kind::Envelope && courier->takeCall(connection, data))
            return;
        if (Door* door = doorOf(*courier);
            door != nullptr && kind == Connection::Kind::Commitment) {
            door->admit(connection, data);
            return;
        }
    }
    if (kind == Connection::Kind::Commitment)
        connection->send(Connection::Kind::Key, {});
}

Result<Courier*> Network::open(const SavedTable& saved) {
    resume();
    if (couriers_.size() >= maxTables)
        return phrase("Network", "You have %1 tables with friends. Leave one first.")
            .with(maxTables);
    Courier& courier = add(saved);
    emit wanted(courier);
    return &courier;
}

Result<Courier*> Network::openAsHost(const GameSetup& setup, const PlayerInfo& person,
                                     Route route) {
    const auto empty = setup.start(games_);
    return empty ? open(SavedTable::forHost(*empty, setup.terms, person, std::move(route)))
                 : empty.error();
}

Result<Courier*> Network::invite(const GameSetup& setup, const PlayerInfo& person,
                                 QList<QUrl> relays) {
    if (!scope_.onlyRelays.isEmpty())
        return openAsHost(setup, person, {true, scope_.onlyRelays});
    Route route{true, std::move(relays)};
    auto listener = listenAt({{}, scope_.discovery.tablePort});
    if (!listener)
        listener = listenAt({{}, 0});
    if (listener)
        route.addresses = {(*listener)->endpoint()};
    return openAsHost(setup, person, std::move(route));
}

Courier* Network::find(const Invitation& invitation) {
    resume();
    const auto found = std::ranges::find(couriers_, invitation.secret, [](const Courier* courier) {
        return courier->session().channel().keys().secret;
    });
    return found == couriers_.end() ? nullptr : *found;
}

Result<Courier*> Network::accept(const Invitation& invitation, const PlayerInfo& person) {
    if (Courier* known = find(invitation)) {
        emit wanted(*known);
        if (known->session().isHost())
            return phrase("Network", "That is your own invitation. Send it to your friend.");
        return known;
    }
    const auto saved = SavedTable::forGuest(
        invitation, games_, person, {true, scope_.relaysOf(invitation), invitation.addresses});
    return saved ? open(*saved) : saved.error();
}

// A reply may quote earlier moves of both sides, which do no harm.
Status Network::takeMessage(const QString& text) {
    const auto envelopes = Link::findAll(Link::Kind::Move, text);
    if (!envelopes)
        return envelopes.error();
    resume();
    Status outcome =
        phrase("Network", "That move is for none of your tables. Its table may have been left, "
                          "or have another guest.");
    for (Courier* courier : std::vector(couriers_))
        for (const QByteArray& envelope : *envelopes) {
            if (courier->takeMessage(envelope)) {
                outcome = success;
                emit wanted(*courier);
            } else if (!outcome && courier->session().channel().isOwn(envelope)) {
                outcome = phrase("Network", "That is your own move. Send it to your friend.");
            }
        }
    return outcome;
}

Result<Courier*> Network::host(const GameSetup& setup, const Endpoint& endpoint,
                               const PlayerInfo& person) {
    resume();
    const auto listener = listenAt(endpoint);
    if (!listener)
        return listener.error();
    for (const auto& [courier, door] : doors_)
        if (courier->transports().listener == *listener)
            return phrase("Network", "One of your tables already waits for a guest on the port %1.")
                .with(endpoint.port);
    return openAsHost(setup, person, {.addresses = {(*listener)->endpoint()}});
}

Result<Courier*> Network::hostAgain(const GameKind& kind, const Endpoint& endpoint) {
    resume();
    for (Courier* courier : couriers_) {
        Session& session = courier->session();
        const RemoteTable& table = courier->table();
        const bool isSettled = table.tree().isOver() && !table.awaitsSecret() &&
                               courier->delivery() == Courier::Delivery::Received;
        if (!session.isHost() || session.route().isByInvitation || &table.kind() != &kind ||
            isSettled)
            continue;
        // Its old listener may hold the same port.
        courier->setTransports({});
        const auto listener = listenAt(endpoint);
        if (listener)
            session.route().addresses = {(*listener)->endpoint()};
        connectTransports(*courier);
        emit wanted(*courier);
        return listener ? Result<Courier*>(courier) : listener.error();
    }
    return nullptr;
}

void Network::join(const Endpoint& endpoint, const PlayerInfo& person) {
    resume();
    cancelVisit();
    for (Courier* courier : couriers_)
        if (!courier->transports().addresses.isEmpty())
            courier->tryAddress(endpoint);
    visit_ = new Visit(endpoint, QString::fromStdString(person.name));
    visit_->setParent(this);
    connect(visit_, &Visit::statusChanged, this, &Network::changed);
    connect(visit_, &Visit::invited, this,
            [this, person](const QByteArray& invitation) { takeSeat(invitation, person); });
    connect(visit_, &Visit::refused, this, [this](const Text& reason) {
        cancelVisit();
        emit problem(reason);
    });
    connect(visit_, &Visit::foundNoOpenTable, this, [this, visit = visit_] {
        QTimer::singleShot(reunionTime, visit, [this, visit] {
            if (visit == visit_)
                endVisitWithoutSeat();
        });
    });
    emit changed();
}

void Network::cancelVisit() {
    if (visit_ == nullptr)
        return;
    visit_->disconnect(this);
    std::exchange(visit_, nullptr)->deleteLater();
    for (Courier* courier : couriers_)
        courier->dropTriedAddress();
    emit changed();
}

void Network::takeSeat(const QByteArray& invitation, const PlayerInfo& person) {
    const Endpoint address = visit_->host();
    cancelVisit();
    const auto read = Invitation::decode(invitation);
    if (Courier* known = read ? find(*read) : nullptr) {
        emit wanted(*known);
        if (known->session().isHost())
            emit problem(phrase("Network", "That is your own table."));
        return;
    }
    const auto saved =
        read ? SavedTable::forGuest(*read, games_, person, {.addresses = {address}}) : read.error();
    if (const auto opened = saved ? open(*saved) : saved.error(); !opened)
        emit problem(opened.error());
}

void Network::endVisitWithoutSeat() {
    const Endpoint address = visit_->host();
    cancelVisit();
    const auto found = std::ranges::find_if(couriers_, [&](const Courier* courier) {
        return courier->isConnected() && courier->transports().addresses.contains(address);
    });
    if (found != couriers_.end())
        emit wanted(**found);
    else
        emit problem(phrase("Network", "That table already has its guest."));
}

void Network::leave(Courier& courier) {
    RemoteTable& table = courier.table();
    courier.session().leave(event::Leave::Left);
    tables_.remove(table);
}

void Network::sendAway(Courier& courier) {
    RemoteTable& table = courier.table();
    const Route route = courier.session().route();
    courier.session().leave(event::Leave::SentAway);
    if (!route.isByInvitation)
        std::ignore =
            openAsHost(GameSetup::of(table.tree(), termsOf(table.record())),
                       table.record().players[table.own()], {.addresses = route.addresses});
    tables_.remove(table);
}

void Network::suspend() {
    cancelVisit();
    for (Courier* courier : std::vector(couriers_))
        if (folder_.isSecondCopy() || doors_.contains(courier))
            leave(*courier);
        else
            courier->flush();
}

bool Network::isSending() const {
    return std::ranges::any_of(findChildren<Courier*>(), [](const Courier* courier) {
        return courier->hasCarrier() && !courier->session().awaitsGuest() &&
               (courier->delivery() == Courier::Delivery::Waiting ||
                (courier->delivery() == Courier::Delivery::Sent && courier->isConnected()));
    });
}

Courier* Network::courierOf(const Table& table) const {
    const auto found =
        std::ranges::find(couriers_, &table,
                          [](const Courier* courier) -> const Table* { return &courier->table(); });
    return found == couriers_.end() ? nullptr : *found;
}

} // namespace quadrille::net
