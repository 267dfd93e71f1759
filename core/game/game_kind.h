#pragma once

#include "core/game/position.h"

namespace quadrille {

/// A strategy of any game, for the seat to move.
using AnyStrategy = Strategy<Position, std::string>;

/// A Game with its types erased. Trees, records, the controller and the command line are written
/// once against it. Its functions take positions, and hand the game's own code only views.
struct GameKind : GameInfo {
    /// Those of every ladder.
    std::vector<Choice> levels;
    std::map<std::string, AnyStrategy, std::less<>> strategies;
    /// Takes options that have been through completeOptions.
    Result<PositionPtr> (*start)(const OptionValues& options, const std::stop_token& stop);
    Hint (*hint)(const Position& position, const std::stop_token& stop);
    BoardMarks (*overlay)(const Position& position, const std::stop_token& stop);
    Review (*review)(std::span<const PlayedMove<PositionPtr>> moves, const ReviewRequest& request);

    // What the game's Capabilities say. Their functions are reached through a Position.
    bool hasAnalysis = false;
    std::optional<SecretTexts> secrets = {};
    /// Empty if no level learns.
    std::string learningLevel = {};
    std::vector<Metric> metrics = {};
    std::optional<OutsideEngines> engines = {};

    const Ladder& ladderFor(const std::string& rules) const;
    const Ladder& ladderFor(const OptionValues& values) const {
        return values.contains(rulesKey) ? ladderFor(values.at(rulesKey)) : ladders.front();
    }
};

using GameList = std::vector<const GameKind*>;

Result<const GameKind*> findGame(const GameList& games, std::string_view id);

template <Game G>
AnyStrategy eraseStrategy(Strategy<typename G::View, typename G::Move> strategy) {
    return [strategy = std::move(strategy)](const Position& position, const MoveRequest& request) {
        const auto view = position.viewOfMover<typename G::View>();
        return G::format(view.rules, strategy(view, request));
    };
}

template <Game G>
GameKind makeKind() {
    using View = G::View;
    const auto start = [](const OptionValues& options,
                          const std::stop_token& stop) -> Result<PositionPtr> {
        const auto rules = G::rules(options, stop);
        if (!rules)
            return rules.error();
        return PositionPtr(std::make_shared<PositionOf<G>>(G::start(*rules)));
    };
    const auto hint = [](const Position& position, const std::stop_token& stop) {
        return G::hint(position.viewOfMover<View>(), stop);
    };
    const auto overlay = [](const Position& position, const std::stop_token& stop) {
        return G::overlay(position.viewOfMover<View>(), stop);
    };
    const auto review = [](std::span<const PlayedMove<PositionPtr>> moves,
                           const ReviewRequest& request) {
        std::vector<PlayedMove<View>> seen;
        seen.reserve(moves.size());
        for (const PlayedMove<PositionPtr>& played : moves)
            seen.push_back({played.seat, played.move, played.before->view<View>(played.seat),
                            played.after->view<View>(played.seat)});
        return G::review(seen, request);
    };

    GameKind kind{G::info(), {}, {}, start, hint, overlay, review};
    const auto& can = capabilitiesOf<G>();
    kind.hasAnalysis = can.analysis.has_value();
    if (can.secrets)
        kind.secrets = can.secrets->texts;
    if (can.learning)
        kind.learningLevel = can.learning->level;
    for (const auto& measure : can.measures)
        kind.metrics.push_back(measure.metric);
    kind.engines = can.engines;
    for (const auto& level : G::levels()) {
        kind.levels.push_back(level.choice);
        kind.strategies[level.choice.id] = eraseStrategy<G>(level.strategy);
    }
    if (Ladder& only = kind.ladders.front(); only.levels.empty())
        for (const Choice& level : kind.levels)
            only.levels.push_back(level.id);
    return kind;
}

} // namespace quadrille
