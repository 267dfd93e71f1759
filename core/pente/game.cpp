#include "core/pente/game.h"

#include "core/lines/learner.h"
#include "core/lines/opening_play.h"
#include "core/lines/searchers.h"
#include "core/pente/magazine.h"
#include "core/pente/records.h"
#include "core/pente/variants.h"

namespace quadrille::pente {

GameInfo Pente::info() {
    return {.id = "pente",
            .name = phrase("Pente", "Pente"),
            .options = options(),
            .defaultLevel = "novice",
            .timedLevel = "master",
            .foreignFormat = foreignFormat(),
            .createEngineClient = gomocup::createClient,
            .engineDescription =
                phrase("Pente", "A Pente engine must speak the Gomocup protocol, and work out the "
                                "captures from the list of moves.")};
}

Result<Rules> Pente::rules(const OptionValues& options, const std::stop_token& /*stop*/) {
    Rules rules = variantOf(options).rules;
    if (options.at(freeThirdMoveKey) == "yes" && pente::options().back().appliesWith(options))
        rules.opening = Opening::Centre;
    return rules;
}

std::vector<Level<State, Cell>> stoneLevels() {
    return {
        {{"novice", phrase("Pente", "Novice"),
          phrase("Pente", "Has just learnt the rules, and overlooks most threats.")},
         Learner{.seesWin = 0.6, .seesLoss = 0.2, .seesCapture = 0.1, .seesRow = 0}},
        {{"beginner", phrase("Pente", "Beginner"),
          phrase("Pente", "Never misses its own win, but often misses yours.")},
         Learner{.seesWin = 1, .seesLoss = 0.3, .seesCapture = 0.25, .seesRow = 0.18}},
        {{"pupil", phrase("Pente", "Pupil"),
          phrase("Pente", "Tries to build rows, and stops your fours about half the time.")},
         Learner{
             .seesWin = 1, .seesLoss = 0.6, .seesCapture = 0.4, .seesRow = 0.45, .seesThree = 0.1}},
        {{"apprentice", phrase("Pente", "Apprentice"),
          phrase("Pente", "Builds rows and takes pairs, but lets many a three go by.")},
         Learner{.seesWin = 1,
                 .seesLoss = 0.85,
                 .seesCapture = 0.8,
                 .seesRow = 0.85,
                 .seesThree = 0.5}},
        {{"magazine", phrase("Pente", "Magazine"),
          phrase("Pente", "The program from Jeux & Stratégie: knows patterns, never looks ahead.")},
         playMagazine},
        {{"amateur", phrase("Pente", "Amateur"),
          phrase("Pente", "Has good ideas, but often overlooks your last move.")},
         Searcher{.nodes = 10, .overlooks = 0.42, .variety = 200}},
        {{"club", phrase("Pente", "Club player"),
          phrase("Pente", "Looks a few moves ahead, and now and then overlooks a threat.")},
         Searcher{.nodes = 100, .overlooks = 0.2, .variety = 120}},
        {{"expert", phrase("Pente", "Expert"),
          phrase("Pente", "Sees through most combinations, and sets traps of its own.")},
         Searcher{.nodes = 1500, .overlooks = 0.08, .variety = 60}},
        {{"champion", phrase("Pente", "Champion"),
          phrase("Pente", "Calculates deeply, and seldom overlooks anything.")},
         Searcher{.nodes = 25'000, .overlooks = 0.04, .variety = 15}},
        {{"master", phrase("Pente", "Master"),
          phrase("Pente", "Quadrille at full strength, for as long as you let it think.")},
         Master()},
    };
}

std::vector<Level<State, Pente::Move>> Pente::levels() {
    return withOpenings(stoneLevels());
}

const GameKind& kind() {
    static const GameKind pente = makeKind<Pente>();
    return pente;
}

} // namespace quadrille::pente
