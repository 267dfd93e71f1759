#include "core/naval/game.h"

#include "core/base/strings.h"
#include "core/naval/admiral/admiral.h"
#include "core/naval/classic_shooters.h"
#include "core/naval/engine_client.h"
#include "core/naval/islands.h"
#include "core/naval/notation.h"
#include "core/naval/random_fleet.h"
#include "core/naval/set_up.h"

namespace quadrille::embedded {
std::string_view navalRatings();
}

namespace quadrille::naval {
namespace {

struct Preset {
    Choice choice;
    Rules rules;
};

std::vector<Preset> presets() {
    return {
        {{"french", phrase("Naval", "French rules"),
          phrase("Naval", "10 × 10, six ships, which may not touch.")},
         {{10, 10}, {5, 4, 3, 3, 2, 2}, false}},
        {{"international", phrase("Naval", "International rules"),
          phrase("Naval", "10 × 10, five ships, which may touch.")},
         {{10, 10}, {5, 4, 3, 3, 2}, true}},
        {{"grand", phrase("Naval", "Large sea"),
          phrase("Naval", "20 × 20, ten ships, which may not touch.")},
         {{20, 20}, {5, 5, 5, 4, 4, 3, 3, 3, 2, 2}, false}},
        {{"paper", phrase("Naval", "Paper game"),
          phrase("Naval", "10 × 10, ten ships of four cells down to one, which may not touch.")},
         {{10, 10}, {4, 3, 3, 2, 2, 2, 1, 1, 1, 1}, false}},
        {{"small", phrase("Naval", "Small sea"),
          phrase("Naval", "6 × 6 and three ships: a quick game, for a child too.")},
         {{6, 6}, {3, 2, 2}, false}},
    };
}

std::vector<Option> options() {
    using Kind = Option::Kind;
    std::vector<Choice> ruleSets;
    for (const Preset& preset : presets())
        ruleSets.push_back(preset.choice);
    ruleSets.push_back(
        {"custom", phrase("Naval", "Your own rules"),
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
        {.key = "extra-shot",
         .label = phrase("Naval", "A hit earns another shot"),
         .kind = Kind::Switch,
         .defaultValue = "no",
         .onlyWithout = "salvo"},
        {.key = "salvo",
         .label = phrase("Naval", "Salvo: one shot for each ship afloat"),
         .kind = Kind::Switch,
         .defaultValue = "no",
         .badge = phrase("Naval", "salvo")},
        {.key = "islands",
         .label = phrase("Naval", "Islands, on which no ship can lie"),
         .kind = Kind::Switch,
         .defaultValue = "no",
         .badge = phrase("Naval", "islands")}};
}

Strategy<View, Move> classic(Shooter shooter) {
    return [shooter = std::move(shooter)](const View& view, const MoveRequest& request) -> Move {
        Random random(request.seed);
        if (view.mustPlace())
            return *randomFleet(view.rules, random, request.stop);
        return shooter.aim(view.enemy, view.salvoSize, random);
    };
}

std::string answerToLastMove(const View& view) {
    return formatAnswers(view.home.lastShots());
}

std::string observeFleet(const View& view) {
    return view.fleet.empty() ? std::string() : formatObservation(view.rules.sea, view.fleet);
}

bool keepsHalfTheFleet(const View& view, Seat /*seat*/) {
    return view.home.afloat().size() >= view.home.wrecks().size();
}

Measurement measureAccuracy(const View& view) {
    const Grid<Mark>& marks = view.enemy.marks();
    return {marks.count(Mark::Hit) + marks.count(Mark::Wreck), view.enemy.shotCount()};
}

Measurement countShots(const View& view) {
    return {view.enemy.shotCount()};
}

} // namespace

Capabilities<State, View> NavalBattle::capabilities() {
    const SecretTexts texts{
        .notShown = phrase("Naval", "The fleet was not shown."),
        .changed = phrase("Naval", "The fleet that was shown is not the one that was sealed."),
        .falseAnswer = phrase("Naval", "The answer to the shot at %1 was false."),
        .awaited = phrase("Naval", "%1 has yet to show their fleet."),
        .unchecked = phrase("Naval", "Unchecked: the winner's fleet was never shown.")};
    return {
        .setUp = setUpPosition,
        .isHandsome = keepsHalfTheFleet,
        .secrets = {{texts, answerToLastMove}},
        .learning = {{"admiral", observeFleet}},
        .measures = {{{"accuracy", phrase("Naval", "Accuracy"), Metric::Kind::Percentage},
                      measureAccuracy},
                     {{"fewestShots", phrase("Naval", "Fewest shots"), Metric::Kind::LowestInAWin},
                      countShots}},
        .engines = {
            {createEngineClient,
             phrase("Naval", "A naval engine must speak Quadrille's own protocol, which the "
                             "manual's page on the command line describes.")}}};
}

GameInfo NavalBattle::info() {
    return {.id = "naval",
            .name = phrase("Naval", "Naval battle"),
            .options = options(),
            .ladders = {{.name = phrase("Naval", "Naval battle"),
                         .levels = {},
                         .ratings = parseRatings(embedded::navalRatings()),
                         .handsomeWin = phrase("Naval", "Gold: win with half your ships afloat.")}},
            .defaultLevel = "tourist",
            .canDraw = false,
            .headStart = {{phrase("Naval", "An extra ship for %1"), extraShipFor}}};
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
    rules.firesSalvos = options.at("salvo") == "yes";
    rules.hitEarnsAnotherShot = options.at("extra-shot") == "yes" && !rules.firesSalvos;
    if (options.at("islands") == "yes")
        rules.islands = islandsIn(rules.sea);
    if (const Status playable = checkRules(rules, stop); !playable)
        return playable.error();
    return rules;
}

std::vector<Level<View, Move>> NavalBattle::levels() {
    return {
        {{"deckhand", phrase("Naval", "Deckhand"),
          phrase("Naval", "Fires wildly, and forgets where. You can hardly lose.")},
         classic(deckhand())},
        {{"tourist", phrase("Naval", "Tourist"),
          phrase("Naval", "Follows up a hit, but wastes many shots on empty water.")},
         classic(tourist())},
        {{"sailor", phrase("Naval", "Sailor"),
          phrase("Naval", "Wastes fewer shots, and gives you an even fight.")},
         classic(sailor())},
        {{"bosun", phrase("Naval", "Bosun"),
          phrase("Naval", "Goes for the open water, so your big ships sink early.")},
         classic(bosun())},
        {{"rover", phrase("Naval", "Rover"),
          phrase("Naval", "Combs the whole sea: no corner is safe for long.")},
         classic(rover())},
        {{"sea-wolf", phrase("Naval", "Sea wolf"),
          phrase("Naval", "Closes in fast once your small ships are sunk.")},
         classic(seaWolf())},
        {{"captain", phrase("Naval", "Captain"),
          phrase("Naval", "Makes nearly every shot count. You will need some luck.")},
         classic(captain())},
        {{"admiral", phrase("Naval", "Admiral"),
          phrase("Naval", "The best shot of all, who learns where you like to hide.")},
         Admiral()},
    };
}

Result<Move> NavalBattle::parse(const Rules& rules, std::string_view text) {
    if (lowerCase(text) == sealedMove)
        return Move(SealedFleet{});
    const auto [targets, answers] = splitOnce(text, '=');
    if (!answers.empty() || text.find('-') == std::string_view::npos) {
        const auto salvo = parseSalvo(rules.sea, answers.empty() ? text : targets);
        if (!salvo || answers.empty())
            return salvo ? Result<Move>(*salvo) : salvo.error();
        const auto shots = parseAnswers(rules.sea, *salvo, answers);
        return shots ? Result<Move>(*shots) : shots.error();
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

std::string NavalBattle::format(const Rules& /*rules*/, const Move& move) {
    if (const auto* fleet = std::get_if<Fleet>(&move))
        return formatFleet(*fleet, ",");
    if (const auto* shots = std::get_if<Shots>(&move)) {
        Salvo targets(shots->size());
        std::ranges::transform(*shots, targets.begin(), &Shot::target);
        return formatSalvo(targets) + '=' + formatAnswers(*shots);
    }
    const auto* salvo = std::get_if<Salvo>(&move);
    return salvo ? formatSalvo(*salvo) : std::string(sealedMove);
}

const GameKind& kind() {
    static const GameKind naval = makeKind<NavalBattle>();
    return naval;
}

} // namespace quadrille::naval
