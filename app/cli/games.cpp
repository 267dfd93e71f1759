#include "app/cli/games.h"

#include "core/base/strings.h"
#include "core/lines/engine/openings.h"
#include "core/lines/records/stones.h"
#include "core/morpion/game.h"
#include "core/morpion/ultimate/game.h"
#include "core/naval/game.h"
#include "core/pente/game.h"

namespace quadrille::cli {

namespace {

GameTree withOpening(const GameTree& empty, Random& random) {
    return lines::engine::withBalancedOpening(empty, random);
}

bool hasOpenings(const GameTree& empty) {
    return lines::boardOf(empty).rules.rowToWin == lines::lineToWin;
}

MoveListing listStones(const GameTree& tree) {
    const lines::StoneList stones = lines::stonesOf(tree);
    return {stones.nodes, scoreOf(stones.outcome)};
}

/// Such a list has no choice of a colour.
template <Game G>
Result<PositionPtr> playStone(const Position& position, std::string_view word) {
    const auto state = position.viewOfMover<lines::State>();
    const auto point = parseMove(state.rules, word);
    auto next = point ? lines::play(state, *point) : point.error();
    if (equalsIgnoringCase(word, passMove))
        next = pass(state);
    return next ? Result<PositionPtr>(std::make_shared<PositionOf<G>>(std::move(*next)))
                : next.error();
}

Result<PositionPtr> playMove(const Position& position, std::string_view word) {
    const auto next = position.play(word);
    return next ? Result<PositionPtr>(next->position) : next.error();
}

GameTree withFourRandomMoves(const GameTree& empty, Random& random) {
    GameTree tree = empty;
    while (tree.ply() < 4)
        std::ignore =
            tree.play(ultimate::formatMove(random.pick(legalMoves(ultimate::stateOf(tree)))));
    return tree;
}

} // namespace

const std::vector<CliGame>& cliGames() {
    static const std::vector<CliGame> games{
        {"naval", &naval::kind(), serveNaval, benchSelfPlay},
        {"morpion", &morpion::kind(), serveMorpion, benchSelfPlay, replayMorpion, solveLines,
         withOpening, hasOpenings, listStones, playStone<morpion::Morpion>},
        {"morpion", &ultimate::kind(), serveUltimate, nullptr, replayUltimate, nullptr,
         withFourRandomMoves, [](const GameTree&) { return true; }, nullptr, playMove},
        {"pente", &pente::kind(), servePente, benchPente, replayPente, solveLines, withOpening,
         hasOpenings, listStones, playStone<pente::Pente>},
    };
    return games;
}

const CliGame& cliGameOf(const GameKind& kind) {
    return *std::ranges::find(cliGames(), &kind, &CliGame::kind);
}

Result<const CliGame*> findCliGame(const std::string& name,
                                   const std::optional<std::string>& rules) {
    if (const auto known = findGame(namedGames(), name); !known)
        return known.error();
    const Option choices = rulesOption(ruleSetsOf(name));
    const auto id = choices.check(rules.value_or(choices.defaultValue));
    if (!id)
        return id.error();
    return &*std::ranges::find_if(cliGames(), [&](const CliGame& game) {
        return game.name == name && findChoice(game.kind->options.front().choices, *id);
    });
}

std::vector<Choice> ruleSetsOf(const std::string& name) {
    std::vector<Choice> all;
    for (const CliGame& game : cliGames())
        if (game.name == name)
            std::ranges::copy(game.kind->options.front().choices, std::back_inserter(all));
    return all;
}

GameList namedGames() {
    GameList kinds = gameKinds();
    std::erase_if(kinds, [](const GameKind* kind) { return cliGameOf(*kind).name != kind->id; });
    return kinds;
}

MoveListing listMoves(const GameTree& tree) {
    if (const auto list = cliGameOf(tree.kind()).list)
        return list(tree);
    const auto moves = tree.playedLine().first(tree.moves().size());
    return {{moves.begin(), moves.end()}, scoreOf(tree.outcome())};
}

GameList gameKinds() {
    GameList kinds;
    for (const CliGame& game : cliGames())
        kinds.push_back(game.kind);
    return kinds;
}

} // namespace quadrille::cli
