#pragma once

#include "core/base/result.h"

#include <QMap>
#include <QObject>

namespace quadrille {

/// What a player has done outside their games, such as puzzles solved: lists of text, by name.
class ProgressStore : public QObject {
    Q_OBJECT

public:
    static constexpr int formatVersion = 2;

    bool has(const QString& name) const { return lists_.contains(name); }
    QStringList list(const QString& name) const { return lists_.value(name); }
    void set(const QString& name, const QStringList& entries);
    /// Unless it is there already. The oldest entries make way when a list has grown very long.
    void add(const QString& name, const QString& entry);

    /// The name under which that player's own list is kept. Someone who played before there were
    /// lists for each player starts with a copy of the common one.
    QString listOf(const std::string& player, const QString& name);
    /// Says who those people are. Only the first call ever counts.
    void setEarlierPlayers(const QStringList& players);

    QByteArray format() const;
    /// Changes nothing if it fails.
    Status read(const QByteArray& json);

signals:
    void changed();

private:
    QMap<QString, QStringList> lists_;
};

} // namespace quadrille
