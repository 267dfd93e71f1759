#include "app/train/lines/fit.h"
#include "app/train/lines/self_play.h"
#include "app/train/naval/training.h"
#include "app/train/puzzle_mining.h"
#include "core/arena/series.h"
#include "core/base/strings.h"
#include "core/lines/engine/openings.h"
#include "core/lines/engine/search.h"
#include "core/morpion/game.h"
#include "core/naval/game.h"
#include "core/pente/game.h"
#include "core/storage/files.h"

#include <QFile>

#include <fstream>
#include <iostream>

using namespace quadrille;
using lines::engine::Network;

namespace {

constexpr const char* usage =
    R"(Trains Quadrille's computer players. The README files under resources/ have the recipes.

  quadrille-train pente-play NETWORK GAMES NODES SEED >> LOG
      Print games of self-play, one a line. A run can be stopped at any time.
  quadrille-train pente-fit NETWORK EPOCHS SEED [LOG...]
      Write a network fitted to those games. Without any, it is a random one.
  quadrille-train pente-match NETWORK NETWORK GAMES NODES SEED
      Print the first network's score against the second.
  quadrille-train five-play | five-fit | five-match ...
      The same for five in a row.
  quadrille-train pente-puzzles COUNT SEED > PUZZLES
      Print that many puzzles of each length, mined from self-play.
  quadrille-train naval-aim DOCTRINE RULES GAMES SEED
  quadrille-train naval-hide DOCTRINE RULES GAMES SEED
      Improve how the Admiral fires, or hides, in that file. A missing one starts untrained.
)";

/// A command's operands: names of files or rules, and whole numbers above zero.
struct Operands {
    std::vector<std::string> names;
    std::vector<int> numbers;
};

GameTree penteGame() {
    return *GameTree::start(pente::kind());
}

GameTree fiveInARow() {
    return *GameTree::start(morpion::kind(), {{rulesKey, "five"}});
}

lines::Rules rulesOf(const GameTree& tree) {
    return tree.position().view<lines::State>(Seat::First).rules;
}

Result<Network> readNetwork(const std::string& path) {
    const auto bytes = readFile(QString::fromStdString(path));
    auto network = bytes ? Network::parse(bytes->toStdString()) : bytes.error();
    if (!network)
        return Text::verbatim(path + ": " + network.error().english());
    return network;
}

template <auto EmptyTree>
Status playGames(const Operands& operands) {
    const auto network = readNetwork(operands.names[0]);
    if (!network)
        return network.error();
    Random random(Random(operands.numbers[2]).next());
    for (int game = 0; game < operands.numbers[0]; ++game)
        std::cout << train::formatGame(train::playItself(rulesOf(EmptyTree()), *network,
                                                         operands.numbers[1], random)) +
                         '\n'
                  << std::flush;
    return success;
}

template <auto EmptyTree>
Status fitNetwork(const Operands& operands) {
    const lines::Rules rules = rulesOf(EmptyTree());
    std::vector<train::LoggedGame> games;
    for (const std::string& path : std::span(operands.names).subspan(1)) {
        std::ifstream log(path);
        if (!log)
            return Text::verbatim(path + " cannot be read.");
        int number = 1;
        for (std::string line; std::getline(log, line); ++number) {
            if (auto game = train::parseGame(rules, line))
                games.push_back(std::move(*game));
            else
                std::cerr << path << ':' << number << ": skipped. " << game.error().english()
                          << '\n';
        }
    }
    Random random(operands.numbers[1]);
    train::Model model(random);
    if (!games.empty())
        train::fit(model, std::move(games), operands.numbers[0], random, std::cerr);
    return writeFile(QString::fromStdString(operands.names[0]),
                     QByteArray::fromStdString(model.serialise()));
}

template <auto EmptyTree>
Status matchNetworks(const Operands& operands) {
    const std::array networks{readNetwork(operands.names[0]), readNetwork(operands.names[1])};
    for (const auto& network : networks)
        if (!network)
            return network.error();
    const auto contender = [nodes = operands.numbers[1]](const Network& network) {
        return Contender{
            [nodes, &network](const Position& position, const MoveRequest& /*request*/) {
                const auto state = position.viewOfMover<lines::State>();
                return formatMove(
                    state.rules,
                    lines::engine::search(state, {.limits = {nodes}, .network = &network}).move);
            }};
    };
    const auto opening = [&](Random& random) {
        return lines::engine::withBalancedOpening(EmptyTree(), random, &*networks[1]);
    };
    const auto score =
        playSeries({contender(*networks[0]), contender(*networks[1]), opening, operands.numbers[0],
                    1, static_cast<std::uint64_t>(operands.numbers[2])},
                   [](const Score&) { return true; });
    if (!score)
        return score.error();
    std::cout << score->describe() << '\n';
    return success;
}

Status minePente(const Operands& operands) {
    Random random(operands.numbers[1]);
    for (const pente::Puzzle& puzzle : train::minePuzzles(operands.numbers[0], random, std::cerr))
        std::cout << puzzle.format() << '\n';
    return success;
}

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
    /// A letter for each operand: f for a name and n for a number. A final * takes any more files.
    std::string_view operands;
    Status (*run)(const Operands&);
};

std::optional<Operands> readOperands(std::string_view kinds, std::span<const std::string> words) {
    Operands operands;
    for (const std::string& word : words) {
        if (kinds.empty() || (kinds.front() == 'n' && parseNumber(word).value_or(0) <= 0))
            return std::nullopt;
        if (kinds.front() == 'n')
            operands.numbers.push_back(*parseNumber(word));
        else
            operands.names.push_back(word);
        kinds.remove_prefix(kinds == "*" ? 0 : 1);
    }
    return kinds.empty() || kinds == "*" ? std::optional(operands) : std::nullopt;
}

} // namespace

int main(int argc, char* argv[]) { // NOLINT(bugprone-exception-escape): only a bug could throw
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    for (const Command& command :
         {Command{"pente-play", "fnnn", playGames<penteGame>},
          Command{"five-play", "fnnn", playGames<fiveInARow>},
          Command{"pente-fit", "fnn*", fitNetwork<penteGame>},
          Command{"five-fit", "fnn*", fitNetwork<fiveInARow>},
          Command{"pente-match", "ffnnn", matchNetworks<penteGame>},
          Command{"five-match", "ffnnn", matchNetworks<fiveInARow>},
          Command{"pente-puzzles", "nn", minePente},
          Command{"naval-aim", "ffnn", trainAdmiral<train::trainAim>},
          Command{"naval-hide", "ffnn", trainAdmiral<train::trainHiding>}}) {
        if (arguments.empty() || arguments.front() != command.name)
            continue;
        if (const auto operands = readOperands(command.operands, std::span(arguments).subspan(1))) {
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
