#pragma once

#include "core/base/point_notation.h"
#include "core/game/colour.h"

// The games of lines: the sides take turns to put a stone on an empty point, and a row of enough
// stones wins. Pente adds captures: a new stone takes every pair of enemy stones that it brackets
// with a friendly one, and enough captured stones win too. A full board without a winner is a draw.
//
// All here is told by colour. opening.h maps colours to seats.

namespace quadrille::lines {

/// The row that the engine and the coach look for.
inline constexpr int lineToWin = 5;
/// How far from the centre a restricted third move must be.
inline constexpr int thirdMoveDistance = 3;

/// No opening restricts a stone after that many.
inline constexpr int restrictedMoves = 4;

/// The option that lifts that restriction, in the variants that have no rule set without it.
inline constexpr const char* freeThirdMoveKey = "free-third-move";

enum class Opening : std::uint8_t {
    Free,
    /// The first stone goes on the centre.
    Centre,
    /// The third also keeps away from it.
    Tournament,
    /// And further along the centre's own row and column.
    GPente,
    /// These two are free, but a player then chooses a colour.
    DPente,
    Swap2,
    /// Renju's, which taraguchi.h describes.
    Taraguchi,
};

/// What a row of more than five does.
enum class Overlines : std::uint8_t {
    Win,
    DoNothing,
    /// It wins for White. For Black it is a foul, as a double four or a double three is.
    Renju,
};

/// Tournament Pente, unless changed.
struct Rules {
    Size board{19, 19};
    Opening opening = Opening::Tournament;
    /// Runs from two stones up to this many can be captured: 2 or 3, or 0 for none.
    int longestCapture = 2;
    int capturedStonesToWin = 10;
    /// Boat: a row that a capture could break wins only if the next move leaves it whole.
    bool rowMustHold = false;
    /// Poof: stones that move into a bracket are captured, and a win by captures needs a lead.
    bool bracketsPoof = false;
    int rowToWin = lineToWin;
    Overlines overlines = Overlines::Win;

    bool hasChoiceOfColour() const { return opening >= Opening::DPente; }
    bool hasCaptures() const { return longestCapture > 0; }
    /// White starts in Pente, and Black in five in a row.
    Colour white() const { return hasCaptures() ? Colour::First : Colour::Second; }
    Lettering lettering() const { return hasCaptures() ? Lettering::WithoutI : Lettering::WithI; }
    bool mustBeExact(Colour colour) const {
        return overlines == Overlines::DoNothing || hasFoulsFor(colour);
    }
    /// A foul can be played, and loses.
    bool hasFoulsFor(Colour colour) const {
        return overlines == Overlines::Renju && colour == Colour::First;
    }
    bool isWinningRow(int length, Colour colour) const {
        return mustBeExact(colour) ? length == rowToWin : length >= rowToWin;
    }

    /// Whether a winning row or capture always wins at once, and no move loses at once.
    bool isPlain() const { return !rowMustHold && !bracketsPoof && overlines != Overlines::Renju; }
    bool capturesOnlyPairs() const { return longestCapture == 2 && !bracketsPoof; }
    friend bool operator==(const Rules&, const Rules&) = default;
};

using Stone = std::optional<Colour>;

struct State {
    Rules rules;
    Grid<Stone> stones{rules.board};
    Colour toMove = Colour::First;
    ColourOutcome outcome = ColourOutcome::Undecided;
    /// How many stones each side has taken.
    PerColour<int> captured = {};
    /// The stones that were played, in their order.
    std::vector<Cell> moves = {};
    /// How many passes have followed the last of them.
    int passes = 0;
    /// Where the last move took the opponent's stones, and where it lost its own.
    std::vector<Cell> justCaptured = {};
    std::vector<Cell> justPoofed = {};
    std::vector<Line> winningLines = {};
    /// The colour of the first seat, once it has been chosen.
    std::optional<Colour> openersColour = {};
    /// In Taraguchi-10: whether colours have been chosen since the last stone, whether Black has
    /// taken the way of ten fifth moves, and those so far.
    bool hasChosen = false;
    bool isOffering = false;
    std::vector<Cell> offers = {};
    /// Whether the game began with stones that `moves` does not hold.
    bool isSetUp = false;

    friend bool operator==(const State&, const State&) = default;
};

inline Result<Cell> parseMove(const Rules& rules, std::string_view text) {
    return parsePoint(rules.board, text, rules.lettering());
}
inline std::string formatMove(const Rules& rules, Cell point) {
    return formatPoint(rules.board, point, rules.lettering());
}

/// Where the last move was played. Nothing at the start, and after a pass.
inline std::optional<Cell> lastStone(const State& state) {
    return state.moves.empty() || state.passes > 0 ? std::nullopt
                                                   : std::optional(state.moves.back());
}

/// Whether the opening lets a stone go there after that many moves.
bool isOpen(const Rules& rules, std::size_t movesPlayed, Cell point);
Text outsideTheSquare(std::size_t movesPlayed, int reach);
/// Whether the points round the centre are closed for the coming move.
bool isCentreClosed(const State& state);
bool isLegal(const State& state, Cell point);
std::vector<Cell> legalMoves(const State& state);
/// The legal moves within `reach` of a stone; if there are none, the legal moves nearest to one. On
/// an empty board, that is the centre.
std::vector<Cell> movesNearStones(const State& state, int reach);

/// The stones that one of `side` on `point` would take.
std::vector<Cell> capturesBy(const State& state, Cell point, Colour colour);
/// The longest row that a stone of `side` on `point` would be part of.
int longestRow(const State& state, Cell point, Colour colour);
bool winsAtOnce(const State& state, Cell point, Colour colour);
/// For the side to move. Under plain rules no move does.
bool losesAtOnce(const State& state, Cell point);

Result<State> play(const State& state, Cell point);
/// Under Taraguchi-10, two passes in a row draw. Under the other rules of five in a row only
/// records hold passes, and after two the players draw or put a stone.
Result<State> pass(const State& state);

} // namespace quadrille::lines
