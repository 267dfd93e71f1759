#pragma once

#include "core/game/record.h"

#include <QByteArray>

namespace quadrille {

/// What the learning levels have seen of each named player, game after game.
class HabitBook {
public:
    static constexpr int formatVersion = 1;

    /// Notes what a finished game showed of the human who played it. A game that is finished again,
    /// after an undo or as a copy, counts once.
    void note(const Record& record, Side human);
    /// From that player's other games. This one is left out, even if it or a copy has been finished
    /// before.
    Observations observationsFor(const Record& record, Side human) const;

    int gamesSeen(const std::string& gameId) const;
    void forget(const std::string& gameId);

    QByteArray format() const;
    static Result<HabitBook> parse(const QByteArray& json);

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
