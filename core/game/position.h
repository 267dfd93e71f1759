#pragma once

#include "core/game/game.h"

#include <memory>

namespace quadrille {

class Position;
using PositionPtr = std::shared_ptr<const Position>;

/// An immutable state of any game, with its moves as text. Any thread may use it.
class Position {
public:
    struct Successor {
        /// The move in its canonical spelling.
        std::string move;
        PositionPtr position;
    };

    virtual ~Position() = default;

    virtual Seat toMove() const = 0;
    virtual Outcome outcome() const = 0;
    virtual std::string_view endReason() const = 0;
    virtual bool isSecretPhase() const = 0;
    /// Whether the text is a move at all, legal or not.
    virtual bool understands(std::string_view move) const = 0;
    virtual Result<Successor> play(std::string_view move) const = 0;
    virtual Result<Cell> parseCell(std::string_view text) const = 0;
    virtual std::string formatCell(Cell cell) const = 0;

    /// These use the game's Capabilities. Where one is missing, `setUp` fails and the others give
    /// nothing.
    virtual Result<PositionPtr> setUp(std::string_view text) const = 0;
    virtual std::string answer(Seat seat) const = 0;
    virtual std::string observe(Seat seat) const = 0;
    virtual std::vector<Measurement> measure(Seat seat) const = 0;
    virtual bool isHandsome(Seat seat) const = 0;
    virtual Colour colourOf(Seat seat) const = 0;
    virtual void analyse(const AnalysisRequest& request) const = 0;
    virtual std::optional<PositionKey> key() const = 0;

    Seat seatOf(Colour colour) const {
        return colourOf(Seat::First) == colour ? Seat::First : Seat::Second;
    }

    /// What a seat may know. `View` must be the game's own View type.
    template <class View>
    View view(Seat seat) const;
    template <class View>
    View viewOfMover() const {
        return view<View>(toMove());
    }
};

template <class View>
class PositionWithView : public Position {
public:
    virtual View viewFor(Seat seat) const = 0;
};

template <class View>
View Position::view(Seat seat) const {
    return dynamic_cast<const PositionWithView<View>&>(*this).viewFor(seat);
}

template <Game G>
const auto& capabilitiesOf() {
    static const auto capabilities = G::capabilities();
    return capabilities;
}

template <Game G>
class PositionOf final : public PositionWithView<typename G::View> {
public:
    explicit PositionOf(G::State state) : state_(std::move(state)) {}

    G::View viewFor(Seat seat) const override { return G::view(state_, seat); }
    Seat toMove() const override { return G::toMove(state_); }
    Outcome outcome() const override { return G::outcome(state_); }
    std::string_view endReason() const override { return G::endReason(state_); }
    bool isSecretPhase() const override { return G::isSecretPhase(state_); }
    bool understands(std::string_view text) const override {
        return static_cast<bool>(G::parse(state_.rules, text));
    }
    Result<Cell> parseCell(std::string_view text) const override {
        return G::parseCell(state_.rules, text);
    }
    std::string formatCell(Cell cell) const override { return G::formatCell(state_.rules, cell); }

    Result<Position::Successor> play(std::string_view text) const override {
        const auto move = G::parse(state_.rules, text);
        auto next = move ? G::play(state_, *move) : move.error();
        if (!next)
            return next.error();
        return Position::Successor{G::format(state_.rules, *move),
                                   std::make_shared<PositionOf>(std::move(*next))};
    }

    Result<PositionPtr> setUp(std::string_view text) const override {
        const auto read = capabilitiesOf<G>().setUp;
        auto state = read ? read(state_, text)
                          : phrase("Rules", "This game cannot start from a set-up position.");
        if (!state)
            return state.error();
        return PositionPtr(std::make_shared<PositionOf>(std::move(*state)));
    }
    std::string answer(Seat seat) const override {
        const auto& secrets = capabilitiesOf<G>().secrets;
        return secrets ? secrets->answer(viewFor(seat)) : std::string();
    }
    std::string observe(Seat seat) const override {
        const auto& learning = capabilitiesOf<G>().learning;
        return learning ? learning->observe(viewFor(seat)) : std::string();
    }
    std::vector<Measurement> measure(Seat seat) const override {
        std::vector<Measurement> taken;
        for (const auto& measure : capabilitiesOf<G>().measures)
            taken.push_back(measure.take(viewFor(seat)));
        return taken;
    }
    bool isHandsome(Seat seat) const override {
        const auto judge = capabilitiesOf<G>().isHandsome;
        return judge != nullptr && judge(viewFor(seat), seat);
    }
    Colour colourOf(Seat seat) const override {
        const auto colour = capabilitiesOf<G>().colourOf;
        return colour ? colour(viewFor(seat), seat) : static_cast<Colour>(seat);
    }
    void analyse(const AnalysisRequest& request) const override {
        if (const auto& analysis = capabilitiesOf<G>().analysis)
            analysis->analyse(viewFor(toMove()), request);
    }
    std::optional<PositionKey> key() const override {
        const auto& analysis = capabilitiesOf<G>().analysis;
        return analysis ? std::optional(analysis->key(viewFor(toMove()))) : std::nullopt;
    }

private:
    G::State state_;
};

} // namespace quadrille
