#include "core/statistics/medals.h"

namespace quadrille {

Medals::Medals(std::span<const GameSummary> games, const GameKind& kind, const std::string& profile,
               const std::string& without) {
    for (const GameSummary& game : games) {
        const auto seat = game.game == kind.id ? game.seatOf(profile) : std::nullopt;
        if (!seat || game.standing != Standing::Rated || !game.players[opponent(*seat)].isLevel() ||
            (!without.empty() && game.id == without))
            continue;
        const Ladder& ladder = kind.ladderFor(game.rules);
        const std::string level = ladder.levelFor(game.players[opponent(*seat)].name);
        if (game.outcome == (level == ladder.unbeatable ? Outcome::Draw : winFor(*seat)))
            byLevel_[level] =
                std::max(against(level), game.isHandsome[*seat] ? Medal::Gold : Medal::Silver);
    }
}

} // namespace quadrille
