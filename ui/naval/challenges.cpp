#include "ui/naval/challenges.h"

#include "core/base/random.h"
#include "core/naval/lessons.h"
#include "core/naval/missions.h"
#include "core/naval/rules.h"
#include "ui/challenges/exercise_page.h"
#include "ui/naval/chart_art.h"
#include "ui/naval/island_art.h"
#include "ui/naval/ship_art.h"
#include "ui/naval/solitaire/solitaire_courses.h"

namespace quadrille::ui {
namespace {

Artwork pictureOf(naval::Chart chart) {
    return [chart = std::move(chart)](QPainter& painter) {
        const Size sea = chart.marks().size();
        const PainterScope scope(painter);
        paintSeaTile(painter, sea);
        paintIslands(painter, chart);
        for (const naval::Ship& wreck : chart.wrecks())
            paintShip(painter, wreck, ShipLook::Afloat);
        for (const Cell cell : chart.marks().cellsHolding(naval::Mark::Miss))
            fillDisc(painter, centreOf(cell), 0.2, chartColours().ink);
        for (const Cell cell : chart.marks().cellsHolding(naval::Mark::Hit))
            paintInto(painter, squareOf(cell).adjusted(-0.3, -0.3, 0.3, 0.3),
                      [](QPainter& unit) { paintHit(unit, {}, 1); });
    };
}

/// A duel shows its opponent.
Artwork pictureOf(const naval::Mission& mission, const GameModule& module) {
    naval::Chart chart({.sea = mission.sea(), .fleet = {}, .islands = mission.cellsShowing('#')});
    for (const Cell cell : mission.cellsShowing('o'))
        chart.record({cell, {naval::Answer::Kind::Miss}});
    for (const Cell cell : mission.cellsShowing('x'))
        chart.record({cell, {naval::Answer::Kind::Hit}});
    return [sea = pictureOf(chart), &mission, &module](QPainter& painter) {
        sea(painter);
        if (!mission.opponent.empty())
            paintInto(painter, {0.36, 0.36, 0.62, 0.62}, module.portraitOf(mission.opponent));
    };
}

Shelf missionShelf(const GameModule& module) {
    constexpr std::size_t packSize = 10;
    const auto source = [](const std::string& id) {
        return std::ranges::find(naval::missions(), id, &naval::Mission::id)
            ->exercise(Random::freshSeed());
    };
    Shelf shelf{phrase("Missions", "Missions"), Shelf::Kind::Scenes, module.kind,
                phrase("Missions", "Stars are for good aim, not for luck.")};
    const std::array titles{phrase("Missions", "Coastal missions"),
                            phrase("Missions", "Ocean missions")};
    for (const Text& title : titles) {
        const auto pack = std::span(naval::missions()).subspan(shelf.challenges.size(), packSize);
        Series series{title, {}, Course::Scoring::Stars, shelf.note};
        for (const naval::Mission& mission : pack)
            series.items.push_back({"mission " + QString::fromStdString(mission.id), mission.id});
        for (std::size_t index = 0; index < pack.size(); ++index)
            shelf.challenges.push_back(
                {"mission" + QString::number(shelf.challenges.size() + 1),
                 pack[index].title,
                 pictureOf(pack[index], module),
                 [=, &module](const Learner& learner) {
                     return new ExercisePage(module, seriesCourse(learner, series, index), source);
                 },
                 {series.items[index].id}});
    }
    return shelf;
}

} // namespace

Curriculum navalChallenges(const TabModule& tab) {
    const GameModule& module = tab.games.front();
    const auto thumbnail = [](const GameTree& tree) {
        return pictureOf(tree.position().viewOfMover<naval::View>().enemy);
    };
    return {{lessonShelf(module, naval::lessons(), thumbnail), missionShelf(module),
             solitaireShelf(*module.kind)},
            solitairePicture(2),
            createDailySolitaire};
}

} // namespace quadrille::ui
