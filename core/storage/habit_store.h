#pragma once

#include "core/play/game_session.h"

namespace quadrille {

/// What the learning levels have seen of each named player, game after game.
class HabitStore : public QObject {
    Q_OBJECT

public:
    static constexpr int formatVersion = 1;

    /// Learns from the session's finished games, and informs its learning level. The store must
    /// outlive the session.
    void observe(GameSession& session);

    /// Adds what a finished game showed of the human who played it. A game that is finished again,
    /// after an undo or as a copy, counts once.
    void add(const Record& record, Seat human);
    /// From that player's other games. This one is left out, even if it or a copy has been finished
    /// before.
    Observations observationsFor(const Record& record, Seat human) const;
    int gamesSeen(const std::string& gameId) const;
    void forget(const std::string& gameId);

    QByteArray format() const;
    /// Changes nothing if it fails.
    Status read(const QByteArray& json);

signals:
    void changed();

private:
    struct Entry {
        std::string game;
        std::string player;
        std::string recordId;
        std::string observation;
    };

    /// Oldest first.
    std::vector<Entry> entries_;
};

} // namespace quadrille
