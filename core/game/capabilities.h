#pragma once

#include "core/base/result.h"
#include "core/game/analysis.h"
#include "core/game/colour.h"
#include "core/game/engine_client.h"
#include "core/game/seat.h"

#include <functional>
#include <memory>
#include <optional>

// What a game may add to its rules. Each group is there whole, or not at all.

namespace quadrille {

/// A function that cannot be null, so a group that leaves one out does not compile.
template <class Signature>
using Required = std::reference_wrapper<Signature>;

/// The analysis board and the explorer.
template <class View>
struct Analysis {
    /// It is called only while the outcome is undecided.
    Required<void(const View& view, const AnalysisRequest& request)> analyse;
    Required<PositionKey(const View& view)> key;
};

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

/// The moves of the secret phase are hidden from the opponent.
template <class View>
struct Secrets {
    SecretTexts texts;
    /// What the owner of a secret must tell of the opponent's last move.
    Required<std::string(const View& view)> answer;
};

/// A level that learns its opponent's habits.
template <class View>
struct Learning {
    std::string level;
    /// What a player's own view of a finished game shows of their habits. Empty if nothing.
    Required<std::string(const View& view)> observe;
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

template <class View>
struct Measure {
    Metric metric;
    Required<Measurement(const View& view)> take;
};

/// A seat can be given to someone else's program.
struct OutsideEngines {
    Required<std::unique_ptr<EngineClient>()> createClient;
    /// What such a program must be, as a sentence.
    Text description;
};

/// They are named in a designated initialiser, so a misspelt one does not compile.
template <class State, class View>
struct Capabilities {
    /// The position that the `setup` line of a record describes, given the usual first one.
    Result<State> (*setUp)(const State& start, std::string_view text) = nullptr;
    /// Which colour a seat plays. Without it, the first seat has the first colour.
    Colour (*colourOf)(const View& view, Seat seat) = nullptr;
    /// Whether that seat's final view earns the better medal, as its ladder's `handsomeWin` says.
    bool (*isHandsome)(const View& view, Seat seat) = nullptr;
    std::optional<Analysis<View>> analysis = {};
    std::optional<Secrets<View>> secrets = {};
    std::optional<Learning<View>> learning = {};
    std::vector<Measure<View>> measures = {};
    std::optional<OutsideEngines> engines = {};
};

} // namespace quadrille
