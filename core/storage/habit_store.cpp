#include "core/storage/habit_store.h"

#include <QJsonArray>

namespace quadrille {
namespace {

/// Over all players, which keeps the file quick to write.
constexpr std::size_t maxBytesRemembered = 300'000;

bool hasOriginOf(const std::string& id, const Record& record) {
    return Record::originOf(id) == Record::originOf(record.id);
}

} // namespace

void HabitStore::observe(LocalTable& table) {
    table.setObservationSource(std::bind_front(&HabitStore::observationsFor, this));
    connect(&table.controller(), &GameController::finished, this, [this, &table] {
        if (const auto human = table.observedSeat(); human && !table.record().imported)
            add(table.record(), *human);
    });
}

bool HabitStore::isOf(const Entry& entry, const std::string& gameId,
                      const std::string& profile) const {
    return entry.game == gameId &&
           (entry.profile == profile || (profiles_.find(profile) != nullptr &&
                                         profiles_.find(entry.profile) == profiles_.find(profile)));
}

void HabitStore::add(const Record& record, Seat human) {
    Entry added{record.tree.kind().id, record.players[human].profile, record.id,
                record.tree.position().observe(human)};
    if (added.observation.empty())
        return;
    std::erase_if(entries_,
                  [&](const Entry& entry) { return hasOriginOf(entry.recordId, record); });
    const auto isSamePlayer = [&](const Entry& entry) {
        return isOf(entry, record.tree.kind().id, record.players[human].profile);
    };
    if (std::ranges::count_if(entries_, isSamePlayer) >= std::ptrdiff_t{maxObservations})
        entries_.erase(std::ranges::find_if(entries_, isSamePlayer));
    entries_.push_back(std::move(added));

    const auto bytesOf = [](const Entry& entry) {
        return sizeof entry + entry.profile.size() + entry.observation.size();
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
        if (isOf(entry, record.tree.kind().id, record.players[human].profile) &&
            !hasOriginOf(entry.recordId, record))
            observations.push_back(entry.observation);
    return std::make_shared<const std::vector<std::string>>(std::move(observations));
}

int HabitStore::gamesSeen(const std::string& gameId, const std::string& profile) const {
    return static_cast<int>(std::ranges::count_if(
        entries_, [&](const Entry& entry) { return isOf(entry, gameId, profile); }));
}

void HabitStore::forget(const std::string& gameId, const std::string& profile) {
    std::erase_if(entries_, [&](const Entry& entry) { return isOf(entry, gameId, profile); });
    emit changed();
}

QJsonObject HabitStore::toJson() const {
    QJsonArray seen;
    for (const Entry& entry : entries_)
        seen.append(QJsonObject{{"game", QString::fromStdString(entry.game)},
                                {"profile", QString::fromStdString(entry.profile)},
                                {"id", QString::fromStdString(entry.recordId)},
                                {"lesson", QString::fromStdString(entry.observation)}});
    return {{"format", formatVersion}, {"seen", seen}};
}

void HabitStore::load(const QJsonObject& json) {
    entries_.clear();
    for (const auto& value : json["seen"].toArray()) {
        const auto field = [entry = value.toObject()](const char* key) {
            return entry[key].toString().toStdString();
        };
        entries_.push_back({field("game"), field("profile"), field("id"), field("lesson")});
    }
}

} // namespace quadrille
