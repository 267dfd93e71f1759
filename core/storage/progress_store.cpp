#include "core/storage/progress_store.h"

#include "core/migrations/old_lettering.h"
#include "core/storage/versioned_json.h"

#include <QJsonArray>

namespace quadrille {
namespace {

/// In one list, which keeps the file quick to write.
constexpr qsizetype maxCharacters = 250'000;
constexpr const char* earlierPlayers = "earlier players";

QStringList fromFormat1(const QString& name, QStringList entries) {
    // A rating had an entry for each of its numbers.
    if (name.section(' ', 1, 2) == "puzzle rating")
        return {entries.join(' ')};
    // Puzzles and mistakes are lists of moves, with the id of their rules among them.
    for (QString& entry : entries)
        if (const auto renamed = withColumnI(entry.toStdString());
            renamed && std::ranges::any_of(entry.split(' '), [&](const QString& word) {
                return hadOldLettering(name.section(' ', 0, 0).toStdString(), word.toStdString());
            }))
            entry = QString::fromStdString(*renamed);
    return entries;
}

} // namespace

void ProgressStore::set(const QString& name, const QStringList& entries) {
    lists_[name] = entries;
    emit changed();
}

void ProgressStore::add(const QString& name, const QString& entry) {
    QStringList entries = list(name);
    if (entries.contains(entry))
        return;
    entries << entry;
    for (qsizetype letters = entries.join(' ').size(); letters > maxCharacters;)
        letters -= entries.takeFirst().size() + 1;
    set(name, entries);
}

QString ProgressStore::listOf(const std::string& player, const QString& name) {
    const QString person = QString::fromStdString(player);
    QString own = person.isEmpty() ? name : name + " by " + person;
    if (!has(own) && list(earlierPlayers).contains(person))
        set(own, list(name));
    return own;
}

void ProgressStore::setEarlierPlayers(const QStringList& players) {
    if (has(earlierPlayers))
        return;
    // With nothing to inherit, this can wait for the first change to be saved.
    if (lists_.isEmpty())
        lists_[earlierPlayers] = QStringList();
    else
        set(earlierPlayers, players);
}

QByteArray ProgressStore::format() const {
    QJsonObject lists;
    for (const auto& [name, entries] : lists_.asKeyValueRange())
        lists[name] = QJsonArray::fromStringList(entries);
    return QJsonDocument(QJsonObject{{"format", formatVersion}, {"lists", lists}}).toJson();
}

Status ProgressStore::read(const QByteArray& json) {
    const auto root = parseVersioned(json, formatVersion);
    if (!root)
        return root.error();
    const QJsonObject lists = (*root)["lists"].toObject();
    for (const QString& name : lists.keys())
        lists_[name] = (*root)["format"] == 1
                           ? fromFormat1(name, lists[name].toVariant().toStringList())
                           : lists[name].toVariant().toStringList();
    return success;
}

} // namespace quadrille
