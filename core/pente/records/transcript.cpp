#include "core/pente/records/transcript.h"

#include "core/base/strings.h"
#include "core/pente/game.h"
#include "core/pente/variants.h"

#include <chrono>

namespace quadrille::pente {
namespace {

using Word = Transcript::Word;

/// The site writes it for D-Pente alone.
constexpr const char* swapTag = "player's swapped?";

/// Empty if it is missing, or only says that it is unknown.
Word tagOf(const Transcript& game, std::initializer_list<const char*> names) {
    for (const char* name : names)
        if (const auto tag = game.tags.find(name);
            tag != game.tags.end() && tag->second.text != "?" && tag->second.text != "*")
            return tag->second;
    return {};
}

bool namesItsGame(const Transcript& game) {
    return !tagOf(game, {"game", "gametype"}).text.empty();
}

PerColour<std::string> namesIn(const Transcript& game) {
    return {tagOf(game, {"player 1 name", "white"}).text,
            tagOf(game, {"player 2 name", "black"}).text};
}

Result<const Variant*> variantIn(const Transcript& game) {
    const Word tag = tagOf(game, {"game", "gametype"});
    const char* const unnamed = game.tags.contains(swapTag) ? "d-pente" : "pente";
    std::string name = lowerCase(tag.text.empty() ? unnamed : tag.text);
    if (name.starts_with("speed "))
        name.erase(0, name.find(' ') + 1);
    for (const Variant& variant : variants())
        if (name == lowerCase(variant.siteName) || name == variant.choice.id)
            return &variant;
    return atLine(tag.line,
                  phrase("Records", "This is a game of %1, which Quadrille does not play.")
                      .with(excerpt(tag.text)));
}

/// The rule for move 3 binds rated games only, so a game that ignores it must say that it is one.
OptionValues optionsFor(const Transcript& game, const Variant& variant) {
    const auto third =
        game.moves.size() > 2 ? parseMove(variant.rules, game.moves[2].text) : Text();
    const bool isFree = variant.rules.opening == Opening::Tournament && third &&
                        !isOpen(variant.rules, 2, *third) &&
                        lowerCase(tagOf(game, {"rated"}).text) != "y";
    if (isFree && variant.rules == Rules{})
        return {{rulesKey, "casual"}};
    return {{rulesKey, variant.choice.id}, {freeThirdMoveKey, isFree ? "yes" : "no"}};
}

/// In ISO 8601, from MM/DD/YYYY or YYYY.MM.DD. Empty for anything else.
std::string dateIn(const Transcript& game) {
    const std::string date = tagOf(game, {"date"}).text;
    std::vector<std::string_view> parts =
        split(date, date.find('/') == std::string::npos ? '.' : '/');
    if (parts.size() != 3)
        return {};
    if (parts[2].size() == 4)
        std::ranges::rotate(parts, parts.begin() + 2);
    const auto part = [&](std::size_t index) {
        return parseNumber<std::uint8_t>(parts[index]).value_or(0);
    };
    const std::chrono::year year(parseNumber<short>(parts[0]).value_or(0));
    if (parts[0].size() != 4 || year < std::chrono::year(1) || !(year / part(1) / part(2)).ok())
        return {};
    const auto padded = [](int number) {
        return std::to_string(number / 10) + std::to_string(number % 10);
    };
    return join({std::string(parts[0]), padded(part(1)), padded(part(2))}, "-");
}

/// Noon unless it is HH:MM:SS.
std::string timeIn(const Transcript& game) {
    const std::string time = tagOf(game, {"time"}).text;
    const auto isBelow = [&](std::size_t at, unsigned limit) {
        return parseNumber<unsigned>(time.substr(at, 2)).value_or(limit) < limit;
    };
    const bool isValid = time.size() == 8 && time[2] == ':' && time[5] == ':' && isBelow(0, 24) &&
                         isBelow(3, 60) && isBelow(6, 60);
    return isValid ? time : "12:00:00";
}

std::optional<ColourOutcome> outcomeOf(std::string_view word) {
    for (const ColourOutcome outcome :
         {ColourOutcome::FirstWins, ColourOutcome::SecondWins, ColourOutcome::Draw})
        if (word == scoreOf(outcome))
            return outcome;
    return word == "0-0" ? std::optional(ColourOutcome::Draw) : std::nullopt;
}

State boardOf(const GameTree& tree) {
    return tree.position().view<State>(Seat::First);
}

Status playMoves(const Transcript& game, const Rules& rules, bool isSwapped, GameTree& tree) {
    // No list tells of a choice of colour, so it is made at the first chance.
    const bool hasChoice = rules.opening == Opening::DPente || rules.opening == Opening::Swap2;
    const std::size_t choiceAt = rules.opening == Opening::DPente ? 4 : 3;
    for (const Word& move : game.moves) {
        if (hasChoice && tree.ply() == choiceAt)
            std::ignore = tree.play(isSwapped ? "white" : "black");
        if (const Status played = tree.play(move.text); !played)
            return atLine(move.line, phrase("Records", "Move %1, %2: %3")
                                         .with(&move - game.moves.data() + 1)
                                         .with(excerpt(move.text))
                                         .with(played.error()));
    }
    return game.fault ? Status(*game.fault) : success;
}

Status applyResult(const Transcript& game, GameTree& tree) {
    const Word tag = tagOf(game, {"result"});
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
        return ending.text == "resign" && !tree.isOver()
                   ? tree.terminate(Termination::Resignation, tree.position().toMove())
                   : success;

    const Outcome stated = bySeat(board, tagged ? *tagged : *closing);
    if (!tree.isOver())
        return winner(stated) ? tree.terminate(Termination::Resignation, opponent(*winner(stated)))
                              : tree.terminate(Termination::Agreement, Seat::First);
    if (stated != tree.outcome())
        return atLine(tagged ? tag.line : ending.line,
                      phrase("Record", "The result does not match the moves, which give %1.")
                          .with(scoreOf(board.outcome)));
    return success;
}

ReadResult replay(const Transcript& game) {
    const auto variant = variantIn(game);
    if (!variant)
        return {{}, variant.error()};
    Record record{*GameTree::start(kind(), optionsFor(game, **variant)), {}};
    const bool isSwapped = lowerCase(tagOf(game, {swapTag}).text) == "yes";
    Status done = playMoves(game, (*variant)->rules, isSwapped, record.tree);
    if (!done && !game.fault && game.tags.contains("site") && !namesItsGame(game))
        done = phrase("Records", "%1 No tag names the game, so it was read as %2.")
                   .with(done.error())
                   .with((*variant)->siteName);
    if (done)
        done = applyResult(game, record.tree);

    const State board = boardOf(record.tree);
    for (const Seat seat : bothSeats)
        record.players[seat] = PlayerInfo::human(namesIn(game)[colourOf(board, seat)]);
    if (const std::string date = dateIn(game); !date.empty())
        record.started = date + 'T' + timeIn(game);
    return {std::move(record), done ? std::nullopt : std::optional(done.error())};
}

std::vector<Transcript> transcriptsIn(std::string_view text) {
    std::vector<Transcript> games = readSgf(text);
    if (games.empty())
        return readPgn(text);
    for (Transcript& game : readPgn(text))
        if (namesItsGame(game))
            games.push_back(std::move(game));
    return games;
}

} // namespace

void Transcript::addMove(std::string_view text, int line) {
    if (moves.size() == maxMoves)
        fail(line, phrase("Record", "It has more than %1 moves.").with(maxMoves));
    if (!fault)
        moves.push_back({std::string(text), line});
}

void Transcript::fail(int line, const Text& reason) {
    if (!fault)
        fault = atLine(line, reason);
}

Result<FoundGames> findGames(std::string_view text) {
    FoundGames found;
    for (Transcript& game : transcriptsIn(text)) {
        const auto [white, black] = namesIn(game);
        const auto variant = variantIn(game);
        FoundGame find{join({white, black}, " – "),
                       dateIn(game),
                       variant ? (*variant)->choice.name
                               : Text::verbatim(excerpt(tagOf(game, {"game", "gametype"}).text)),
                       game.ending && outcomeOf(game.ending->text) ? game.ending->text
                                                                   : tagOf(game, {"result"}).text,
                       {},
                       namesItsGame(game)};
        find.read = [kept = std::move(game)] { return replay(kept); };
        found.push_back(std::move(find));
    }
    if (found.empty())
        return phrase("Records", "No game was found in it.");
    return found;
}

StoneList stonesOf(const GameTree& tree) {
    const State board = boardOf(tree);
    StoneList list{{}, byColour(board, tree.outcome())};
    for (const NodeId node : tree.playedLine())
        if (parseMove(board.rules, tree.node(node).move))
            list.nodes.push_back(node);
    return list;
}

} // namespace quadrille::pente
