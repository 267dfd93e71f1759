#include "core/formats/foreign/psq_reader.h"

#include "core/formats/move_words.h"

namespace quadrille::psq {
namespace {

using Word = Transcript::Word;

constexpr std::string_view signature = "Piskvorky ";

/// The next line that is not blank. Empty at the end of the text.
Word takeLine(TextCursor& text) {
    Word line;
    while (line.text.empty() && !text.atEnd()) {
        line.line = text.line();
        line.text = trimmed(unquoted(withPlainPunctuation(text.takeLine())));
    }
    return line;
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

/// Two names may follow the moves, then a code, then a result and a league such as "2,Renju".
void readTrailer(TextCursor& text, Transcript& game, bool secondSeatBegan) {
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
        return;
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
    }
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
        if (const int time = move.size() == 3 ? *parseNumber(move[2]) : -1;
            time >= 0 && !game.fault)
            game.moves.back().time = std::chrono::milliseconds(time);
    }
    readTrailer(text, game, fields.size() == 3 && fields[2] == "1");
    return game;
}

} // namespace quadrille::psq
