#include "ui/analysis/play_on.h"

#include "core/game/repertoire.h"
#include "core/game/scorekeeper.h"
#include "ui/pages/opponents.h"
#include "ui/text/wording.h"

namespace quadrille::ui {
namespace {

constexpr const char* samePlayersId = "same players";

Record gameFrom(const Record& source, NodeId node, const PlayerInfo& person, const QString& level) {
    Record game = source;
    const NodeId start = source.tree.node(node).termination ? source.tree.node(node).parent : node;
    // A game in progress is saved at every move, so a huge tree stays behind in its analysis.
    if (source.tree.size() > maxNodesInPlay)
        game.tree = source.tree.lineTo(start);
    else
        game.tree.goTo(start);
    game.started.clear();
    game.clock.reset();
    game.turnTime = {};
    game.setAnalysis(false);
    for (const char* name : {titleTag, repertoireTag})
        game.setTag(name, {});
    Scorekeeper(game).notePlayOn(source, level == samePlayersId);
    if (level != samePlayersId) {
        const Seat own = game.tree.position().toMove();
        game.players[own] = person;
        game.players[opponent(own)] = PlayerInfo::computer(level.toStdString());
        game.playerOne = own;
        game.tags.clear();
    }
    return game;
}

} // namespace

void askToPlayOn(const GameModule& module, const GameScene& scene, const PlayerInfo& person,
                 QWidget* anchor, const std::function<void(const Record&)>& start) {
    const auto playAgainst = [=, &scene](const QString& level) {
        start(gameFrom(scene.record(), scene.shownNode(), person, level));
    };
    const GameTree& tree = scene.tree();
    // To change seats would show the secrets of a game that is still on.
    if (tree.kind().secrets && !tree.isOver()) {
        playAgainst(samePlayersId);
        return;
    }
    std::vector<ChoiceRow> rows{
        {samePlayersId, translated(phrase("Opponents", "The same players"))}};
    std::ranges::move(difficultyRows(module, tree.kind().ladderFor(tree.options()), false),
                      std::back_inserter(rows));
    QObject::connect(new ChoicePopup(rows, samePlayersId, anchor), &ChoicePopup::chosen, &scene,
                     playAgainst);
}

} // namespace quadrille::ui
