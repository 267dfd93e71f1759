#pragma once

#include "core/game/game_kind.h"

namespace quadrille {

/// The positions of one game from its start, which give undo, redo and replay.
class Match {
public:
    struct Step {
        Side side;
        /// Empty for a declaration, which ends the game off the board.
        std::string move;
        PositionPtr after;
        /// Otherwise a declaration is that side's resignation.
        bool agreesDraw = false;

        bool isDeclaration() const { return move.empty(); }
    };

    /// Options that are left out take their defaults.
    static Result<Match> start(const GameKind& kind, const OptionValues& options = {});

    const GameKind& kind() const { return *kind_; }
    const OptionValues& options() const { return options_; }

    /// The steps that stand.
    std::span<const Step> steps() const { return std::span(steps_).first(played_); }
    /// The steps that were taken back and can be redone, in the order of play.
    std::span<const Step> undoneSteps() const { return std::span(steps_).subspan(played_); }
    /// The moves that stand, without a declaration.
    std::vector<std::string> moves() const;

    const Position& position() const { return positionAfter(played_); }
    const Position& positionAfter(std::size_t stepCount) const;
    const PositionPtr& pointerAfter(std::size_t stepCount) const;
    Outcome outcome() const;
    bool isOver() const { return outcome() != Outcome::Undecided; }
    bool endedByDeclaration() const { return played_ > 0 && steps().back().isDeclaration(); }

    /// These forget the undone steps, and change nothing when they fail.
    Status play(std::string_view move);
    Status resign(Side side);
    Status agreeDraw();

    void undo();
    void redo();
    /// Forgets every step after that many.
    void cutTo(std::size_t stepCount);

private:
    Match(const GameKind& kind, OptionValues options, PositionPtr start);
    void append(Step step);

    const GameKind* kind_;
    OptionValues options_;
    PositionPtr start_;
    std::vector<Step> steps_;
    std::size_t played_ = 0;
};

/// Why nothing more can be played.
Text gameIsOver();

} // namespace quadrille
