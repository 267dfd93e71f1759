#pragma once

#include "core/game/coach.h"
#include "core/game/game.h"

#include <any>
#include <memory>

// A game with its types hidden and its moves as text. Matches, records, tables and the command line
// are written once against this.

namespace quadrille {

class Position;
using PositionPtr = std::shared_ptr<const Position>;
using AnyStrategy = Strategy<std::any, std::string>;

/// An unchanging state of some game.
class Position {
public:
    struct Successor {
        /// The move in its tidy spelling.
        std::string move;
        PositionPtr position;
    };

    virtual ~Position() = default;

    virtual Side toMove() const = 0;
    virtual Outcome outcome() const = 0;
    virtual bool isSettingUp() const = 0;
    /// Holds the game's own View type.
    virtual std::any view(Side side) const = 0;
    /// Empty if there is nothing to learn about that side.
    virtual std::string observe(Side side) const = 0;
    virtual Shooting shootingOf(Side side) const = 0;
    /// What that side must tell of the last move. Empty in a game without secrets.
    virtual std::string answerBy(Side side) const = 0;
    /// Whether the text is a move at all, legal or not.
    virtual bool understands(std::string_view move) const = 0;
    virtual Result<Successor> play(std::string_view move) const = 0;
};

struct GameKind : GameInfo {
    /// Weakest first.
    std::vector<Choice> levels;
    std::map<std::string, AnyStrategy, std::less<>> strategies;
    /// Takes options that have been through completeOptions.
    std::function<Result<PositionPtr>(const OptionValues&)> start;
    Coach coach;
};

using GameList = std::vector<const GameKind*>;
Result<const GameKind*> findGame(const GameList& games, std::string_view id);

template <Game G>
class PositionOf final : public Position {
public:
    explicit PositionOf(G::State state) : state_(std::move(state)) {}

    Side toMove() const override { return state_.toMove; }
    Outcome outcome() const override { return state_.outcome; }
    bool isSettingUp() const override { return G::isSettingUp(state_); }
    std::any view(Side side) const override { return G::view(state_, side); }

    std::string observe([[maybe_unused]] Side side) const override {
        if constexpr (requires { G::observation; })
            return G::observation(G::view(state_, side));
        else
            return {};
    }

    Shooting shootingOf([[maybe_unused]] Side side) const override {
        if constexpr (requires { G::shooting; })
            return G::shooting(G::view(state_, side));
        else
            return {};
    }

    std::string answerBy([[maybe_unused]] Side side) const override {
        if constexpr (requires { G::answer; })
            return G::answer(G::view(state_, side));
        else
            return {};
    }

    bool understands(std::string_view text) const override {
        return static_cast<bool>(G::parse(state_.rules, text));
    }

    Result<Successor> play(std::string_view text) const override {
        const auto move = G::parse(state_.rules, text);
        if (!move)
            return move.error();
        auto next = G::play(state_, *move);
        if (!next)
            return next.error();
        return Successor{G::format(state_.rules, *move),
                         std::make_shared<PositionOf>(std::move(*next))};
    }

private:
    G::State state_;
};

template <Game G>
GameKind makeKind() {
    const auto start = [](const OptionValues& options) -> Result<PositionPtr> {
        const auto rules = G::rules(options);
        if (!rules)
            return rules.error();
        return PositionPtr(std::make_shared<PositionOf<G>>(G::start(*rules)));
    };
    GameKind kind{G::info(), {}, {}, start, G::coach()};
    for (const auto& level : G::levels()) {
        kind.levels.push_back(level.choice);
        kind.strategies[level.choice.id] = [player = level.player](const std::any& anyView,
                                                                   const MoveRequest& request) {
            const auto& view = std::any_cast<const typename G::View&>(anyView);
            return G::format(view.rules, player(view, request));
        };
    }
    return kind;
}

} // namespace quadrille
