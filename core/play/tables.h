#pragma once

#include "core/play/local_table.h"

namespace quadrille {

/// The games in progress: one local table for each kind of game, and any number of remote ones.
class Tables : public QObject {
    Q_OBJECT

public:
    using SettingsSource = std::function<GameSettings(const GameKind&)>;

    explicit Tables(SettingsSource settingsOf = GameSettings::defaultsFor)
        : settingsOf_(std::move(settingsOf)) {}

    /// In the order in which they were added.
    const std::vector<Table*>& all() const { return tables_; }
    /// The local tables that have been added so far.
    std::vector<LocalTable*> localTables() const;
    /// It is added when it is first wanted, so that a game that is not shown costs nothing.
    LocalTable& local(const GameKind& kind);

    void add(std::unique_ptr<Table> table);
    /// For a remote table that has closed. It is deleted once control is back in the event loop.
    void remove(Table& table);

signals:
    void added(quadrille::Table& table);
    /// The table is out of the list, and still alive.
    void removed(quadrille::Table& table);

private:
    SettingsSource settingsOf_;
    /// They are its children.
    std::vector<Table*> tables_;
};

} // namespace quadrille
