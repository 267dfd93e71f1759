#include "core/formats/foreign/psq_reader.h"

namespace quadrille::psq {
namespace {

using Word = Transcript::Word;

constexpr std::string_view signature = "Piskvorky ";

Word takeLine(TextCursor& text) {
    NumberedLine line = text.takeFilledLine();
    return {std::move(line.text), line.number};
}

/// "x,y" or "x,y,milliseconds".
bool isMove(std::string_view line) {
    const std::vector<std::string_view> fields = split(line, ',');
    return (fields.size() == 2 || fields.size() == 3) &&
           std::ranges::all_of(
               fields, [](std::string_view field) { return parseNumber(field).has_value(); });
}

std::string rulesOf(std::string_view league) {
    if (startsWithIgnoringCase(league, "free") || startsWithIgnoringCase(league, "fast"))
        return "Freestyle";
    return startsWithIgnoringCase(league, "standard") ? "Gomoku" : std::string(league);
}

/// Two names may follow the moves, then a code. Gomocup's judge adds a result and a league, such as
/// "2,Renju". Gives that result.
std::optional<Word> readTrailer(TextCursor& text, Transcript& game, bool secondSeatBegan) {
    TextCursor ahead = text;
    std::vector<Word> names;
    Word line = takeLine(ahead);
    for (; names.size() < 2 && !parseNumber(line.text) && !isHeader(line.text);
         line = takeLine(ahead)) {
        names.push_back(line);
        if (TextCursor next = ahead; isMove(takeLine(next).text))
            game.fail(names.front().line, notAMove(names.front().text));
    }
    if (!parseNumber(line.text)) {
        if (!names.empty() && !names.front().text.empty() &&
            parseNumber(splitOnce(names.front().text, ',').first))
            game.fail(names.front().line, notAMove(names.front().text));
        return std::nullopt;
    }
    text = ahead;
    if (names.size() == 2) {
        game.setTag("Player 1 Name", names[secondSeatBegan ? 1 : 0]);
        game.setTag("Player 2 Name", names[secondSeatBegan ? 0 : 1]);
    }
    line = takeLine(ahead);
    if (isMove(line.text))
        game.fail(line.line,
                  phrase("Records", "\"%1\" comes after the result.").with(excerpt(line.text)));
    if (const auto [result, league] = splitOnce(line.text, ',');
        parseNumber(result) && !league.empty() && isLetter(league.front())) {
        game.setTag("Rules", {rulesOf(league), line.line});
        text = ahead;
        return Word{std::string(result), line.line};
    }
    return std::nullopt;
}

/// 0 is a draw. Any other number names the winner in a way that the file does not explain. But the
/// judge writes no move that loses, apart from one on an occupied point: the side to move has lost.
void applyResult(const Word& result, Transcript& game) {
    const bool isDraw = parseNumber(result.text) == 0;
    if (!isDraw && std::ranges::count(game.moves, game.pointOf(game.moves.back()),
                                      [&](const auto& move) { return game.pointOf(move); }) > 1) {
        game.notes.erase(game.last--);
        game.moves.pop_back();
    }
    game.ending = {isDraw ? "1/2-1/2" : "forfeit", result.line};
    game.setTag("Termination", {"forfeit", result.line});
}

} // namespace

bool isHeader(std::string_view line) {
    return startsWithIgnoringCase(line, signature) && parseNumber(line.substr(signature.size(), 1));
}

Transcript readGame(TextCursor& text) {
    Transcript game;
    const Word header = takeLine(text);
    const std::vector<std::string_view> fields =
        split(std::string_view(header.text).substr(signature.size()), ',');
    game.setTag("Game", {std::string(gomokuFamily), header.line});
    game.setTag("Size", {std::string(fields.front()), header.line});
    for (TextCursor ahead = text;; text = ahead) {
        const Word line = takeLine(ahead);
        if (!isMove(line.text))
            break;
        const std::vector<std::string_view> move = split(line.text, ',');
        game.addMove(game.last, std::string(move[0]).append(",").append(move[1]), line.line);
        // 0 stands for a time that is not known.
        if (const int time = move.size() == 3 ? *parseNumber(move[2]) : 0; time > 0 && !game.fault)
            game.notes[game.last].time = std::chrono::milliseconds(time);
    }
    const auto result = readTrailer(text, game, fields.size() == 3 && fields[2] == "1");
    if (result && !game.fault && (fields.size() < 2 || fields[1] != ownCursor))
        applyResult(*result, game);
    return game;
}

} // namespace quadrille::psq
