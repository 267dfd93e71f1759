#include "core/lines/training/puzzle.h"

#include "core/base/strings.h"
#include "core/game/review.h"
#include "core/lines/training/position_text.h"

namespace quadrille::lines {

std::span<const Choice> themes() {
    static const std::array all{
        Choice{"one", phrase("Puzzles", "Win in one"),
               phrase("Puzzles", "It is easy to overlook a win that is already there.")},
        Choice{"double", phrase("Puzzles", "Double threat"),
               phrase("Puzzles", "Two threats at once cannot both be stopped.")},
        Choice{"fours", phrase("Puzzles", "Fours"),
               phrase("Puzzles", "Each four must be answered, so you keep the move.")},
        Choice{"threes", phrase("Puzzles", "Threes and fours"),
               phrase("Puzzles", "One threat after another left no time to defend.")},
        Choice{"captures", phrase("Puzzles", "Captures"),
               phrase("Puzzles", "A capture can be as strong a threat as a row.")},
        Choice{
            "quiet", phrase("Puzzles", "Quiet move"),
            phrase("Puzzles", "The first move made no three or four, yet nothing could stop it.")},
        Choice{"defence", phrase("Puzzles", "Defence"),
               phrase("Puzzles", "You have parried the threat.")}};
    return all;
}

std::string Puzzle::format() const {
    return join({std::to_string(rating), themes()[static_cast<std::size_t>(theme)].id,
                 std::to_string(winsIn), position},
                " ");
}

std::vector<Puzzle> parsePuzzles(std::string_view text) {
    std::vector<Puzzle> puzzles;
    for (const std::string_view line : linesOf(text)) {
        const auto [rating, afterRating] = splitOnce(line, ' ');
        const auto [themeId, afterTheme] = splitOnce(afterRating, ' ');
        const auto [length, position] = splitOnce(afterTheme, ' ');
        const auto theme = std::ranges::find(themes(), themeId, &Choice::id);
        if (parseNumber(rating) && theme != themes().end() && parseNumber(length))
            puzzles.push_back({*parseNumber(rating), static_cast<Theme>(theme - themes().begin()),
                               *parseNumber(length), std::string(position)});
    }
    return puzzles;
}

std::optional<Exercise> Puzzle::exercise(const GameKind& kind) const {
    auto tree = parsePosition(kind, position);
    if (!tree)
        return std::nullopt;
    const Choice& named = themes()[static_cast<std::size_t>(theme)];
    Exercise made{.id = position,
                  .title = phrase("Puzzles", "Find the win"),
                  .task = phrase("Puzzles", "Win in %1.").with(countOfMoves(winsIn)),
                  .praise = phrase("Puzzles", "%1: %2").with(named.name).with(named.description),
                  .tree = std::move(*tree),
                  .winsIn = winsIn};
    if (theme == Theme::Defence) {
        made.goal = Exercise::Goal::Defend;
        made.winsIn = 0;
        made.title = phrase("Puzzles", "Find the defence");
        made.task = phrase("Puzzles", "Your opponent threatens to win by force. Stop that.");
    }
    return made;
}

} // namespace quadrille::lines
