#include "core/formats/foreign/forum_reader.h"

#include "core/formats/move_words.h"

#include <map>

namespace quadrille::forum {
namespace {

/// By key, in lower case. A value runs up to the next key.
std::map<std::string, std::string> parametersOf(std::string_view content) {
    std::map<std::string, std::string> parameters;
    std::string key;
    for (std::string_view word : words(content)) {
        if (word.find('=') != std::string_view::npos) {
            key = lowerCase(splitOnce(word, '=').first);
            word = splitOnce(word, '=').second;
        }
        if (std::string& value = parameters[key]; word != ">")
            value.append(value.empty() ? "" : " ").append(word);
    }
    return parameters;
}

} // namespace

bool startsWithTag(std::string_view text) {
    constexpr std::size_t reach = 24;
    if (!startsWithIgnoringCase(text, "[board]") && !startsWithIgnoringCase(text, "[game]"))
        return false;
    return text.substr(0, reach).find('=') != std::string_view::npos;
}

Transcript readTag(TextCursor& text) {
    constexpr std::size_t maxLength = 20'000;
    const int line = text.line();
    const std::string closing = "[/" + std::string(text.rest().substr(1, text.rest().find(']')));
    text.skip(closing.size() - 1);
    std::string content;
    while (!text.atEnd() && !startsWithIgnoringCase(text.rest(), closing) &&
           !startsWithTag(text.rest()) && content.size() < maxLength)
        content += text.take();

    Transcript game;
    auto parameters = parametersOf(withPlainSpaces(content));
    for (const auto& [key, tag] :
         {std::pair{"g", "Game"}, {"wn", "Player 1 Name"}, {"bn", "Player 2 Name"}})
        game.setTag(tag, {parameters[key], line});
    game.setTag("Site", {"Pente.org", line});
    const auto isGiven = [&](const char* key) {
        return !parameters[key].empty() && parameters[key] != "0";
    };
    // White starts, and "wc" counts the white stones that have been taken.
    for (const auto& [colour, stones, lost] :
         {std::tuple{Colour::First, "wm", "wc"}, {Colour::Second, "bm", "bc"}}) {
        for (const std::string_view point : moveWordsOf(parameters[stones]))
            game.placeStone(colour, {std::string(point), line});
        if (isGiven(lost))
            game.setCaptured(opponent(colour), {parameters[lost], line});
    }
    if (!isGiven("m") && !game.setUp)
        game.fail(line, phrase("Records", "The forum's tag holds no moves. If it gives a game's "
                                          "number, download that game from the site."));
    for (const std::string_view move : moveWordsOf(parameters["m"]))
        game.addMove(game.last, move, line);
    if (startsWithIgnoringCase(text.rest(), closing))
        text.skip(closing.size());
    else
        game.fail(line, phrase("Records", "The game is cut short: %1 is missing.").with(closing));
    return game;
}

} // namespace quadrille::forum
