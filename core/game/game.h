#pragma once

#include "core/game/capabilities.h"
#include "core/game/coach.h"
#include "core/game/foreign_format.h"
#include "core/game/ladder.h"
#include "core/game/options.h"
#include "core/game/seat.h"
#include "core/game/strategy.h"

#include <concepts>

namespace quadrille {

/// A handicap between two people, which one of them starts with.
struct HeadStart {
    /// Takes that person's name.
    Text name;
    Required<std::string(Seat seat)> setUpFor;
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
    /// For a rule set, another whose games are all legal under it too, and so join its explorer.
    std::map<std::string, std::string> includedRules = {};
    /// Rule sets that differ only in how the opening is agreed, and share all their games.
    std::vector<std::string> rulesOfOneExplorer = {};
    bool canDraw = true;
    std::optional<HeadStart> headStart = {};
    ForeignFormat foreignFormat = {};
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
                   {
                       G::capabilities()
                   } -> std::same_as<Capabilities<typename G::State, typename G::View>>;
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
