#include "core/exercises/drill.h"

#include "core/base/random.h"

namespace quadrille {
namespace {

class Drill {
public:
    Drill(std::shared_ptr<const Repertoire> repertoire, Repertoire::Line line, std::uint64_t seed)
        : repertoire_(std::move(repertoire)), line_(std::move(line)), seed_(seed) {}

    GameTree start() const { return repertoire_->tree().lineTo(line_.start); }

    Response respond(const GameTree& game, const std::stop_token& /*stop*/) const {
        const std::size_t made = stepsMade(game);
        const PositionKey key = *game.position().key();
        if (key.hash != line_.steps.at(made - 1).next)
            return {Response::Kind::Wrong,
                    phrase("Repertoire", "Your repertoire has another move here.")};
        const std::string& comment =
            repertoire_->tree().annotations(repertoire_->spots().at(key.hash).node).comment;
        if (made == line_.steps.size())
            return {Response::Kind::Over, comment.empty()
                                              ? phrase("Repertoire", "That is the end of the line.")
                                              : Text::verbatim(comment)};
        const std::string reply = game.position().formatCell(anyLike(key, line_.steps[made].move));
        return {Response::Kind::GoesOn,
                phrase("Repertoire", "The opponent replies %1. What do you play?").with(reply),
                phrase("Exercises", "Right"), reply};
    }

    std::optional<Hint> hint(const GameTree& game, const std::stop_token& /*stop*/) const {
        const Cell move = game.position().key()->fromStandard(line_.steps.at(stepsMade(game)).move);
        return Hint{game.position().formatCell(move),
                    phrase("Repertoire", "It is the move of your repertoire."),
                    {adviceOn(move, repertoire_->colour())}};
    }

    std::optional<Text> objection(const GameTree& game, const std::string& move) const {
        const PositionPtr next = game.position().play(move)->position;
        if (!repertoire_->holds(*next) || next->key()->hash == line_.steps.at(stepsMade(game)).next)
            return std::nullopt;
        return phrase("Repertoire",
                      "That is in your repertoire too, but this line goes another way.");
    }

private:
    std::size_t stepsMade(const GameTree& game) const {
        return game.ply() - repertoire_->tree().node(line_.start).ply;
    }

    Cell anyLike(const PositionKey& key, Cell standard) const {
        return Random(seed_ ^ key.hash).pick(key.board.cellsWhere([&](Cell move) {
            return key.classOf(move) == standard;
        }));
    }

    std::shared_ptr<const Repertoire> repertoire_;
    Repertoire::Line line_;
    std::uint64_t seed_;
};

} // namespace

Exercise drillOf(std::shared_ptr<const Repertoire> repertoire, Repertoire::Line line,
                 std::uint64_t seed) {
    const Drill drill(std::move(repertoire), std::move(line), seed);
    return {phrase("Repertoire", "Your repertoire"),
            phrase("Repertoire", "What do you play here?"),
            drill.start(),
            std::bind_front(&Drill::respond, drill),
            std::bind_front(&Drill::hint, drill),
            std::bind_front(&Drill::objection, drill)};
}

} // namespace quadrille
