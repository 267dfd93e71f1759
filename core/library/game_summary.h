#pragma once

#include "core/game/scorekeeper.h"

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
    /// Those that apply, each as "key=value;".
    std::string options;
    /// In seconds since 1970.
    qint64 started = 0;
    PerSeat<PlayerInfo> players;
    Seat playerOne = Seat::First;
    Outcome outcome = Outcome::Undecided;
    Standing standing = Standing::Rated;
    bool endedOnBoard = false;
    int moves = 0;
    PerSeat<bool> isHandsome;
    /// In the order of the game's metrics.
    PerSeat<QList<Measurement>> measurements;

    OptionValues optionValues() const;
    /// Takes a profile's id. Nothing if both seats have it, or if the game is not counted.
    std::optional<Seat> seatOf(const std::string& profile) const;

    /// Leaves the fields about the file empty.
    static GameSummary of(const Record& record);

    template <class Summary>
    static void visitFields(Summary& summary, auto& visit) {
        visit(summary.id, summary.game, summary.rules, summary.options, summary.started,
              summary.playerOne, summary.outcome, summary.standing, summary.endedOnBoard,
              summary.moves);
        for (const Seat seat : bothSeats)
            visit(summary.players[seat].kind, summary.players[seat].name,
                  summary.players[seat].profile, summary.isHandsome[seat],
                  summary.measurements[seat]);
    }
};

QDataStream& operator<<(QDataStream& out, const Measurement& measurement);
QDataStream& operator>>(QDataStream& in, Measurement& measurement);

} // namespace quadrille
