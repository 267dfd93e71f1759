#pragma once

#include "core/game/game_tree.h"

#include <initializer_list>

namespace quadrille {

/// A game as another program's file gives it, not yet held against any rules.
struct Transcript {
    /// In one line of play. With `maxNodes`, this bounds the memory that a game can claim.
    static constexpr std::size_t maxMoves = 2000;
    static constexpr std::size_t maxTags = 200;

    struct Word {
        std::string text = {};
        int line = 0;
    };

    struct Field {
        std::string name;
        Word value;
    };

    struct Mark {
        Markup::Shape shape;
        /// Or two corners of a rectangle, with a colon between them.
        std::string point;
        std::string label;
    };

    /// There may be millions, so it is small.
    struct Move {
        /// Where its text starts in `points`.
        std::uint32_t start = 0;
        int line = 0;
        /// An index into `moves`, lower than this move's own.
        std::uint32_t parent = 0;
        std::uint16_t ply = 0;
        bool isMainLine = true;
    };

    struct Notes {
        std::string comment = {};
        std::vector<Mark> marks = {};
        std::optional<std::chrono::milliseconds> time = {};
    };

    /// What sort of text the game was found in, where that bears on how it is read.
    enum class Origin : std::uint8_t {
        Other,
        /// With its tags, it could be of any game.
        Pgn,
        /// Such as "h8i9j7", which only gomoku players write.
        MoveString,
        /// A tree of openings, whose main line is no more than a variation.
        Library,
    };

    struct Choice {
        /// "white" or "black".
        std::string colour;
        std::size_t afterStones;
    };

    /// Stones that are placed before the first move.
    struct SetUp {
        /// Where it starts.
        int line = 0;
        /// Each is a point, or two corners of a rectangle with a colon between them.
        PerColour<std::vector<Word>> stones = {};
        /// How many stones each colour has taken.
        PerColour<int> captured = {};
        std::optional<Colour> toMove = {};
    };

    /// Under the names that pente.org's PGN gives them.
    std::vector<Field> tags;
    /// The lines of text above the moves, which may name the rules.
    std::vector<Word> headings;
    std::optional<SetUp> setUp;
    /// The first stands for the starting position.
    std::vector<Move> moves = std::vector<Move>(1);
    /// The text of each move, with a zero after it.
    std::string points = std::string(1, '\0');
    /// By the index of their move.
    std::map<std::size_t, Notes> notes;
    /// The index of the main line's last move.
    std::size_t last = 0;
    /// The choice of a colour after a swap opening, if the file tells of it.
    std::optional<Choice> choice;
    Origin origin = Origin::Other;
    /// The result or the resignation that closes the moves.
    std::optional<Word> ending;
    /// What kept the rest of the moves from being read.
    std::optional<Text> fault;
    /// What the reader left out of a game that is otherwise whole.
    std::optional<Text> warning;
    /// Where the text stops, if it looks cut short. Only a win on the board shows that it is not.
    std::optional<int> cutAtLine;

    bool hasMoves() const { return last > 0; }
    std::string_view pointOf(const Move& move) const { return &points[move.start]; }
    /// Empty if there is none.
    std::string_view firstMove() const { return hasMoves() ? pointOf(moves[1]) : ""; }
    bool isMoveString() const { return origin == Origin::MoveString; }
    /// It is then refused without being replayed.
    bool isTooLarge() const { return moves.size() > maxNodes + 1; }
    bool hasTag(std::string_view name) const;
    /// The set-up, which is begun at that line if there is none yet.
    SetUp& setUpFrom(int line) { return setUp ? *setUp : setUp.emplace(SetUp{line}); }
    /// Adds a stone to it, unless there are too many.
    void placeStone(Colour colour, Word point);
    /// Takes the text of a number.
    void setCaptured(Colour captor, const Word& stones);
    /// The first of these tags that has a value, in any case. Empty if all are missing or unknown.
    Word tag(std::initializer_list<std::string_view> names) const;

    void setTag(std::string_view name, Word value);
    /// Gives the new move's index, or `parent` after a fault. A move's first child continues its
    /// line.
    std::size_t addMove(std::size_t parent, std::string_view point, int line);
    void addComment(std::size_t move, std::string_view text, std::string_view separator = " ");
    /// The first fault stands, and no move is taken after it.
    void fail(int line, const Text& reason);
};

/// The `Game` tag of a file that may hold any kind of five in a row. It is SGF's number for them.
inline constexpr std::string_view gomokuFamily = "GM[4]";

/// How the `GameType` tag of PlayOK's gomoku starts. It ends with the size of the board.
inline constexpr std::string_view playOkGomoku = "61,";

/// The PGN tag in which Quadrille gives a set-up, in the words of its own records.
inline constexpr std::string_view setUpTag = "StartPosition";

/// The tag that lists the fifth moves that Black offered in renju, and White did not take.
inline constexpr std::string_view offersTag = "Other fifth moves";

/// The tag that has, after each stone of a renju opening, R for a swap or - for none.
inline constexpr std::string_view swapsTag = "Swaps";

/// Whether a tag's value says only that there is none: "", "?", "*" or "-".
bool isUnknownValue(std::string_view value);
Text notAMove(std::string_view word);

} // namespace quadrille
