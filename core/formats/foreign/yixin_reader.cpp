#include "core/formats/foreign/yixin_reader.h"

namespace quadrille::yixin {
namespace {

struct Header {
    Size board;
    int moves;
};

std::optional<Header> takeHeader(TextCursor& text) {
    std::array<int, 3> numbers{};
    for (int& number : numbers)
        if (number = parseNumber<std::uint16_t>(text.takeFilledLine().text).value_or(-1);
            number < 0)
            return std::nullopt;
    const auto [rows, columns, moves] = numbers;
    const bool isABoard = std::min(rows, columns) >= 5 && std::max(rows, columns) <= 22;
    return isABoard ? std::optional(Header{{rows, columns}, moves}) : std::nullopt;
}

/// As Piskvork names it: the column and the row, from 1.
std::optional<std::string> pointIn(std::string_view line) {
    const std::vector<std::string_view> fields = words(line);
    const auto row = fields.size() == 2 ? parseNumber<short>(fields[0]) : std::nullopt;
    const auto column = row ? parseNumber<short>(fields[1]) : std::nullopt;
    return column ? std::optional(std::to_string(*column + 1) + ',' + std::to_string(*row + 1))
                  : std::nullopt;
}

} // namespace

bool startsWithHeader(TextCursor text) {
    return parseNumber(trimmed(text.restOfLine())) && takeHeader(text);
}

Transcript readGame(TextCursor& text) {
    const int first = text.line();
    const auto [board, moves] = *takeHeader(text);
    Transcript game;
    game.setTag("Game", {std::string(gomokuFamily), first});
    game.setTag("Size", {std::to_string(board.columns) + 'x' + std::to_string(board.rows), first});
    int found = 0;
    for (TextCursor ahead = text;; text = ahead, ++found) {
        const NumberedLine line = ahead.takeFilledLine();
        const auto point = pointIn(line.text);
        if (!point)
            break;
        game.addMove(game.last, *point, line.number);
    }
    if (found != moves)
        game.fail(text.line(),
                  phrase("Records", "It should have %n move(s), and has %1.", nullptr, moves)
                      .with(found));
    return game;
}

} // namespace quadrille::yixin
