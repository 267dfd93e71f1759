#include "app/train/lines/self_play.h"

#include "core/lines/engine/evaluator.h"
#include "core/lines/engine/openings.h"

namespace quadrille::train {
namespace {

using namespace lines;

/// A win within this many plies has nothing left to teach.
constexpr int plainWin = 5;
/// A game that is still level after this many moves is called a draw.
constexpr std::size_t longGame = 110;
constexpr int levelScore = 60;

/// The first moves of a game between fair players, from the empty board.
State playedOpening(const Rules& rules, const Player& player, Random& random) {
    engine::SearchRequest request = player.request();
    request.limits.nodes = 500;
    request.variety = 200;
    State state{rules};
    for (int left = 4 + random.below(5); left > 0; --left) {
        request.seed = random.next();
        state = *play(state, engine::search(state, request).move());
    }
    return state;
}

// Level openings give games that last. The others show the network what real games start with, and
// lopsided positions.
State anyOpening(const Rules& rules, const Player& player, Random& random) {
    if (random.chance(0.4))
        return playedOpening(rules, player, random);
    return random.chance(0.8) ? engine::balancedOpening(rules, random, player.network.get())
                              : engine::randomOpening(rules, 1 + random.below(8), random);
}

/// One of the moves that a search might try.
Cell plausibleMove(const State& state, const Player& player, Random& random) {
    const engine::Board board(state);
    engine::MoveList moves =
        engine::Evaluator(
            player.network ? *player.network : engine::Network::standardFor(state.rules), board)
            .rank(board.nearbyPoints());
    const int rank = random.below(std::min(moves.size(), 10));
    for (int i = 0; i <= rank; ++i)
        moves.select(i);
    return engine::cellOf(moves[rank]);
}

} // namespace

LoggedGame playLoggedGame(State state, const PerColour<const Player*>& players,
                          double chanceOfAnotherMove, Random& random) {
    const Rules rules = state.rules;
    LoggedGame game{rules, {}};
    for (const Cell move : state.moves)
        game.moves.push_back({move});
    std::array<engine::Engine, 2> engines;
    while (game.outcome == ColourOutcome::Undecided) {
        const Player& player = *players[state.toMove];
        // A player shares a table only with itself.
        const engine::SearchResult result =
            engines.at(&player == players.first ? 0 : 1).search(state, player.request());
        const int score = result.score();
        const bool strays =
            !engine::seemsDecided(score) && random.chance(chanceOfAnotherMove) &&
            engine::Board(state).winningPoint(opponent(state.toMove)) == engine::noPoint;
        const Cell move = strays ? plausibleMove(state, player, random) : result.move();
        game.moves.push_back({move, score, result.move()});
        const Colour mover = state.toMove;
        state = *play(state, move);
        if (engine::seemsWon(score) && engine::pliesToEnd(score) <= plainWin)
            game.outcome = winFor(mover);
        else if (state.outcome != ColourOutcome::Undecided)
            game.outcome = state.outcome;
        else if (state.moves.size() > longGame && std::abs(score) < levelScore &&
                 !rules.hasCaptures())
            game.outcome = ColourOutcome::Draw;
    }
    return game;
}

LoggedGame playItself(const Rules& rules, const Player& player, Random& random) {
    // A search meets far more bad moves than a good game does, so the network must see some.
    constexpr double chanceOfAnotherMove = 0.05;
    return playLoggedGame(anyOpening(rules, player, random), {&player, &player},
                          chanceOfAnotherMove, random);
}

} // namespace quadrille::train
