#include "core/formats/foreign/playok_reader.h"

#include "core/formats/move_words.h"

namespace quadrille::playok {

Transcript readLink(TextCursor& text) {
    text.skip(query.size());
    const std::string_view line = text.restOfLine();
    const std::string_view link = line.substr(0, line.find_first_of(" \t\"<>[]()"));
    text.skip(link.size());
    // The number after "#" is only the move on show.
    const std::string_view moves = link.substr(0, link.find_first_of("#.,;!"));

    Transcript game;
    game.setTag("Game", {"Gomoku", text.line()});
    for (const std::string_view point : pointsOfString(moves))
        game.addMove(game.last, point, text.line());
    if (!game.hasMoves())
        game.fail(text.line(), notAMove(moves));
    return game;
}

} // namespace quadrille::playok
