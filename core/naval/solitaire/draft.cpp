#include "core/naval/solitaire/draft.h"

#include "core/base/strings.h"
#include "core/naval/notation.h"
#include "core/naval/solitaire/deductions.h"

namespace quadrille::naval::solitaire {

std::string formatRecipe(const Recipe& recipe) {
    return join(
        {std::to_string(recipe.size), std::to_string(recipe.grade), std::to_string(recipe.seed)},
        " ");
}

std::optional<Recipe> parseRecipe(std::string_view text) {
    const std::vector<std::string_view> fields = words(text);
    if (fields.size() != 3)
        return std::nullopt;
    const int size = parseNumber(fields[0]).value_or(0);
    const int grade = parseNumber(fields[1]).value_or(0);
    const auto seed = parseNumber<std::uint64_t>(fields[2]);
    if (size < smallestSize || size > largestSize || grade < 1 || grade > hardestGrade || !seed)
        return std::nullopt;
    return Recipe{size, grade, *seed};
}

std::string Draft::format() const {
    return join({formatRecipe(recipe), std::to_string(hints), formatSalvo(sheet.ships.cells()),
                 formatSalvo(sheet.water.cells())},
                "/");
}

std::optional<Draft> Draft::parse(std::string_view text) {
    const std::vector<std::string_view> fields = split(text, '/');
    const auto recipe = fields.size() == 4 ? parseRecipe(fields[0]) : std::nullopt;
    if (!recipe)
        return std::nullopt;
    const auto cellsIn = [&](std::string_view names) {
        const auto cells = parseSalvo({recipe->size, recipe->size}, names);
        return cells ? Area(*cells) : Area();
    };
    return Draft{
        *recipe, parseNumber(fields[1]).value_or(0), {cellsIn(fields[2]), cellsIn(fields[3])}};
}

} // namespace quadrille::naval::solitaire
