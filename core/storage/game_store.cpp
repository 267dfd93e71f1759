#include "core/storage/game_store.h"

#include "core/migrations/old_json_files.h"
#include "core/storage/files.h"
#include "core/storage/json_merge.h"
#include "core/storage/saved_games.h"
#include "core/storage/versioned_json.h"

namespace quadrille {
namespace {

using Upgrade = std::function<QJsonObject(const QJsonObject&)>;

/// Loads a store, and from then on writes its changes into whatever the file holds by then, since
/// another window may write there too.
template <class Store>
void persist(Store& store, DataFolder& folder, const QString& name, const Text& failure,
             const Upgrade& upgrade) {
    const QJsonObject blank = store.toJson();
    // A missing file is upgraded too, since the settings may hold what belongs in it.
    QJsonObject stored{{"format", 1}};
    const auto read = [&](const QByteArray& content) -> Status {
        const auto parsed = parseVersioned(content, Store::formatVersion);
        stored = parsed ? *parsed : stored;
        return parsed ? Status(success) : parsed.error();
    };
    const bool mayWrite = folder.loadShared(name, failure, read);
    store.load(upgrade(stored));
    if (!mayWrite)
        return;
    // From here on, only the writes use it, one after another.
    const auto written = std::make_shared<QJsonObject>(store.toJson());
    const auto save = [=, &store, &folder] {
        const auto merge = [=, own = store.toJson()](const QString& path) {
            Status saved = updateFile(path, [&](const QByteArray& old) -> Result<QByteArray> {
                if (old.isEmpty())
                    return QJsonDocument(own).toJson();
                const auto theirs = parseVersioned(old, Store::formatVersion);
                if (!theirs)
                    return theirs.error();
                return QJsonDocument(mergeJson(own, upgrade(*theirs), *written).toObject())
                    .toJson();
            });
            if (saved)
                *written = own;
            return saved;
        };
        folder.writes().push({folder.pathOf(name), merge});
    };
    QObject::connect(&store, &Store::changed, &folder, save);
    if (stored["format"] != Store::formatVersion && *written != blank)
        save();
}

} // namespace

void GameStore::open(const QString& settingsPath) {
    folder.lock();
    const auto content = readFile(settingsPath);
    const QJsonObject settings =
        QJsonDocument::fromJson(content ? *content : QByteArray()).object();
    persist(notebook, folder, "notebook.json",
            phrase("Store", "Your progress in puzzles and lessons could not be read. %1"),
            [settings](const QJsonObject& json) { return upgradeNotebook(json, settings); });
    persist(habits, folder, "habits.json",
            phrase("Store", "What the computer had learnt of your habits could not be read. %1"),
            upgradeHabits);
}

void GameStore::keep(Tables& tables) {
    QObject::connect(&tables, &Tables::added, &folder, [this](Table& table) {
        bool mayWrite = !folder.isSecondCopy();
        if (auto* local = qobject_cast<LocalTable*>(&table)) {
            habits.observe(*local);
            local->setIdentifier([this](const PerSeat<PlayerInfo>& players) {
                return notebook.profiles().withPresentNames(players);
            });
            mayWrite = resumeSavedGame(folder, *local);
        }
        if (mayWrite)
            startAutosave(folder, table);
        else
            unsaved_.emplace_back(&table);
        startArchiving(folder, table);
    });
}

void GameStore::fileUnsavedGames() {
    for (const Table* table : unsaved_)
        if (table)
            fileUnfinishedGame(folder, *table);
}

} // namespace quadrille
