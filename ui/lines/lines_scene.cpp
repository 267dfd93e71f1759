#include "ui/lines/lines_scene.h"

#include "core/lines/opening.h"
#include "ui/lines/stone_art.h"

namespace quadrille::ui {

using lines::Phase;

QString LinesScene::openingTask() const {
    const lines::State state = shownState();
    const bool isWhite = state.toMove == state.rules.white();
    switch (phaseOf(state)) {
    case Phase::Arrange:
        return (isWhite ? tr("Place stone %1 of %2, a white one. Keep it fair: "
                             "your opponent chooses the colours.")
                        : tr("Place stone %1 of %2, a black one. Keep it fair: "
                             "your opponent chooses the colours."))
            .arg(state.moves.size() + 1)
            .arg(stonesAtNextChoice(state));
    case Phase::Choose:
        return isWhite ? tr("Choose your colour. White plays next.")
                       : tr("Choose your colour. Black plays next.");
    case Phase::ChooseOrAdd:
        return tr("Choose your colour, or place two more stones and let your opponent choose.");
    case Phase::Play:
        break;
    }
    if (const Node& node = tree().node(shownNode());
        node.ply > 2 && (isChoice(shownNode()) || isChoice(node.parent)))
        return isWhite ? tr("The colours are chosen: you play White.")
                       : tr("The colours are chosen: you play Black.");
    return {};
}

std::vector<std::string> LinesScene::choices() const {
    const lines::State state = shownState();
    if (phaseOf(state) != Phase::Choose && phaseOf(state) != Phase::ChooseOrAdd)
        return {};
    return {formatStoneOrChoice(state.rules, Colour::First),
            formatStoneOrChoice(state.rules, Colour::Second)};
}

QString LinesScene::nameOf(const std::string& move) const {
    if (move == "white" || move == "black")
        return move == "white" ? tr("White") : tr("Black");
    return move == passMove ? tr("pass") : QString::fromStdString(move);
}

BoardMarks LinesScene::moveNumbers() const {
    const lines::State state = shownState();
    BoardMarks marks;
    for (auto number = static_cast<int>(state.moves.size()); number > 0; --number)
        if (const Cell point = state.moves[number - 1];
            state.stones[point] && std::ranges::count(marks, point, &BoardMark::cell) == 0)
            marks.push_back({BoardMark::Shape::MoveNumber, point,
                             phrase("Marks", "move %1").with(number), number,
                             *state.stones[point]});
    return marks;
}

bool LinesScene::isChoice(NodeId node) const {
    const std::string& move = tree().node(node).move;
    return move == "white" || move == "black";
}

QString LinesScene::spokenMove(NodeId node) const {
    const std::string& move = tree().node(node).move;
    if (move == passMove)
        return tr("passes.");
    return (isChoice(node) ? tr("takes %1.") : tr("stone on %1.")).arg(nameOf(move));
}

QString LinesScene::roleOf(Seat seat) const {
    if (const lines::State state = shownState(); phaseOf(state) == Phase::Play)
        return colourOf(state, seat) == state.rules.white() ? tr("White") : tr("Black");
    return seat == Seat::First ? tr("Opens") : tr("Chooses");
}

void LinesScene::paintToken(QPainter& painter, Seat seat) const {
    if (const lines::State state = shownState(); phaseOf(state) == Phase::Play)
        paintStone(painter, {0.48, 0.47}, 0.42, stoneOf(state.rules, colourOf(state, seat)));
    else
        paintBothStones(painter, stoneOf(state.rules, opponent(state.rules.white())));
}

} // namespace quadrille::ui
