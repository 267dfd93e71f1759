#include "core/play/habit_book.h"

#include "core/storage/versioned_json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace quadrille {
namespace {

/// Over all players, which keeps the file well under the size that can be read back.
constexpr std::size_t maxBytesRemembered = 300'000;

bool hasOriginOf(const std::string& id, const Record& record) {
    return Record::originOf(id) == Record::originOf(record.id);
}

} // namespace

void HabitBook::note(const Record& record, Side human) {
    Entry added{record.match.kind().id, record.players[human].name, record.id,
                record.match.position().observe(human)};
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
}

Observations HabitBook::observationsFor(const Record& record, Side human) const {
    std::vector<std::string> observations;
    for (const Entry& entry : entries_)
        if (entry.game == record.match.kind().id && entry.player == record.players[human].name &&
            !hasOriginOf(entry.recordId, record))
            observations.push_back(entry.observation);
    return std::make_shared<const std::vector<std::string>>(std::move(observations));
}

int HabitBook::gamesSeen(const std::string& gameId) const {
    return static_cast<int>(std::ranges::count(entries_, gameId, &Entry::game));
}

void HabitBook::forget(const std::string& gameId) {
    std::erase_if(entries_, [&](const Entry& entry) { return entry.game == gameId; });
}

QByteArray HabitBook::format() const {
    QJsonArray seen;
    for (const Entry& entry : entries_)
        seen.append(QJsonObject{{"game", QString::fromStdString(entry.game)},
                                {"player", QString::fromStdString(entry.player)},
                                {"id", QString::fromStdString(entry.recordId)},
                                {"lesson", QString::fromStdString(entry.observation)}});
    return QJsonDocument(QJsonObject{{"format", formatVersion}, {"seen", seen}}).toJson();
}

Result<HabitBook> HabitBook::parse(const QByteArray& json) {
    const auto root = parseVersioned(json, formatVersion);
    if (!root)
        return root.error();
    HabitBook book;
    for (const auto& value : (*root)["seen"].toArray()) {
        const auto field = [entry = value.toObject()](const char* key) {
            return entry[key].toString().toStdString();
        };
        book.entries_.push_back({field("game"), field("player"), field("id"), field("lesson")});
    }
    return book;
}

} // namespace quadrille
