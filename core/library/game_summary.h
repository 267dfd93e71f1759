#pragma once

#include "core/game/record.h"

#include <QDataStream>
#include <QDateTime>

namespace quadrille {

/// What the statistics and the history need of one finished game.
struct GameSummary {
    /// The name of its file in the archive, with that file's time.
    QString file;
    qint64 modified = 0;

    std::string id;
    std::string game;
    std::string rules;
    /// Equal for two games if all their options are.
    std::string options;
    /// In seconds since 1970.
    qint64 started = 0;
    PerSeat<PlayerInfo> players;
    Seat playerOne = Seat::First;
    Outcome outcome = Outcome::Undecided;
    bool assisted = false;
    bool imported = false;
    bool endedOnBoard = false;
    int moves = 0;
    /// In the order of the game's metrics.
    PerSeat<QList<Measurement>> measurements;

    /// Nothing if two humans go by that name, since either could be meant, or if the game is
    /// someone else's.
    std::optional<Seat> seatOf(const std::string& player) const;

    /// Leaves the fields about the file empty.
    static GameSummary of(const Record& record);

    template <class Summary>
    static void visitFields(Summary& summary, auto& visit) {
        visit(summary.id, summary.game, summary.rules, summary.options, summary.started,
              summary.playerOne, summary.outcome, summary.assisted, summary.imported,
              summary.endedOnBoard, summary.moves);
        for (const Seat seat : bothSeats)
            visit(summary.players[seat].kind, summary.players[seat].name,
                  summary.measurements[seat]);
    }
};

QDataStream& operator<<(QDataStream& out, const Measurement& measurement);
QDataStream& operator>>(QDataStream& in, Measurement& measurement);

} // namespace quadrille
