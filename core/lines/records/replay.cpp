#include "core/lines/records/replay.h"

#include "core/base/strings.h"
#include "core/formats/foreign/notation.h"
#include "core/formats/foreign/variant_chooser.h"
#include "core/formats/numbered_line.h"
#include "core/lines/opening.h"
#include "core/lines/records/foreign_set_up.h"
#include "core/lines/records/stones.h"

#include <algorithm>

namespace quadrille::lines {
namespace {

using Word = Transcript::Word;

/// Empty unless the tag is HH:MM:SS.
std::string timeIn(const Transcript& game) {
    const std::string time = game.tag({"time"}).text;
    const auto isBelow = [&](std::size_t at, unsigned limit) {
        return parseNumber<unsigned>(time.substr(at, 2)).value_or(limit) < limit;
    };
    const bool isValid = time.size() == 8 && time[2] == ':' && time[5] == ':' && isBelow(0, 24) &&
                         isBelow(3, 60) && isBelow(6, 60);
    return isValid ? time : std::string();
}

std::optional<ColourOutcome> outcomeOf(std::string_view word) {
    for (const ColourOutcome outcome :
         {ColourOutcome::FirstWins, ColourOutcome::SecondWins, ColourOutcome::Draw})
        if (word == scoreOf(outcome))
            return outcome;
    return word == "0-0" ? std::optional(ColourOutcome::Draw) : std::nullopt;
}

Annotations annotationsOf(const Transcript::Move& move, Size board, Notation notation) {
    Annotations annotations{move.comment, {}, move.time};
    for (const auto& [shape, point, label] : move.marks)
        if (const auto cell = readPoint(board, point, notation);
            cell && label.empty() != (shape == Markup::Shape::Label))
            annotations.marks.push_back({shape, *cell, label});
    return annotations;
}

/// Sets `fault` for the main line, and `warning` for the first variation that is cut.
void playMoves(const Transcript& game, Notation notation, ReadResult& result) {
    GameTree& tree = result.record->tree;
    const Rules rules = boardOf(tree).rules;
    // If the file tells of no choice of colour, it is made at the first chance.
    const bool hasChoice = rules.opening == Opening::DPente || rules.opening == Opening::Swap2;
    const bool isSwapped = lowerCase(game.tag({swapTag}).text) == "yes";
    const auto [choice, choiceAt] = game.choice.value_or(
        Transcript::Choice{formatStoneOrChoice(rules, isSwapped ? Colour::First : Colour::Second),
                           rules.opening == Opening::DPente ? 4U : 3U});

    std::vector<std::optional<NodeId>> nodes{NodeId::Root};
    NodeId last = NodeId::Root;
    tree.annotate(last) = annotationsOf(game.moves.front(), rules.board, notation);
    for (const Transcript::Move& move : std::span(game.moves).subspan(1)) {
        std::optional<NodeId> parent = nodes[move.parent];
        nodes.emplace_back();
        if (!parent)
            continue;
        const auto chosen = hasChoice && tree.node(*parent).ply == choiceAt
                                ? tree.addMove(*parent, choice)
                                : *parent;
        const auto point =
            chosen ? readPoint(rules.board, move.point.text, notation) : chosen.error();
        const auto node = point ? tree.addMove(*chosen, formatMove(rules, *point)) : point.error();
        if (node) {
            nodes.back() = *node;
            last = move.isMainLine ? *node : last;
            if (Annotations& annotations = tree.annotate(*node); annotations == Annotations())
                annotations = annotationsOf(move, rules.board, notation);
            continue;
        }
        const Text fault = atLine(move.point.line, phrase("Records", "Move %1, %2: %3")
                                                       .with(static_cast<int>(move.ply))
                                                       .with(excerpt(move.point.text))
                                                       .with(node.error()));
        if (move.isMainLine)
            result.fault = fault;
        else if (!result.warning)
            result.warning = phrase("Records", "A variation is cut short. %1").with(fault);
    }
    tree.goTo(last);
    if (!result.fault)
        result.fault = game.fault;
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
    const std::string date = game.date();
    const std::string time = timeIn(game);
    if (!date.empty())
        record.started = date + 'T' + (time.empty() ? "12:00:00" : time);
    for (const auto& [name, value] : game.tags) {
        const bool isInStart =
            !date.empty() && (equalsIgnoringCase(name, "date") ||
                              (equalsIgnoringCase(name, "time") && !time.empty()));
        if (!isInStart && !isReservedTag(name) && !isUnknownValue(value.text) && !name.empty())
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

ReadResult replay(const Transcript& game, GameTree empty, Notation notation) {
    ReadResult result = startOf(game, std::move(empty), notation);
    if (!result.record)
        return result;
    playMoves(game, notation, result);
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
