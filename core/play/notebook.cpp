#include "core/play/notebook.h"

#include "core/play/versioned_json.h"

#include <QJsonArray>

namespace quadrille {
namespace {

/// In one list, which keeps the file well under the size that can be read back.
constexpr qsizetype mostLetters = 250'000;

} // namespace

void Notebook::set(const QString& name, const QStringList& entries) {
    lists_[name] = entries;
    emit changed();
}

void Notebook::add(const QString& name, const QString& entry) {
    QStringList entries = list(name);
    if (entries.contains(entry))
        return;
    entries << entry;
    for (qsizetype letters = entries.join(' ').size(); letters > mostLetters;)
        letters -= entries.takeFirst().size() + 1;
    set(name, entries);
}

QByteArray Notebook::format() const {
    QJsonObject lists;
    for (const auto& [name, entries] : lists_.asKeyValueRange())
        lists[name] = QJsonArray::fromStringList(entries);
    return QJsonDocument(QJsonObject{{"format", formatVersion}, {"lists", lists}}).toJson();
}

Status Notebook::read(const QByteArray& json) {
    const auto root = parseVersioned(json, formatVersion);
    if (!root)
        return root.error();
    const QJsonObject lists = (*root)["lists"].toObject();
    for (const QString& name : lists.keys())
        lists_[name] = lists[name].toVariant().toStringList();
    return success;
}

} // namespace quadrille
