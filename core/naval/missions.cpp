#include "core/naval/missions.h"

#include "core/base/strings.h"
#include "core/game/review.h"
#include "core/naval/game.h"
#include "core/naval/notation.h"
#include "core/naval/random_fleet.h"

namespace quadrille::naval {
namespace {

Fleet hideUnder(const Mission& mission, Rules rules, Random& random) {
    const std::vector<Cell> hits = mission.cellsShowing('x');
    // A miss keeps ships away just as land does.
    std::ranges::copy(mission.cellsShowing('o'), std::back_inserter(rules.islands));
    while (true) {
        Fleet fleet = quickRandomFleet(rules, random);
        Chart chart(rules);
        for (const Cell cell : hits)
            chart.record({cell, answerTo(cell, fleet, chart)});
        if (chart.marks().count(Mark::Hit) == std::ssize(hits))
            return fleet;
    }
}

std::string setUpOf(const Mission& mission, Rules rules, Random& random) {
    std::vector<std::string> parts;
    const auto addCells = [&](const std::string& key, const std::vector<Cell>& cells) {
        if (!cells.empty())
            parts.push_back(key + ' ' + formatSalvo(cells, " "));
    };
    rules.islands = mission.cellsShowing('#');
    addCells("islands", rules.islands);
    parts.push_back("second " + formatFleet(hideUnder(mission, rules, random), " "));
    addCells("fired second", mission.cellsShowing('o'));
    addCells("fired second", mission.cellsShowing('x'));
    if (mission.opponent.empty()) {
        parts.push_back("hunt " + (mission.shots > 0 ? std::to_string(mission.shots) : ""));
    } else {
        const Fleet own = quickRandomFleet(rules, random);
        parts.push_back("first " + formatFleet(own, " "));
        if (mission.startsAShipDown)
            addCells("fired first", std::ranges::max(own, {}, &Ship::length).cells());
    }
    return join(parts, ", ");
}

Response respondTo(const Mission& mission, std::uint64_t seed, GameTree game,
                   const std::stop_token& stop) {
    Response response{Response::Kind::GoesOn};
    if (!game.isOver() && game.position().toMove() == Seat::Second) {
        response.reply = kind().strategies.at(mission.opponent)(
            game.position(), {.seed = seed + game.ply(), .stop = stop});
        std::ignore = game.play(response.reply);
    }
    if (!game.isOver())
        return response;
    const Review review = reviewOf(game, {.stop = stop});
    const bool isWon = game.outcome() == Outcome::FirstWins;
    response.kind = Response::Kind::Over;
    response.words = review.summaries.first.value_or(Text());
    response.isSuccess = isWon;
    response.stars = isWon || review.stars.first > 1 ? review.stars.first : 0;
    if (isWon)
        response.headline = phrase("Missions", "Mission accomplished!");
    else
        response.headline = mission.opponent.empty() ? phrase("Missions", "Out of shots")
                                                     : phrase("Missions", "Your fleet is sunk");
    return response;
}

} // namespace

Size Mission::sea() const {
    const std::vector<std::string_view> rows = words(map);
    return {static_cast<int>(rows.size()), static_cast<int>(rows.front().size())};
}

std::vector<Cell> Mission::cellsShowing(char sign) const {
    const std::vector<std::string_view> rows = words(map);
    return sea().cellsWhere([&](Cell cell) { return rows[cell.row][cell.column] == sign; });
}

Exercise Mission::exercise(std::uint64_t seed) const {
    OptionValues options{{rulesKey, "custom"},
                         {"rows", std::to_string(sea().rows)},
                         {"columns", std::to_string(sea().columns)},
                         {"fleet", fleet}};
    if (!houseRule.empty())
        options[houseRule] = "yes";
    const GameTree empty = *GameTree::start(kind(), options);
    Random random(seed);
    const Rules rules = empty.position().viewOfMover<View>().rules;
    return {.title = title,
            .task = story,
            .tree = *empty.withSetUp(setUpOf(*this, rules, random)),
            .respond = std::bind_front(respondTo, *this, seed),
            .hint = [](const GameTree& game,
                       const std::stop_token& stop) { return kind().hint(game.position(), stop); },
            .opponent = opponent};
}

} // namespace quadrille::naval
