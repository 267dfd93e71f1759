#include "core/net/session.h"

#include "core/net/protocol/plain_text.h"

namespace quadrille::net {
namespace {

constexpr std::ptrdiff_t maxChatLines = 100;
constexpr qsizetype maxRecentEnvelopes = 256;

Text describe(event::Leave reason) {
    const std::array words{
        phrase("Network", "The other player has left the table."),
        phrase("Network", "The host has sent you away."),
        phrase("Network", "That table already has its guest."),
        phrase("Network", "The other side refused a message, and has closed the table. If one "
                          "Quadrille is older, update it."),
        phrase("Network",
               "The other side found that this one's answers did not fit what it had hidden.")};
    return words.at(static_cast<std::size_t>(reason));
}

Text brokenRules(const Text& fault) {
    return phrase("Network", "The other side broke the rules, so the table was closed. %1")
        .with(fault);
}

Parcel parcelOf(const Channel& channel, const Letter& letter) {
    return {channel.seal(letter.encode()), channel.outbox(), channel.publicKey(), letter.end()};
}

} // namespace

Session::Session(SavedTable saved, Tables& tables, GameList games)
    : tables_(tables), games_(std::move(games)), id_(std::move(saved.id)),
      channel_(std::move(saved.keys)), log_(std::move(saved.log)), route_(std::move(saved.route)),
      chat_(std::move(saved.chat)), hasNews_(saved.hasNews), isGuestSeated_(saved.isGuestSeated) {
    openTable(std::move(saved.record), std::move(saved.state));
}

SavedTable Session::saved() const {
    return {id_,   channel_.keys(), table_->record(), route_, log_.state(), table_->state(),
            chat_, hasNews_,        isGuestSeated_};
}

Parcel Session::parcel() const {
    Letter letter = log_.letter();
    letter.asksForReply = asksForReply_;
    return parcelOf(channel_, letter);
}

void Session::sendAgain() {
    asksForReply_ = true;
    markDue(Due::Letter);
}

Invitation Session::invitation() const {
    const Record& record = table_->record();
    return {channel_.keys().secret, channel_.publicKey(),
            QString::fromStdString(record.players[table_->own()].name),
            GameSetup::of(record.tree, termsOf(record))};
}

void Session::openTable(Record record, RemoteTable::State state) {
    const std::string tableId = record.tree.kind().id + '-' + id_;
    auto table = std::make_unique<RemoteTable>(tableId, std::move(record), std::move(state), games_,
                                               !awaitsGuest());
    table_ = table.get();
    connect(table_, &RemoteTable::eventMade, this, &Session::send);
    connect(table_, &RemoteTable::outgrown, this, &Session::replaceTable);
    const auto save = [this] { markDue(Due::Save); };
    connect(table_, &Table::commandsChanged, this, save);
    for (const auto signal : {&GameController::draftChanged, &GameController::clockChanged})
        connect(&table_->controller(), signal, this, save);
    tables_.add(std::move(table));
}

void Session::replaceTable(const Record& next) {
    RemoteTable& earlier = *table_;
    earlier.disconnect(this);
    earlier.close();
    openTable(next, {});
    emit tableReplaced(earlier);
    tables_.remove(earlier);
    markDue(Due::Save);
}

void Session::markDue(Due due) {
    due_ = std::max(due_, due);
    emit changed();
}

void Session::send(const Event& event) {
    if (isClosed_)
        return;
    addToChat(true, event);
    log_.append(event);
    markDue(Due::Letter);
}

void Session::say(const QString& text) {
    if (const QString line = plainText(text, maxChatLength); !line.isEmpty())
        send(event::Chat{line});
}

bool Session::addToChat(bool isOwn, const Event& event) {
    const auto line = ChatLine::of(isOwn, event);
    if (line)
        chat_.push_back(*line);
    if (std::ssize(chat_) > maxChatLines)
        chat_.erase(chat_.begin());
    return line.has_value();
}

void Session::markSeen() {
    if (std::exchange(hasNews_, false))
        markDue(Due::Save);
}

bool Session::awaitsPlayer() const {
    return !isClosed_ && !awaitsGuest() &&
           (table_->isHumanToMove() || table_->isAskedToUndo() || table_->peersOffer());
}

Session::Receipt Session::receive(const QByteArray& envelope) {
    const auto opened = channel_.open(envelope);
    if (!opened)
        return {};
    if (opened->latecomer)
        return {.refusal =
                    parcelOf(Channel(*opened->latecomer), {.events = {event::Leave::Taken}})};

    if (recentEnvelopes_.size() == maxRecentEnvelopes)
        recentEnvelopes_.clear();
    const QByteArray hash = hashOf(envelope);
    const bool isRepeat = recentEnvelopes_.contains(hash);
    recentEnvelopes_.insert(hash);
    if (opened->text.isEmpty())
        markDue(isRepeat ? Due::Nothing : Due::Letter);
    else if (const auto letter = Letter::decode(opened->text))
        takeLetter(*letter, opened->hasKnock, isRepeat);
    else
        close(event::Leave::Fault, brokenRules(malformed()));
    return {.isFromPeer = true};
}

void Session::takeLetter(const Letter& letter, bool hasKnock, bool isRepeat) {
    if (!log_.canFollow(letter)) {
        close(event::Leave::Fault,
              phrase("Network", "This table cannot go on: its file is older than the game, as "
                                "after a full disk or from a backup."));
        return;
    }
    const bool isOld = isRepeat || log_.isStale(letter);
    const int acknowledgedBefore = log_.state().earlier;
    const int offeredBefore = log_.letter().end();
    const auto acknowledged =
        std::span(log_.unacknowledged()).first(std::max(0, letter.received - acknowledgedBefore));
    if (!isClosed_ && std::ranges::any_of(acknowledged, isOneOf<event::Move>))
        table_->clock().noteMoveReceived();
    const std::span<const Event> events = log_.take(letter);
    if (isOld && events.empty() && log_.state().earlier == acknowledgedBefore)
        return;
    asksForReply_ = false;
    for (const Event& event : events)
        if (!isClosed_)
            takeEvent(event);

    // A letter that has only crossed this side's gets no answer, so every exchange comes to an end.
    if (letter.asksForReply || hasKnock || log_.letter().end() > offeredBefore)
        markDue(Due::Letter);
    else
        markDue(events.empty() ? Due::Save : Due::Acknowledgement);
    for (const Event& event : events) {
        if (isClosed_ || isOneOf<event::Answer, event::UndoAnswer>(event))
            continue;
        hasNews_ = true;
        emit newsArrived(event);
    }
}

void Session::takeEvent(const Event& event) {
    if (addToChat(false, event))
        return;
    if (const auto* reason = std::get_if<event::Leave>(&event))
        close(std::nullopt, describe(*reason));
    else if (const auto* greeting = std::get_if<event::Greeting>(&event);
             greeting != nullptr && isHost() && !std::exchange(isGuestSeated_, true))
        table_->seatPeer(greeting->name);
    else if (const Status taken = table_->receive(event); !taken)
        close(event::Leave::Fault, brokenRules(taken.error()));
    else if (table_->cheating())
        close(event::Leave::Lie,
              phrase("Network", "The other side cheated, and forfeits the game. %1")
                  .with(*table_->cheating()));
}

void Session::leave(event::Leave reason) {
    close(reason, std::nullopt);
}

void Session::close(std::optional<event::Leave> toPeer, const std::optional<Text>& reason) {
    if (isClosed_)
        return;
    if (toPeer)
        log_.append(*toPeer);
    isClosed_ = true;
    table_->disconnect(this);
    table_->controller().disconnect(this);
    table_->close();
    markDue(Due::Letter);
    emit closed(reason);
}

} // namespace quadrille::net
