#include "core/play/tables.h"

namespace quadrille {

std::vector<LocalTable*> Tables::localTables() const {
    std::vector<LocalTable*> found;
    for (Table* table : tables_)
        if (auto* local = qobject_cast<LocalTable*>(table))
            found.push_back(local);
    return found;
}

LocalTable& Tables::local(const GameKind& kind) {
    for (LocalTable* table : localTables())
        if (&table->kind() == &kind)
            return *table;
    auto created = std::make_unique<LocalTable>(kind, settingsOf_(kind));
    LocalTable& table = *created;
    add(std::move(created));
    return table;
}

void Tables::add(std::unique_ptr<Table> table) {
    table->setParent(this);
    tables_.push_back(table.release());
    emit added(*tables_.back());
}

void Tables::remove(Table& table) {
    std::erase(tables_, &table);
    emit removed(table);
    table.deleteLater();
}

} // namespace quadrille
