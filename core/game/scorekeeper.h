#pragma once

#include "core/game/record.h"

// Whether a game counts is decided here, and nowhere else.

namespace quadrille {

enum class Standing : std::uint8_t {
    /// One person against a level, without help. It moves their rating.
    Rated,
    /// Against a friend or an outside engine. It counts as a win or a loss, and moves no rating.
    Friendly,
    /// It counts apart, and ends a streak.
    Assisted,
    /// What is played after a game's first result. It is listed, and not counted.
    Practice,
    /// It was begun elsewhere, so it is nobody's here.
    Imported,
};

Standing standingOf(const Record& record);

constexpr bool isCounted(Standing standing) {
    return standing != Standing::Practice && standing != Standing::Imported;
}

enum class Help : std::uint8_t {
    Hint,
    /// Like Study, but it is free where hints are.
    Overlay,
    /// Any other look at what the computer makes of the position. An empty board tells nothing.
    Study,
};

/// Whether that help would take the game from rated or friendly to assisted.
bool wouldAssist(const Record& record, Help help);
/// Whether that player may take the seat now. A result stays with the person who began the game.
bool mayTakeSeat(const Record& record, Seat seat, const PlayerInfo& player);

/// It is told what is about to happen to a game, and changes the game's standing accordingly.
class Scorekeeper {
public:
    explicit Scorekeeper(Record& record) : record_(record) {}

    void noteHelp(Help help);
    void noteTakeBack();
    void noteNewPlayer(Seat seat, const PlayerInfo& player);
    /// The record has been opened from a file, and `known` is a copy of the same game that was
    /// played with this data folder.
    void noteOpenedAgain(const Record& known);
    /// The record has been opened from a file, and no such copy is known.
    void noteImport();
    /// The record is cut from the analysis of `source`, to be played on.
    void notePlayOn(const Record& source, bool keepsPlayers);

private:
    Record& record_;
};

} // namespace quadrille
