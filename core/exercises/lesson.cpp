#include "core/exercises/lesson.h"

#include "core/base/strings.h"

namespace quadrille {
namespace {

/// The opponent's reply, which may be empty. Nothing unless the move is one of the answers.
std::optional<std::string> replyTo(const Step& step, const Position& before,
                                   const std::string& move) {
    const auto played = before.play(move);
    const bool wins = played && played->position->outcome() == winFor(before.toMove());
    for (const std::string_view answer : split(step.answers, ','))
        if (const auto [right, reply] = splitOnce(answer, ' ');
            played && (right == played->move || (right == anyWin && wins)))
            return std::string(reply);
    return std::nullopt;
}

class Script {
public:
    Script(Lesson lesson, const GameTree& start)
        : lesson_(std::move(lesson)), firstPly_(start.ply()), seat_(start.position().toMove()) {}

    Response respond(const GameTree& game) const {
        const std::size_t step = stepAt(game, game.ply() - 1);
        const auto reply = replyTo(lesson_.steps.at(step), *game.positionBefore(game.current()),
                                   game.currentNode().move);
        if (!reply)
            return {Response::Kind::GoesOn, lesson_.steps[step].task,
                    phrase("Lessons", "Worth a try")};
        if (step + 1 == lesson_.steps.size())
            return {.kind = Response::Kind::Over, .words = lesson_.praise, .reply = *reply};
        return {Response::Kind::GoesOn, lesson_.steps[step + 1].task, phrase("Exercises", "Right"),
                *reply};
    }

    std::optional<Text> objection(const GameTree& game, const std::string& move) const {
        const Step& step = lesson_.steps.at(stepAt(game, game.ply()));
        if (replyTo(step, game.position(), move) || std::ranges::count(words(step.tries), move) > 0)
            return std::nullopt;
        return step.advice;
    }

    Hint hint(const GameTree& game, const std::stop_token& stop) const {
        const Step& step = lesson_.steps.at(stepAt(game, game.ply()));
        const Position& position = game.position();
        std::string move(splitOnce(split(step.answers, ',').front(), ' ').first);
        if (move == anyWin)
            move = game.kind().hint(position, stop).move;
        return {move, step.advice, {adviceOn(*position.parseCell(move), position.colourOf(seat_))}};
    }

private:
    /// The step that is to be done after that many moves.
    std::size_t stepAt(const GameTree& game, std::size_t ply) const {
        std::size_t step = 0;
        for (const NodeId id : game.playedLine().subspan(firstPly_, ply - firstPly_))
            if (game.node(id).seat == seat_ &&
                replyTo(lesson_.steps.at(step), *game.positionBefore(id), game.node(id).move))
                ++step;
        return step;
    }

    Lesson lesson_;
    std::size_t firstPly_;
    Seat seat_;
};

} // namespace

Exercise Lesson::exercise(const GameKind& kind) const {
    GameTree tree = *GameTree::start(kind, options);
    if (!setUp.empty())
        tree = *tree.withSetUp(setUp);
    for (const std::string_view move : words(opening))
        std::ignore = tree.play(move);
    const auto script = std::make_shared<const Script>(*this, tree);
    return {
        title,
        steps.front().task,
        std::move(tree),
        [script](const GameTree& game, const std::stop_token&) { return script->respond(game); },
        std::bind_front(&Script::hint, script),
        std::bind_front(&Script::objection, script)};
}

} // namespace quadrille
