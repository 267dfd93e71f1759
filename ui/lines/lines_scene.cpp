#include "ui/lines/lines_scene.h"

#include "core/lines/renju_openings.h"
#include "core/lines/taraguchi.h"
#include "ui/lines/stone_art.h"

namespace quadrille::ui {

using lines::Phase;

QString LinesScene::swapNews() const {
    const NodeId node = shownNode();
    if (node == NodeId::Root ||
        tree().positionBefore(node)->colourOf(Seat::First) == shownPosition().colourOf(Seat::First))
        return {};
    return tr("Colours are swapped: you play %1.").arg(roleOf(shownPosition().toMove()));
}

QString LinesScene::taraguchiTask() const {
    const lines::State state = shownState();
    const int side = 2 * static_cast<int>(state.moves.size()) + 1;
    switch (phaseOf(state)) {
    case Phase::Arrange:
        return state.moves.empty()
                   ? tr("Place the first stone on the centre.")
                   : tr("Place stone %1 within the square of %2 × %2. Your opponent may then swap.")
                         .arg(state.moves.size() + 1)
                         .arg(side);
    case Phase::ChooseOrOffer:
        return tr("Choose your colour, or keep Black and offer ten fifth moves.");
    case Phase::Offer:
        return tr("Offer fifth move %1 of 10, anywhere. White will keep one.")
            .arg(state.offers.size() + 1);
    case Phase::Keep:
        return tr("Click the fifth move that Black must play. You then place stone 6.");
    default:
        return {};
    }
}

QString LinesScene::openingTask() const {
    const lines::State state = shownState();
    if (state.rules.opening == lines::Opening::Taraguchi)
        if (const QString task = taraguchiTask(); !task.isEmpty())
            return (swapNews() + ' ' + task).trimmed();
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
    default:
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
    if (mayPass(state))
        return {std::string(passMove)};
    if (!mayChooseColour(state))
        return {};
    std::vector moves{formatStoneOrChoice(state.rules, Colour::First),
                      formatStoneOrChoice(state.rules, Colour::Second)};
    if (phaseOf(state) == Phase::ChooseOrOffer)
        moves.push_back(formatStoneOrChoice(state.rules, lines::Offer()));
    return moves;
}

std::string LinesScene::moveOn(Cell point) const {
    const lines::State state = shownState();
    return phaseOf(state) == Phase::Offer ? formatStoneOrChoice(state.rules, lines::Offer{point})
                                          : formatMove(state.rules, point);
}

bool LinesScene::numbersByStone() const {
    return shownState().rules.overlines == lines::Overlines::Renju;
}

QString LinesScene::openingName() const {
    return QString::fromStdString(openingNameOf(shownState()));
}

QString LinesScene::stage() const {
    const lines::State state = shownState();
    if (mayChooseColour(state))
        return tr("Choice of colours");
    if (phaseOf(state) == Phase::Arrange)
        return tr("Opening: stone %1").arg(state.moves.size() + 1);
    return phaseOf(state) == Phase::Play ? QString() : tr("Ten fifth moves");
}

std::optional<lines::Offer> LinesScene::offerIn(const std::string& move) const {
    if (tree().position().parseCell(move))
        return std::nullopt;
    const auto parsed = parseStoneOrChoice(shownState().rules, move);
    const auto* offer = parsed ? std::get_if<lines::Offer>(&*parsed) : nullptr;
    return offer ? std::optional(*offer) : std::nullopt;
}

QString LinesScene::describeMove(NodeId node) const {
    if (tree().node(node).move == passMove)
        return tr("pass");
    if (isChoice(node) && shownState().rules.opening == lines::Opening::Taraguchi)
        return tree().positionBefore(node)->colourOf(Seat::First) ==
                       tree().positionAt(node)->colourOf(Seat::First)
                   ? tr("no swap")
                   : tr("swap");
    const auto offer = offerIn(tree().node(node).move);
    const QString name = nameOf(tree().node(node).move);
    return offer && offer->point ? '(' + name + ')' : name;
}

QString LinesScene::nameOf(const std::string& move) const {
    if (move == "white" || move == "black")
        return move == "white" ? tr("White") : tr("Black");
    if (const auto offer = offerIn(move))
        return offer->point ? QString::fromStdString(tree().position().formatCell(*offer->point))
                            : tr("Offer ten");
    return move == passMove ? tr("Pass") : QString::fromStdString(move);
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
    if (const auto offer = offerIn(move))
        return offer->point ? tr("offers %1.").arg(nameOf(move)) : tr("offers ten fifth moves.");
    return (isChoice(node) ? tr("takes %1.") : tr("stone on %1.")).arg(nameOf(move));
}

QString LinesScene::roleOf(Seat seat) const {
    if (const lines::State state = shownState(); haveColours(state))
        return LinesScene::sideOf(colourOf(state, seat));
    return seat == Seat::First ? tr("Opens") : tr("Chooses");
}

QString LinesScene::sideOf(Colour colour) const {
    return colour == shownState().rules.white() ? tr("White") : tr("Black");
}

void LinesScene::paintToken(QPainter& painter, Seat seat) const {
    if (const lines::State state = shownState(); haveColours(state))
        paintStone(painter, {0.48, 0.47}, 0.42, stoneOf(state.rules, colourOf(state, seat)));
    else
        paintBothStones(painter, stoneOf(state.rules, opponent(state.rules.white())));
}

} // namespace quadrille::ui
