#include "app/train/lines/tuning.h"

#include "app/train/lines/self_play.h"
#include "core/lines/engine/openings.h"

#include <cmath>
#include <ostream>

namespace quadrille::train {
namespace {

/// How far one point of a pair moves a parameter, in steps, at the start and at the end.
constexpr double firstRate = 0.04;
constexpr double lastRate = 0.004;
constexpr int pairsBetweenReports = 200;

/// `rounding` gives what to add to each value before its fraction is dropped.
template <class Rounding>
Player withValues(Player player, const std::vector<double>& values, Rounding rounding) {
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Tunable& tunable = tunables()[i];
        player.parameters.*tunable.value = std::clamp(
            static_cast<int>(std::floor(values[i] + rounding(i))), tunable.lowest, tunable.highest);
    }
    return player;
}

} // namespace

Series seriesBetween(const Player& challenger, const Player& defender, const GameTree& empty,
                     int games, std::uint64_t seed) {
    const auto opening = [empty, network = defender.network](Random& random) {
        return lines::engine::withBalancedOpening(empty, random, network.get());
    };
    return {challenger.contender(), defender.contender(), opening, games, 1, seed};
}

Player tune(Player player, const lines::Rules& rules, int pairs, Random& random,
            std::ostream& games, std::ostream& log) {
    std::vector<double> values;
    for (const Tunable& tunable : tunables())
        values.push_back(player.parameters.*tunable.value);
    for (int pair = 1; pair <= pairs; ++pair) {
        std::vector<double> change;
        for (const Tunable& tunable : tunables())
            change.push_back(random.chance(0.5) ? tunable.step : -tunable.step);
        const Player more = withValues(
            player, values, [&](std::size_t i) { return random.fraction() + change[i]; });
        const Player less = withValues(
            player, values, [&](std::size_t i) { return random.fraction() - change[i]; });
        const lines::State opening =
            lines::engine::balancedOpening(rules, random, player.network.get());
        int lead = 0;
        for (const Colour colour : bothColours) {
            PerColour<const Player*> players{&less, &less};
            players[colour] = &more;
            const LoggedGame game = playLoggedGame(opening, players, 0, random);
            games << formatGame(game) + '\n' << std::flush;
            if (const auto won = winner(game.outcome))
                lead += won == colour ? 1 : -1;
        }

        const double rate = std::lerp(firstRate, lastRate, 1.0 * pair / pairs);
        for (std::size_t i = 0; i < values.size(); ++i)
            values[i] = std::clamp<double>(values[i] + rate * lead * change[i],
                                           tunables()[i].lowest, tunables()[i].highest);
        player = withValues(player, values, [](std::size_t) { return 0.5; });
        if (pair % pairsBetweenReports == 0 || pair == pairs)
            log << pair << ' ' << player.formatParameters() << '\n';
    }
    return player;
}

} // namespace quadrille::train
