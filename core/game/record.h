#pragma once

#include "core/game/game_tree.h"
#include "core/game/time_control.h"

namespace quadrille {

/// Who sits on one seat of a game.
struct PlayerInfo {
    enum class Kind : std::uint8_t { Human, Computer, Remote, Engine };

    /// How many characters of a name can be typed in.
    static constexpr int maxTypedName = 30;
    /// In the place of a profile's id, for someone at this screen for whom nothing is kept.
    static constexpr const char* guestId = "0";

    Kind kind = Kind::Human;
    /// A person's name, which may be empty, a level's id, or what the user calls an outside engine.
    std::string name;
    /// The id of a human's profile. Records from before there were profiles have only the name.
    std::string profile = {};

    /// A person's name is cut to a length that every format can hold.
    static PlayerInfo human(std::string name = {}, std::string profile = {});
    static PlayerInfo guest(std::string name = {}) { return human(std::move(name), guestId); }
    static PlayerInfo remote(std::string name);
    static PlayerInfo engine(std::string name);
    static PlayerInfo computer(std::string level) { return {Kind::Computer, std::move(level)}; }

    /// A built-in level or an outside engine.
    bool isComputer() const { return kind == Kind::Computer || isEngine(); }
    bool isLevel() const { return kind == Kind::Computer; }
    bool isEngine() const { return kind == Kind::Engine; }
    bool isRemote() const { return kind == Kind::Remote; }
    /// A person at this screen.
    bool isHuman() const { return kind == Kind::Human; }
    /// Whether it is the same player, perhaps under another name.
    bool isSameAs(const PlayerInfo& other) const {
        return profile.empty() ? *this == other : profile == other.profile;
    }

    friend bool operator==(const PlayerInfo&, const PlayerInfo&) = default;
};

/// The only human at this screen, if there is just one.
std::optional<Seat> loneHuman(const PerSeat<PlayerInfo>& players);

/// Describes a game without changing its meaning: an event, a rating.
struct Tag {
    std::string name;
    std::string value;

    friend auto operator<=>(const Tag&, const Tag&) = default;
};

/// The name of the tag that rates the player of that colour.
constexpr const char* ratingTag(Colour colour) {
    return colour == Colour::First ? "Player 1 Rating" : "Player 2 Rating";
}

/// The name of the tag that makes a record an analysis.
inline constexpr const char* annotatorTag = "Annotator";

inline constexpr const char* titleTag = "Title";

/// All that is kept of one game. docs/files.md describes its text.
struct Record {
    static constexpr std::size_t originDigits = 8;

    GameTree tree;
    PerSeat<PlayerInfo> players = {};
    /// The seat of "player 1", whose place on the screen does not depend on who starts.
    Seat playerOne = Seat::First;
    /// Hexadecimal digits that stay the same through undo, so that a game is archived once.
    std::string id = {};
    /// ISO 8601, as far as it is known: it may stop at the year, the month or the day. A time with
    /// a "Z" is in UTC. A game played here is dated from its first move.
    std::string started = {};
    std::vector<Tag> tags = {};

    // The Scorekeeper sets these, and `standingOf` says what they come to.
    /// A player has seen or been told something that a fair game would hide.
    bool assisted = false;
    /// The game has had its result, and has been taken up again from before the end.
    bool practice = false;
    /// The game was opened from elsewhere, so it is nobody's here, even if it is played on.
    bool imported = false;

    /// As a handicap between two people, only this seat may ask for hints, and they cost nothing.
    std::optional<Seat> hintsFor = {};

    /// A move that the player to move is still putting together. It need not be legal.
    std::string draft = {};

    // match.h works with these.
    std::optional<TimeControl> clock = {};
    /// What the player to move had spent on this turn when their clock last stopped.
    std::chrono::milliseconds turnTime = {};
    /// The games that each player won before this one, in the same match.
    PerSeat<int> earlierWins = {};
    int earlierDraws = 0;
    /// 1 or 2, or 0 outside a set.
    int gameOfSet = 0;

    /// Whether the text can be the id of a record or of a profile. It may become part of a file
    /// name.
    static bool isId(std::string_view text) {
        return !text.empty() && text.size() <= 16 &&
               text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
    }
    /// The start of an id, which a game shares with those that are played on from it.
    static std::string originOf(const std::string& id) { return id.substr(0, originDigits); }

    /// Player 1, then player 2.
    std::array<PlayerInfo, 2> playersInOrder() const {
        return {players[playerOne], players[opponent(playerOne)]};
    }
    /// The value of the tag of that name, in any case. Empty if there is none.
    std::string tag(std::string_view name) const;
    /// An empty value removes it.
    void setTag(const std::string& name, const std::string& value);
    /// Whether a tag says that someone has added variations, comments or marks.
    bool isAnalysis() const;
    void setAnalysis(bool isAnalysis);
    /// What the record says of that player's rating elsewhere.
    std::optional<int> ratingOf(Seat seat) const;
    /// A person's or an engine's name, or "Quadrille" and a level.
    std::string exportedName(Seat seat) const;
    int humanCount() const;
    bool hasRemotePlayer() const { return players.first.isRemote() || players.second.isRemote(); }
    /// Whether anyone at this screen has the right to see that seat's secrets.
    bool mayReveal(Seat seat) const;
    /// The last move or termination that a human made, or that anyone made if no human plays.
    std::optional<NodeId> lastHumanNode() const;
    /// False for a game that can be replaced without loss.
    bool hasBeenPlayed() const { return lastHumanNode() || tree.next(); }
};

/// What came of reading a game. With both fields, the record stops short of the fault.
struct ReadResult {
    std::optional<Record> record = {};
    std::optional<Text> fault = {};
    /// What was left out of a record that is otherwise whole.
    std::optional<Text> warning = {};
};

} // namespace quadrille
