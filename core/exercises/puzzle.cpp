#include "core/exercises/puzzle.h"

#include "core/base/random.h"
#include "core/base/strings.h"

namespace quadrille {
namespace {

PuzzleBook::Pack byRating(const std::vector<Puzzle>& puzzles) {
    PuzzleBook::Pack sorted;
    for (const Puzzle& puzzle : puzzles)
        sorted.push_back(&puzzle);
    std::ranges::stable_sort(sorted, {}, &Puzzle::rating);
    return sorted;
}

/// In rating points.
int misfitOf(const Puzzle& puzzle, int wanted, const PuzzleBook::Pack& earlier) {
    constexpr int unfit = 100'000;
    int misfit = 2 * std::abs(puzzle.rating - wanted) + 3 * puzzle.movesPlayed();
    if (!earlier.empty() &&
        (puzzle.rating < earlier.back()->rating || puzzle.theme == earlier.back()->theme))
        misfit += unfit;
    // A rating says little of how long the line is, so long ones wait for the later packs.
    misfit += 120 * std::max(0, puzzle.winsIn - 2 - static_cast<int>(earlier.size()) / 12);
    const auto recent = std::span(earlier).last(std::min<std::size_t>(earlier.size(), 4));
    return misfit + 60 * static_cast<int>(std::ranges::count(recent, puzzle.theme, &Puzzle::theme));
}

} // namespace

std::string Puzzle::format() const {
    return join({std::to_string(rating), theme, std::to_string(winsIn), position}, " ");
}

std::vector<Puzzle> parsePuzzles(std::string_view text) {
    std::vector<Puzzle> puzzles;
    for (const std::string_view line : linesOf(text)) {
        const auto [rating, afterRating] = splitOnce(line, ' ');
        const auto [theme, afterTheme] = splitOnce(afterRating, ' ');
        const auto [length, position] = splitOnce(afterTheme, ' ');
        if (parseNumber(rating) && parseNumber(length))
            puzzles.push_back({*parseNumber(rating), std::string(theme), *parseNumber(length),
                               std::string(position)});
    }
    return puzzles;
}

// The packs climb through the easier nine tenths of the book.
std::vector<PuzzleBook::Pack> PuzzleBook::packs() const {
    const Pack sorted = byRating(puzzles);
    Pack left = sorted;
    Pack chosen;
    std::vector<Pack> all(packCount);
    for (int place = 0; place < packCount * packSize; ++place) {
        const int wanted = sorted[sorted.size() * place * 9 / 10 / packCount / packSize]->rating;
        const auto best = std::ranges::min_element(
            left, {}, [&](const Puzzle* puzzle) { return misfitOf(*puzzle, wanted, chosen); });
        all[place / packSize].push_back(chosen.emplace_back(*best));
        left.erase(best);
    }
    return all;
}

const Puzzle& PuzzleBook::ofDay(std::int64_t julianDay) const {
    const Pack sorted = byRating(puzzles);
    Pack days(sorted.begin() + std::ssize(sorted) / 8, sorted.end() - std::ssize(sorted) / 4);
    for (const Pack& pack : packs())
        for (const Puzzle* puzzle : pack)
            std::erase(days, puzzle);
    Random(1).shuffle(days);
    return *days[static_cast<std::size_t>(julianDay) % days.size()];
}

const Puzzle* PuzzleBook::find(std::string_view position) const {
    const auto found = std::ranges::find(puzzles, position, &Puzzle::position);
    return found == puzzles.end() ? nullptr : &*found;
}

} // namespace quadrille
