#include "core/morpion/solitaire/attempt.h"

#include "core/base/strings.h"
#include "core/morpion/solitaire/notation.h"

namespace quadrille::morpion::solitaire {

std::string Attempt::format() const {
    return (isHelped ? "helped " : "alone ") + formatMoves(moves);
}

std::optional<Attempt> Attempt::parse(Lines lines, std::string_view text) {
    const auto [standing, game] = splitOnce(text, ' ');
    const auto sheet = parseGame(lines, game);
    if (!sheet || (standing != "helped" && standing != "alone"))
        return std::nullopt;
    return Attempt{sheet->played(), standing == "helped"};
}

std::vector<Attempt> bestOf(std::vector<Attempt> attempts) {
    constexpr int keptAlone = 10;
    constexpr int keptHelped = 3;
    std::ranges::stable_sort(attempts, {}, [](const Attempt& attempt) {
        return std::pair(attempt.isHelped, -std::ssize(attempt.moves));
    });
    std::vector<Attempt> best;
    for (Attempt& attempt : attempts)
        if (std::ranges::count(best, attempt.moves, &Attempt::moves) == 0 &&
            std::ranges::count(best, attempt.isHelped, &Attempt::isHelped) <
                (attempt.isHelped ? keptHelped : keptAlone))
            best.push_back(std::move(attempt));
    return best;
}

} // namespace quadrille::morpion::solitaire
