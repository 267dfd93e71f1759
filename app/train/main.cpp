#include "app/train/levels/human_comparison.h"
#include "app/train/levels/round_robin.h"
#include "app/train/lines/commands.h"
#include "app/train/naval/training.h"
#include "app/train/puzzles/mining.h"
#include "app/train/ultimate/commands.h"
#include "core/base/strings.h"
#include "core/naval/game.h"
#include "core/storage/files.h"

#include <QFile>

#include <iostream>

using namespace quadrille;
using train::Operands;

namespace {

constexpr const char* usage =
    R"(Trains Quadrille's computer players. The README files under resources/ have the recipes.

  quadrille-train RULES-play PLAYER GAMES NODES SEED >> LOG
      Print games of self-play, one a line. A run can be stopped at any time.
  quadrille-train RULES-examples FILE < LOG
      Write the positions of those games, for scripts/fit-network.
  quadrille-train RULES-match PLAYER PLAYER GAMES NODES SEED
      Print the first player's score against the second.
  quadrille-train RULES-test PLAYER PLAYER ELO NODES SEED
      Play until a sequential test says whether the first is stronger by that much.
  quadrille-train RULES-tune PLAYER PAIRS NODES SEED >> LOG
      Print that many pairs of games, and on standard error the search parameters that they lead to.
  quadrille-train RULES-openings PLAYER COUNT NODES SEED
      Print openings that a search of that many nodes finds level.
  quadrille-train RULES-grow PLAYER LINES NODES SEED < LOG >> LOG
      Search the ends of that many opening lines. A run can be stopped at any time.
  quadrille-train RULES-book < LOG > BOOK
      Print the book that those searches lead to.
  quadrille-train RULES-claims PLAYER COUNT NODES SEED
      Put that many of its decisive scores to the solver and a longer search.
  quadrille-train RULES-verdicts < GAMES
      Review games, and print how many mistakes and blunders a longer search upholds.
  quadrille-train RULES-ratings GAMES SEED > RATINGS
      Rate the levels of any game by a round robin, in which neighbours play that many games.
  quadrille-train pente-compare POSITIONS MS SEED < GAMES
      Print how often each level ignores an open three, and plays the move of people's games.
  quadrille-train RULES-puzzles COUNT SEED >> PUZZLES
      Print that many puzzles, mined from self-play. A run can be stopped at any time.
  quadrille-train RULES-regrade < PUZZLES
      Print those puzzles with their themes and ratings worked out again.
  quadrille-train naval-aim DOCTRINE RULES GAMES SEED
  quadrille-train naval-hide DOCTRINE RULES GAMES SEED
      Improve how the Admiral fires, or hides, in that file. A missing one starts untrained.

For the engine, RULES is an id such as pente, keryo, five, gomoku or renju. A PLAYER is a network's
file, or - for the one that ships, then any settings: five.bin,leafFours=3,ms=20,threads=2
The rules ultimate have -play, -examples, -ratings and -puzzles. Their PLAYER is a file, - or blank.
)";

template <auto Train>
Status trainAdmiral(const Operands& operands) {
    const QString path = QString::fromStdString(operands.names[0]);
    const auto text = QFile::exists(path)
                          ? readFile(path)
                          : QByteArray::fromStdString(train::untrainedPolicy().format());
    auto policy = text ? naval::Policy::parse(text->toStdString()) : text.error();
    const auto options = completeOptions(naval::kind().options, {{rulesKey, operands.names[1]}});
    if (!policy || !options)
        return policy ? options.error() : policy.error();
    Random random(operands.numbers[1]);
    Train(*policy, *naval::NavalBattle::rules(*options), operands.numbers[0], random, std::cerr);
    return writeFile(path, QByteArray::fromStdString(policy->format()));
}

struct Command {
    std::string_view name;
    /// A letter for each operand: f for a name and n for a number.
    std::string_view operands;
    Status (*run)(const Operands&);
};

std::optional<Operands> readOperands(const Command& command, std::span<const std::string> words) {
    if (words.size() != 1 + command.operands.size() || !words.front().ends_with(command.name))
        return std::nullopt;
    Operands operands;
    // A name that starts with a dash follows that of the rules.
    if (command.name.starts_with('-'))
        operands.names.push_back(
            words.front().substr(0, words.front().size() - command.name.size()));
    else if (words.front() != command.name)
        return std::nullopt;
    for (const char kind : command.operands) {
        words = words.subspan(1);
        if (kind == 'f')
            operands.names.push_back(words.front());
        else if (const int number = parseNumber(words.front()).value_or(0); number > 0)
            operands.numbers.push_back(number);
        else
            return std::nullopt;
    }
    return operands;
}

} // namespace

int main(int argc, char* argv[]) { // NOLINT(bugprone-exception-escape): only a bug could throw
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    for (const Command& command :
         {Command{"ultimate-play", "fnnn", train::ultimate::playGames},
          Command{"ultimate-examples", "f", train::ultimate::writeExamples},
          Command{"ultimate-puzzles", "nn", train::ultimate::minePuzzles},
          Command{"-play", "fnnn", train::playGames},
          Command{"-examples", "f", train::writeExamples},
          Command{"-match", "ffnnn", train::playMatch},
          Command{"-test", "ffnnn", train::testChange}, Command{"-tune", "fnnn", train::tuneSearch},
          Command{"-openings", "fnnn", train::printOpenings},
          Command{"-grow", "fnnn", train::growBook}, Command{"-book", "", train::printBook},
          Command{"-claims", "fnnn", train::checkClaims},
          Command{"-verdicts", "", train::checkVerdicts},
          Command{"-ratings", "nn", train::printRatings},
          Command{"pente-compare", "nnn", train::compareWithPeople},
          Command{"-puzzles", "nn", train::minePuzzles},
          Command{"-regrade", "", train::regradePuzzles},
          Command{"naval-aim", "ffnn", trainAdmiral<train::trainAim>},
          Command{"naval-hide", "ffnn", trainAdmiral<train::trainHiding>}}) {

        if (const auto operands = readOperands(command, arguments)) {
            const Status done = command.run(*operands);
            if (!done)
                std::cerr << "quadrille-train: " << done.error().english() << '\n';
            return done ? 0 : 1;
        }
    }
    const bool wantsHelp = arguments == std::vector<std::string>{"--help"};
    (wantsHelp ? std::cout : std::cerr) << usage;
    return wantsHelp ? 0 : 2;
}
