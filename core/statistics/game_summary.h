#pragma once

#include "core/game/record.h"

#include <QDataStream>
#include <QDateTime>

namespace quadrille {

/// What the statistics and the history need of one finished game.
struct GameSummary {
    /// The name of its file in the archive, with that file's size and time.
    QString file;
    qint64 bytes = 0;
    qint64 modified = 0;

    std::string id;
    std::string game;
    std::string rules;
    /// Equal for two games if all their options are.
    std::string options;
    /// In seconds since 1970.
    qint64 started = 0;
    PerSide<PlayerInfo> players;
    Side playerOne = Side::First;
    Outcome outcome = Outcome::Undecided;
    bool assisted = false;
    bool resigned = false;
    int moves = 0;
    PerSide<Shooting> shooting;

    /// Leaves the fields about the file empty.
    static GameSummary of(const Record& record);
};

QDataStream& operator<<(QDataStream& out, const GameSummary& summary);
QDataStream& operator>>(QDataStream& in, GameSummary& summary);

} // namespace quadrille
