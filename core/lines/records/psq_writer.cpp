#include "core/formats/foreign/psq_reader.h"
#include "core/formats/tree_text.h"
#include "core/lines/records/stones.h"
#include "core/lines/records/writers.h"

namespace quadrille::lines {
namespace {

std::vector<Text> lossesInPsq(const Record& record) {
    const GameTree& tree = record.tree;
    const bool hasNotes = anyNode(tree, [&](NodeId id) { return tree.annotations(id).hasNotes(); });
    const bool hasVariations = anyNode(tree, [&](NodeId id) { return !tree.isPlayed(id); });
    std::vector<Text> losses;
    for (const auto& [isLost, loss] :
         {std::pair{hasNotes, phrase("Records", "The comments and the marks are left out.")},
          {hasVariations, phrase("Records", "The variations are left out.")},
          {tree.termination().has_value(),
           phrase("Records", "The result is left out, since it is not on the board.")},
          {boardOf(tree).rules.hasChoiceOfColour(),
           phrase("Records", "The choice of colours is left out.")},
          {!record.started.empty() || !record.tags.empty(),
           phrase("Records", "The date and the tags are left out.")}})
        if (isLost)
            losses.push_back(loss);
    return losses;
}

/// A name must not pass for a move or for the closing code.
std::string nameLine(const Record& record, Colour colour) {
    const std::string name = onOneLine(exportedName(record, colour));
    return (name.find_first_not_of("0123456789,- ") == std::string::npos ? '?' + name : name) +
           "\r\n";
}

} // namespace

Result<Export> formatPsq(const Record& record) {
    const State board = boardOf(record.tree);
    if (board.rules.hasCaptures())
        return phrase("Records", "PSQ cannot hold a game with captures.");
    if (board.isSetUp)
        return phrase("Records", "PSQ cannot hold a position that is set up.");

    if (std::ranges::count(record.tree.moves(), passMove) > 0)
        return phrase("Records", "PSQ cannot hold a pass.");

    const std::string side = std::to_string(board.rules.board.columns);
    Export out{"Piskvorky " + side + 'x' + side + ", " + std::string(psq::ownCursor) + ", 0\r\n",
               lossesInPsq(record)};
    for (const NodeId id : stonesOf(record.tree).nodes) {
        const Node& node = record.tree.node(id);
        const Cell point = *record.tree.position().parseCell(node.move);
        out.text +=
            std::to_string(point.column + 1) + ',' + std::to_string(point.row + 1) + ',' +
            std::to_string(
                record.tree.annotations(id).time.value_or(std::chrono::milliseconds()).count()) +
            "\r\n";
    }
    out.text += nameLine(record, Colour::First) + nameLine(record, Colour::Second) + "-1\r\n";
    // Gomocup's judge adds the winner and the league, which is the only way to name the rules.
    if (board.rules.overlines != Overlines::Win) {
        const auto victor = winner(board.outcome);
        out.text += std::to_string(victor ? 1 + static_cast<int>(*victor) : 0) +
                    (board.rules.overlines == Overlines::Renju ? ",Renju\r\n" : ",Standard\r\n");
    }
    return out;
}

} // namespace quadrille::lines
