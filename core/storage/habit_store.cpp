#include "core/storage/habit_store.h"

#include "core/storage/versioned_json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace quadrille {
namespace {

/// Over all players, which keeps the file quick to write.
constexpr std::size_t maxBytesRemembered = 300'000;

bool hasOriginOf(const std::string& id, const Record& record) {
    return Record::originOf(id) == Record::originOf(record.id);
}

} // namespace

void HabitStore::observe(GameSession& session) {
    session.local().setObservationSource(std::bind_front(&HabitStore::observationsFor, this));
    connect(&session.controller(), &GameController::finished, this, [this, &session] {
        if (const auto human = session.local().observedSeat(); human && !session.record().imported)
            add(session.record(), *human);
    });
}

void HabitStore::add(const Record& record, Seat human) {
    Entry added{record.tree.kind().id, record.players[human].name, record.id,
                record.tree.position().observe(human)};
    if (added.observation.empty())
        return;
    std::erase_if(entries_,
                  [&](const Entry& entry) { return hasOriginOf(entry.recordId, record); });
    const auto isSamePlayer = [&](const Entry& entry) {
        return entry.game == added.game && entry.player == added.player;
    };
    if (std::ranges::count_if(entries_, isSamePlayer) >= std::ptrdiff_t{maxObservations})
        entries_.erase(std::ranges::find_if(entries_, isSamePlayer));
    entries_.push_back(std::move(added));

    const auto bytesOf = [](const Entry& entry) {
        return sizeof entry + entry.player.size() + entry.observation.size();
    };
    std::size_t bytes = 0;
    for (const Entry& entry : entries_)
        bytes += bytesOf(entry);
    for (; bytes > maxBytesRemembered; entries_.erase(entries_.begin()))
        bytes -= bytesOf(entries_.front());
    emit changed();
}

Observations HabitStore::observationsFor(const Record& record, Seat human) const {
    std::vector<std::string> observations;
    for (const Entry& entry : entries_)
        if (entry.game == record.tree.kind().id && entry.player == record.players[human].name &&
            !hasOriginOf(entry.recordId, record))
            observations.push_back(entry.observation);
    return std::make_shared<const std::vector<std::string>>(std::move(observations));
}

int HabitStore::gamesSeen(const std::string& gameId) const {
    return static_cast<int>(std::ranges::count(entries_, gameId, &Entry::game));
}

void HabitStore::forget(const std::string& gameId) {
    std::erase_if(entries_, [&](const Entry& entry) { return entry.game == gameId; });
    emit changed();
}

QByteArray HabitStore::format() const {
    QJsonArray seen;
    for (const Entry& entry : entries_)
        seen.append(QJsonObject{{"game", QString::fromStdString(entry.game)},
                                {"player", QString::fromStdString(entry.player)},
                                {"id", QString::fromStdString(entry.recordId)},
                                {"lesson", QString::fromStdString(entry.observation)}});
    return QJsonDocument(QJsonObject{{"format", formatVersion}, {"seen", seen}}).toJson();
}

Status HabitStore::read(const QByteArray& json) {
    const auto root = parseVersioned(json, formatVersion);
    if (!root)
        return root.error();
    entries_.clear();
    for (const auto& value : (*root)["seen"].toArray()) {
        const auto field = [entry = value.toObject()](const char* key) {
            return entry[key].toString().toStdString();
        };
        entries_.push_back({field("game"), field("player"), field("id"), field("lesson")});
    }
    return success;
}

} // namespace quadrille
