#pragma once

#include "core/game/analysis.h"
#include "core/game/coach.h"
#include "core/game/engine_client.h"
#include "core/game/foreign_format.h"
#include "core/game/ladder.h"
#include "core/game/options.h"
#include "core/game/seat.h"
#include "core/game/strategy.h"

#include <concepts>

namespace quadrille {

/// Stands in for a secret move that only another machine knows. Each later move against that
/// secret is written with its owner's answer: "move=answer".
inline constexpr std::string_view sealedMove = "sealed";

/// What a game with secrets says about them in network play.
struct SecretTexts {
    Text notShown;
    /// The secret that was shown is not the one that was sealed.
    Text changed;
    /// Takes the move that got a false answer.
    Text falseAnswer;
    /// Takes the name of the player who has yet to show it.
    Text awaited;
    /// The winner left without showing it.
    Text unchecked;
};

/// A figure that a game adds to a player's statistics.
struct Metric {
    enum class Kind : std::uint8_t {
        /// The sum of `value` over the sum of `total`.
        Percentage,
        /// The lowest `value` in a game won on the board, under the latest game's options.
        LowestInAWin,
    };

    std::string id;
    Text label;
    Kind kind;
};

/// One metric of one player in one game.
struct Measurement {
    int value = 0;
    int total = 0;
};

struct GameInfo {
    std::string id;
    Text name;
    std::vector<Option> options;
    /// One that lists no levels takes all the game's.
    std::vector<Ladder> ladders;
    std::string defaultLevel;
    /// The level that thinks for as long as it is told to, if there is one.
    std::string timedLevel = {};
    /// The level that learns its opponent's habits, if there is one. Needs the hook `observe`.
    std::string learningLevel = {};
    /// Set if the moves of the secret phase are hidden from the opponent. Needs the hook `answer`.
    std::optional<SecretTexts> secrets = {};
    /// Needs the hook `measure`.
    std::vector<Metric> metrics = {};
    /// For a rule set, another whose games are all legal under it too, and so join its explorer.
    std::map<std::string, std::string> includedRules = {};
    bool canDraw = true;
    ForeignFormat foreignFormat = {};
    /// For seating someone else's engine. Null if the game has no protocol for that.
    std::unique_ptr<EngineClient> (*createEngineClient)() = nullptr;
    /// What such an engine must be, as a sentence.
    Text engineDescription = {};
};

/// The functions that a game may leave out. They are named in a designated initialiser, so a
/// misspelt one does not compile.
template <class State, class View>
struct Hooks {
    /// The position that the `setup` line of a record describes, given the usual first one.
    Result<State> (*setUp)(const State& start, std::string_view text) = nullptr;
    /// What the owner of a secret must tell of the opponent's last move.
    std::string (*answer)(const View& view) = nullptr;
    /// What a player's own view of a finished game shows of their habits. Empty if nothing.
    std::string (*observe)(const View& view) = nullptr;
    /// One measurement for each of the game's metrics, in their order.
    std::vector<Measurement> (*measure)(const View& view) = nullptr;
    /// Which colour a seat plays. Without it, the first seat has the first colour.
    Colour (*colourOf)(const View& view, Seat seat) = nullptr;
    /// These two give a game the analysis board and the explorer. `analyse` is called only while
    /// the outcome is undecided.
    void (*analyse)(const View& view, const AnalysisRequest& request) = nullptr;
    PositionKey (*key)(const View& view) = nullptr;
};

/// A game: four value types and pure functions over them.
///
/// A View is all that one seat may know of a State, and both carry their Rules. Turns need not
/// alternate. `play`, `hint` and `overlay` are called only while the outcome is undecided, and
/// `endReason`, which gives the word for a record's `reason` line, only afterwards. A move's text
/// holds no space. A hint takes at most a second. `rules` may search, and then fails after a stop.
template <class G>
concept Game = std::equality_comparable<typename G::View> &&
               requires(const OptionValues& options, const G::Rules& rules, const G::State& state,
                        const G::View& view, const G::Move& move, std::string_view text, Cell cell,
                        std::span<const PlayedMove<typename G::View>> moves,
                        const std::stop_token& stop, const ReviewRequest& request) {
                   { G::info() } -> std::same_as<GameInfo>;
                   { G::hooks() } -> std::same_as<Hooks<typename G::State, typename G::View>>;
                   {
                       G::levels()
                   } -> std::same_as<std::vector<Level<typename G::View, typename G::Move>>>;

                   { G::rules(options, stop) } -> std::same_as<Result<typename G::Rules>>;
                   { G::start(rules) } -> std::same_as<typename G::State>;
                   { G::play(state, move) } -> std::same_as<Result<typename G::State>>;
                   { G::view(state, Seat::First) } -> std::same_as<typename G::View>;
                   { G::toMove(state) } -> std::same_as<Seat>;
                   { G::outcome(state) } -> std::same_as<Outcome>;
                   { G::endReason(state) } -> std::same_as<std::string_view>;
                   { G::isSecretPhase(state) } -> std::same_as<bool>;
                   { state.rules } -> std::convertible_to<typename G::Rules>;
                   { view.rules } -> std::convertible_to<typename G::Rules>;

                   { G::parse(rules, text) } -> std::same_as<Result<typename G::Move>>;
                   { G::format(rules, move) } -> std::same_as<std::string>;
                   { G::parseCell(rules, text) } -> std::same_as<Result<Cell>>;
                   { G::formatCell(rules, cell) } -> std::same_as<std::string>;

                   { G::hint(view, stop) } -> std::same_as<Hint>;
                   { G::overlay(view, stop) } -> std::same_as<BoardMarks>;
                   { G::review(moves, request) } -> std::same_as<Review>;
               };

} // namespace quadrille
