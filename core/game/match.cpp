#include "core/game/match.h"

#include <algorithm>

namespace quadrille {

Text gameIsOver() {
    return phrase("Rules", "The game is over.");
}

Match::Match(const GameKind& kind, OptionValues options, PositionPtr start)
    : kind_(&kind), options_(std::move(options)), start_(std::move(start)) {}

Result<Match> Match::start(const GameKind& kind, const OptionValues& options) {
    const auto complete = completeOptions(kind.options, options);
    if (!complete)
        return complete.error();
    const auto position = kind.start(*complete);
    if (!position)
        return position.error();
    return Match(kind, *complete, *position);
}

std::vector<std::string> Match::moves() const {
    std::vector<std::string> moves;
    for (const Step& step : steps())
        if (!step.isDeclaration())
            moves.push_back(step.move);
    return moves;
}

const PositionPtr& Match::pointerAfter(std::size_t stepCount) const {
    return stepCount == 0 ? start_ : steps_.at(stepCount - 1).after;
}

const Position& Match::positionAfter(std::size_t stepCount) const {
    return *pointerAfter(stepCount);
}

Outcome Match::outcome() const {
    if (!endedByDeclaration())
        return position().outcome();
    return steps().back().agreesDraw ? Outcome::Draw : winFor(opponent(steps().back().side));
}

Status Match::play(std::string_view move) {
    if (isOver())
        return gameIsOver();
    auto next = position().play(move);
    if (!next)
        return next.error();
    append({position().toMove(), std::move(next->move), std::move(next->position)});
    return success;
}

Status Match::resign(Side side) {
    if (isOver())
        return gameIsOver();
    append({side, {}, pointerAfter(played_)});
    return success;
}

Status Match::agreeDraw() {
    if (isOver())
        return gameIsOver();
    append({position().toMove(), {}, pointerAfter(played_), true});
    return success;
}

void Match::undo() {
    if (played_ > 0)
        --played_;
}

void Match::redo() {
    played_ = std::min(played_ + 1, steps_.size());
}

void Match::cutTo(std::size_t stepCount) {
    played_ = std::min(stepCount, played_);
    steps_.resize(played_);
}

void Match::append(Step step) {
    steps_.resize(played_++);
    steps_.push_back(std::move(step));
}

} // namespace quadrille
