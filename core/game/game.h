#pragma once

#include "core/game/coach.h"
#include "core/game/foreign_format.h"
#include "core/game/options.h"
#include "core/game/side.h"
#include "core/game/strategy.h"

#include <concepts>

namespace quadrille {

inline constexpr std::string_view sealedMove = "sealed";

struct GameInfo {
    std::string id;
    Text name;
    std::vector<Option> options;
    std::string defaultLevel;
    /// The level that thinks for as long as it is told to, if there is one.
    std::string timedLevel = {};
    /// The level that learns its opponent's habits, if there is one. The game then has a function
    /// `lesson(view)`, which says what a side's own view of a finished game gives away.
    std::string learningLevel = {};
    /// Whether each side knows something that the other must not see. Its secrets are the
    /// moves made while setting up. Where one is kept elsewhere, `sealedMove` stands in for it, and
    /// each move against it is written with its owner's answer: "move=answer". The game then has a
    /// function `answer(view)`, which gives the owner's answer to the last move.
    bool hasSecrets = false;
    ForeignFormat foreignFormat = {};
};

/// How well one side has aimed, in a game of shots. The game then has a function `shooting(view)`.
struct Shooting {
    int shots = 0;
    int hits = 0;
};

/// A game: four value types and pure functions over them.
///
/// A View is all that one side may know of a State. Both carry their Rules. Turns need not
/// alternate, and hiding a fleet is a move like any other, made while the game `isSettingUp`.
/// `play` is called only while the outcome is undecided; a move's text holds no space.
template <class G>
concept Game = std::equality_comparable<typename G::View> &&
               requires(const OptionValues& options, const G::Rules& rules, const G::State& state,
                        const G::View& view, const G::Move& move, std::string_view text) {
                   { G::info() } -> std::same_as<GameInfo>;
                   {
                       G::levels()
                   } -> std::same_as<std::vector<Level<typename G::View, typename G::Move>>>;
                   { G::coach() } -> std::same_as<Coach>;
                   { G::rules(options) } -> std::same_as<Result<typename G::Rules>>;
                   { G::start(rules) } -> std::same_as<typename G::State>;
                   { G::play(state, move) } -> std::same_as<Result<typename G::State>>;
                   { G::view(state, Side::First) } -> std::same_as<typename G::View>;
                   { G::isSettingUp(state) } -> std::same_as<bool>;
                   { G::parse(rules, text) } -> std::same_as<Result<typename G::Move>>;
                   { G::format(rules, move) } -> std::same_as<std::string>;
                   { state.toMove } -> std::convertible_to<Side>;
                   { state.outcome } -> std::convertible_to<Outcome>;
                   { state.rules } -> std::convertible_to<typename G::Rules>;
                   { view.rules } -> std::convertible_to<typename G::Rules>;
               };

} // namespace quadrille
