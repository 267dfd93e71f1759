#include "core/naval/game.h"

#include "core/base/strings.h"
#include "core/naval/admiral/admiral.h"
#include "core/naval/classic_shooters.h"
#include "core/naval/engine_client.h"
#include "core/naval/notation.h"
#include "core/naval/random_fleet.h"

namespace quadrille::naval {
namespace {

struct Preset {
    Choice choice;
    Rules rules;
};

std::vector<Preset> presets() {
    return {
        {{"french", phrase("Naval", "French"),
          phrase("Naval", "10 × 10, six ships, which may not touch.")},
         {{10, 10}, {5, 4, 3, 3, 2, 2}, false}},
        {{"international", phrase("Naval", "International"),
          phrase("Naval", "10 × 10, five ships, which may touch.")},
         {{10, 10}, {5, 4, 3, 3, 2}, true}},
        {{"grand", phrase("Naval", "Grand"),
          phrase("Naval", "20 × 20, ten ships, which may not touch.")},
         {{20, 20}, {5, 5, 5, 4, 4, 3, 3, 3, 2, 2}, false}},
        {{"paper", phrase("Naval", "Paper game"),
          phrase("Naval", "10 × 10, ten ships of four cells down to one, which may not touch.")},
         {{10, 10}, {4, 3, 3, 2, 2, 2, 1, 1, 1, 1}, false}},
    };
}

std::vector<Option> options() {
    using Kind = Option::Kind;
    std::vector<Choice> ruleSets;
    for (const Preset& preset : presets())
        ruleSets.push_back(preset.choice);
    ruleSets.push_back(
        {"custom", phrase("Naval", "Your own"),
         phrase("Naval", "Any grid from 5 × 5 to 20 × 20, and any fleet that fits.")});
    return {
        rulesOption(ruleSets),
        {"rows", phrase("Naval", "Rows"), Kind::Number, "10", {}, 5, longestSide, {"custom"}},
        {"columns", phrase("Naval", "Columns"), Kind::Number, "10", {}, 5, longestSide, {"custom"}},
        {"fleet",
         phrase("Naval", "Ships, by length"),
         Kind::Numbers,
         "5,4,3,3,2,2",
         {},
         1,
         longestShip,
         {"custom"}},
        {"touching", phrase("Naval", "Ships may touch"), Kind::Switch, "no", {}, 0, 0, {"custom"}},
        {"diagonal", phrase("Naval", "Ships may lie diagonally"), Kind::Switch, "no"},
        {"extra-shot", phrase("Naval", "A hit earns another shot"), Kind::Switch, "no"}};
}

Strategy<View, Move> classic(Shooter shooter) {
    return [shooter = std::move(shooter)](const View& view, const MoveRequest& request) -> Move {
        Random random(request.seed);
        if (view.fleet.empty())
            return *randomFleet(view.rules, random, request.stop);
        return shooter.aim(view.enemy, random);
    };
}

std::string formatAnswer(const Answer& answer) {
    if (answer.kind == Answer::Kind::Sunk)
        return formatShip(answer.wreck);
    return answer.kind == Answer::Kind::Hit ? "hit" : "miss";
}

Result<Move> parseShot(Size sea, std::string_view target, const std::string& answer) {
    const auto cell = parseCell(sea, target);
    if (!cell)
        return cell.error();
    if (answer == "miss" || answer == "hit")
        return Move(Shot{*cell, {answer == "hit" ? Answer::Kind::Hit : Answer::Kind::Miss}});
    const auto wreck = parseShip(sea, answer);
    return wreck ? Result<Move>(Shot{*cell, {Answer::Kind::Sunk, *wreck}}) : wreck.error();
}

std::string answerToLastShot(const View& view) {
    return view.home.lastShot() ? formatAnswer(view.home.lastShot()->answer) : std::string();
}

std::string observeFleet(const View& view) {
    return view.fleet.empty() ? std::string() : formatObservation(view.rules.sea, view.fleet);
}

std::vector<Measurement> measureShooting(const View& view) {
    const Grid<Mark>& marks = view.enemy.marks();
    const int shots = view.enemy.shotCount();
    return {{marks.count(Mark::Hit) + marks.count(Mark::Wreck), shots}, {shots}};
}

} // namespace

Hooks<State, View> NavalBattle::hooks() {
    return {.answer = answerToLastShot, .observe = observeFleet, .measure = measureShooting};
}

GameInfo NavalBattle::info() {
    return {
        .id = "naval",
        .name = phrase("Naval", "Naval battle"),
        .options = options(),
        .defaultLevel = "tourist",
        .learningLevel = "admiral",
        .secrets =
            SecretTexts{
                .notShown = phrase("Naval", "The fleet was not shown."),
                .changed =
                    phrase("Naval", "The fleet that was shown is not the one that was sealed."),
                .falseAnswer = phrase("Naval", "The answer to the shot at %1 was false."),
                .awaited = phrase("Naval", "%1 has yet to show their fleet."),
                .unchecked = phrase("Naval", "Unchecked: the winner's fleet was never shown.")},
        .metrics = {{"accuracy", phrase("Naval", "Accuracy"), Metric::Kind::Percentage},
                    {"fewestShots", phrase("Naval", "Fewest shots"), Metric::Kind::LowestInAWin}},
        .canDraw = false,
        .createEngineClient = createEngineClient,
        .engineDescription =
            phrase("Naval", "A naval engine must speak Quadrille's own protocol, which the "
                            "manual's page on the command line describes.")};
}

Result<Rules> NavalBattle::rules(const OptionValues& options, const std::stop_token& stop) {
    const std::vector<Preset> all = presets();
    const auto idOf = [](const Preset& preset) { return preset.choice.id; };
    const auto preset = std::ranges::find(all, options.at(rulesKey), idOf);
    Rules rules =
        preset != all.end()
            ? preset->rules
            : Rules{{*parseNumber(options.at("rows")), *parseNumber(options.at("columns"))},
                    parseNumbers(options.at("fleet")),
                    options.at("touching") == "yes"};
    rules.shipsMayLieDiagonally = options.at("diagonal") == "yes";
    rules.hitEarnsAnotherShot = options.at("extra-shot") == "yes";
    if (const Status playable = checkRules(rules, stop); !playable)
        return playable.error();
    return rules;
}

std::vector<Level<View, Move>> NavalBattle::levels() {
    return {
        {{"deckhand", phrase("Naval", "Deckhand"),
          phrase("Naval", "Fires anywhere, even at the same cell twice.")},
         classic(deckhand())},
        {{"tourist", phrase("Naval", "Tourist"),
          phrase("Naval", "Fires at every other cell, and finishes a ship once it is hit.")},
         classic(tourist())},
        {{"sailor", phrase("Naval", "Sailor"),
          phrase("Naval", "Hunts at random, but never beside a wreck, and follows up its hits.")},
         classic(sailor())},
        {{"bosun", phrase("Naval", "Bosun"),
          phrase("Naval", "Searches the longest stretches of open water.")},
         classic(bosun())},
        {{"rover", phrase("Naval", "Rover"),
          phrase("Naval", "Fires at every other cell, and skips the water beside wrecks.")},
         classic(rover())},
        {{"sea-wolf", phrase("Naval", "Sea wolf"),
          phrase("Naval", "Widens its net as your small ships go down.")},
         classic(seaWolf())},
        {{"captain", phrase("Naval", "Captain"),
          phrase("Naval", "Staggers its shots where ships have the most room.")},
         classic(captain())},
        {{"admiral", phrase("Naval", "Admiral"),
          phrase("Naval", "Works out the odds of every cell, and learns where you like to hide.")},
         Admiral()},
    };
}

Result<Move> NavalBattle::parse(const Rules& rules, std::string_view text) {
    if (lowerCase(text) == sealedMove)
        return Move(SealedFleet{});
    if (const auto [target, answer] = splitOnce(text, '='); !answer.empty())
        return parseShot(rules.sea, target, lowerCase(answer));
    if (text.find('-') == std::string_view::npos) {
        const auto cell = parseCell(rules, text);
        if (!cell)
            return cell.error();
        return Move(*cell);
    }
    const auto fleet = parseFleet(rules.sea, text);
    if (!fleet)
        return fleet.error();
    return Move(*fleet);
}

Result<Cell> NavalBattle::parseCell(const Rules& rules, std::string_view text) {
    return naval::parseCell(rules.sea, text);
}

std::string NavalBattle::formatCell(const Rules& /*rules*/, Cell cell) {
    return naval::formatCell(cell);
}

std::string NavalBattle::format(const Rules& rules, const Move& move) {
    if (const auto* fleet = std::get_if<Fleet>(&move))
        return formatFleet(*fleet, ",");
    if (const auto* shot = std::get_if<Shot>(&move))
        return formatCell(rules, shot->target) + '=' + formatAnswer(shot->answer);
    const auto* target = std::get_if<Cell>(&move);
    return target ? formatCell(rules, *target) : std::string(sealedMove);
}

const GameKind& kind() {
    static const GameKind naval = makeKind<NavalBattle>();
    return naval;
}

} // namespace quadrille::naval
