#include "core/lines/records/replay.h"

#include "core/base/strings.h"
#include "core/formats/foreign/date.h"
#include "core/formats/foreign/variant_chooser.h"
#include "core/formats/numbered_line.h"
#include "core/formats/tree_text.h"
#include "core/lines/opening.h"
#include "core/lines/records/foreign_set_up.h"
#include "core/lines/records/stones.h"
#include "core/lines/records/taraguchi_tags.h"

#include <algorithm>

namespace quadrille::lines {
namespace {

using Word = Transcript::Word;

std::optional<ColourOutcome> outcomeOf(std::string_view word) {
    for (const ColourOutcome outcome :
         {ColourOutcome::FirstWins, ColourOutcome::SecondWins, ColourOutcome::Draw})
        if (word == scoreOf(outcome))
            return outcome;
    return word == "0-0" ? std::optional(ColourOutcome::Draw) : std::nullopt;
}

/// A move that is given twice keeps the notes of both.
Status addNotes(const Transcript::Notes& notes, const Notation& notation,
                Annotations& annotations) {
    if (annotations.comment != notes.comment && !notes.comment.empty())
        annotations.comment.append(annotations.comment.empty() ? "" : "\n").append(notes.comment);
    annotations.time = std::max(annotations.time, notes.time);
    Status status = success;
    for (const auto& [shape, points, text] : notes.marks) {
        const std::string label(trimmed(onOneLine(text)));
        const auto cells = notation.readRectangle(points);
        if (!cells)
            status = cells.error();
        else if (label.empty() != (shape == Markup::Shape::Label))
            for (const Cell cell : *cells)
                annotations.marks.push_back({shape, cell, label});
    }
    return status;
}

/// `nodes` gives the node of each move that could be played.
void annotate(const Transcript& game, std::span<const std::optional<NodeId>> nodes,
              const Notation& notation, ReadResult& result) {
    std::size_t marks = 0;
    for (const auto& [index, notes] : game.notes) {
        if (!nodes[index])
            continue;
        Annotations& annotations = result.record->tree.annotate(*nodes[index]);
        marks -= annotations.marks.size();
        if (const Status added = addNotes(notes, notation, annotations); !added && !result.warning)
            result.warning = phrase("Records", "A mark is left out. %1").with(added.error());
        marks += annotations.marks.size();
        if (marks > maxNodes) {
            result.fault = phrase("Records", "It has more than %1 marks.").with(maxNodes);
            return;
        }
    }
}

Result<std::string> moveOf(std::string_view written, const Rules& rules, const Notation& notation) {
    if (written == passMove)
        return std::string(written);
    const auto point = notation.read(written);
    return point ? Result<std::string>(formatMove(rules, *point)) : point.error();
}

/// Sets `fault` for the main line, and `warning` for the first variation that is cut.
void refuse(const Transcript& game, const Transcript::Move& move, const std::string& name,
            const Text& reason, ReadResult& result) {
    const Text fault = atLine(
        move.line, phrase("Records", "Move %1, %2: %3").with(move.ply).with(name).with(reason));
    if (move.isMainLine && game.origin != Transcript::Origin::Library)
        result.fault = fault;
    else if (!result.warning)
        result.warning = phrase("Records", "A variation is cut short. %1").with(fault);
}

/// Adds the choices of the opening that come after a node, and gives the last node.
using AddChoices = std::function<Result<NodeId>(GameTree&, NodeId)>;

Result<AddChoices> choicesOf(const Transcript& game, const Rules& rules, const Notation& notation) {
    if (rules.opening == Opening::Taraguchi) {
        const auto tags = TaraguchiTags::read(game, rules, notation);
        if (!tags)
            return tags.error();
        return AddChoices(std::bind_front(&TaraguchiTags::addMoves, *tags));
    }
    // If the file tells of no choice of colour, it is made at the first chance.
    const bool isSwapped = lowerCase(game.tag({swapTag}).text) == "yes";
    const Transcript::Choice choice = game.choice.value_or(
        Transcript::Choice{formatStoneOrChoice(rules, isSwapped ? Colour::First : Colour::Second),
                           rules.opening == Opening::DPente ? 4U : 3U});
    return AddChoices([rules, choice](GameTree& tree, NodeId node) -> Result<NodeId> {
        return rules.hasChoiceOfColour() && tree.node(node).ply == choice.afterStones
                   ? tree.addMove(node, choice.colour)
                   : node;
    });
}

void playMoves(const Transcript& game, const Notation& notation, const AddChoices& addChoices,
               ReadResult& result) {
    GameTree& tree = result.record->tree;
    const Rules rules = boardOf(tree).rules;
    std::vector<std::optional<NodeId>> nodes{NodeId::Root};
    NodeId last = NodeId::Root;
    nodes.reserve(game.moves.size());
    for (const Transcript::Move& move : std::span(game.moves).subspan(1)) {
        std::optional<NodeId> parent = nodes[move.parent];
        nodes.emplace_back();
        if (!parent)
            continue;
        const auto text = moveOf(game.pointOf(move), rules, notation);
        const auto chosen = text ? addChoices(tree, *parent) : text.error();
        const auto node = chosen ? tree.addMove(*chosen, *text) : chosen;
        if (node) {
            nodes.back() = *node;
            last = move.isMainLine ? *node : last;
        } else {
            refuse(game, move, text ? *text : excerpt(game.pointOf(move)), node.error(), result);
        }
    }
    // Its tags may tell of more than the stones do.
    const auto end =
        rules.opening == Opening::Taraguchi && !result.fault ? addChoices(tree, last) : last;
    if (!end)
        result.fault = end.error();
    tree.goTo(end ? *end : last);
    annotate(game, nodes, notation, result);
    if (!result.fault)
        result.fault = game.fault;
    if (!result.warning)
        result.warning = game.warning;
}

Termination terminationIn(const Transcript& game) {
    const std::string reason = lowerCase(game.tag({"termination"}).text);
    if (reason.starts_with("time"))
        return Termination::Time;
    return reason == "forfeit" ? Termination::Forfeit : Termination::Resignation;
}

/// A file that tells of the choice of a colour gives the names and the result by seat. Any other
/// gives them by colour.
State namedBy(const Transcript& game, State board) {
    if (game.choice)
        board.openersColour = Colour::First;
    return board;
}

Status applyResult(const Transcript& game, GameTree& tree) {
    const Word tag = game.tag({"result"});
    const Word ending = game.ending.value_or(Word{});
    const auto tagged = outcomeOf(tag.text);
    const auto closing = outcomeOf(ending.text);
    if (!tag.text.empty() && !tagged)
        return atLine(tag.line, notUnderstood(tag.text));
    if (tagged && closing && tagged != closing)
        return atLine(
            ending.line,
            phrase("Records", "The result after the moves differs from the one above them."));
    if (!tree.isOver() && game.cutAtLine)
        return atLine(
            *game.cutAtLine,
            phrase("Records", "The game seems cut short: its moves stop without a result."));
    const State board = boardOf(tree);
    if (!tagged && !closing && board.passes == 2 && !tree.isOver() && !game.ending &&
        game.origin != Transcript::Origin::Library)
        return tree.terminate(Termination::Agreement, Seat::First);
    if (!tagged && !closing)
        return (ending.text == "resign" || ending.text == "forfeit") && !tree.isOver()
                   ? tree.terminate(terminationIn(game), tree.position().toMove())
                   : success;

    const Outcome stated = bySeat(namedBy(game, board), tagged ? *tagged : *closing);
    if (!tree.isOver())
        return winner(stated) ? tree.terminate(terminationIn(game), opponent(*winner(stated)))
                              : tree.terminate(Termination::Agreement, Seat::First);
    if (stated != tree.outcome())
        return atLine(tagged ? tag.line : ending.line,
                      phrase("Record", "The result does not match the moves, which give %1.")
                          .with(scoreOf(board.outcome)));
    return success;
}

/// A date or a time that cannot be read is kept as it was written.
void describe(const Transcript& game, Record& record) {
    const State board = namedBy(game, boardOf(record.tree));
    const bool isWhiteFirst = board.rules.white() == Colour::First;
    const PerColour<std::string> names{
        game.tag({"player 1 name", isWhiteFirst ? "white" : "black"}).text,
        game.tag({"player 2 name", isWhiteFirst ? "black" : "white"}).text};
    for (const Seat seat : bothSeats)
        record.players[seat] = PlayerInfo::human(names[colourOf(board, seat)]);
    const std::string day = game.tag({"date"}).text;
    const ParsedDate date = parseDate(day);
    const ParsedDate timed = parseDate(day + ' ' + game.tag({"time"}).text);
    const bool hasTime = timed.isWhole && timed.iso != date.iso;
    record.started = hasTime ? timed.iso : date.iso;
    for (const auto& [name, value] : game.tags) {
        const bool isInStart =
            (equalsIgnoringCase(name, "date") && (date.isWhole || day == "????.??.??")) ||
            (equalsIgnoringCase(name, "time") && hasTime);
        const bool isInMoves =
            board.rules.opening == Opening::Taraguchi &&
            (equalsIgnoringCase(name, swapsTag) || equalsIgnoringCase(name, offersTag));
        if (!isInStart && !isInMoves && !isReservedTag(name) && !isUnknownValue(value.text) &&
            !name.empty())
            record.tags.push_back({usualNameOf(name, board.rules), value.text});
    }
}

} // namespace

std::string usualNameOf(const std::string& tag, const Rules& rules) {
    const std::string name = lowerCase(tag);
    if (name == "whiterating" || name == "whiteelo")
        return ratingTag(rules.white());
    return name == "blackrating" || name == "blackelo" ? ratingTag(opponent(rules.white())) : tag;
}

bool isReservedTag(std::string_view name) {
    const auto isIt = [&](std::string_view reserved) { return equalsIgnoringCase(name, reserved); };
    return isRuleTag(name) ||
           std::ranges::any_of(std::array{"player 1 name", "player 2 name", "white", "black",
                                          "result", "termination", swapTag},
                               isIt);
}

ReadResult replay(const Transcript& game, GameTree empty) {
    const Rules rules = boardOf(empty).rules;
    const auto notation = Notation::of(game, rules.board, rules.lettering());
    ReadResult result = startOf(game, std::move(empty), notation);
    if (!result.record)
        return result;
    const auto addChoices = choicesOf(game, boardOf(result.record->tree).rules, notation);
    if (!addChoices)
        return {{}, addChoices.error()};
    playMoves(game, notation, *addChoices, result);
    if (result.fault && !game.fault && game.hasTag("site") &&
        game.tag({"game", "gametype", "variant"}).text.empty())
        result.fault = phrase("Records", "%1 No tag names the game, so it was read as %2.")
                           .with(*result.fault)
                           .with(result.record->tree.kind().name);
    if (!result.fault)
        if (const Status applied = applyResult(game, result.record->tree); !applied)
            result.fault = applied.error();
    describe(game, *result.record);
    return result;
}

} // namespace quadrille::lines
