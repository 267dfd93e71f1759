#include "app/cli/gomocup_engine.h"

#include "app/cli/games.h"
#include "app/cli/line_server.h"
#include "core/base/point_notation.h"
#include "core/base/random.h"
#include "core/base/strings.h"
#include "core/game/game_tree.h"

#include <iostream>

namespace quadrille::cli {
namespace {

using std::chrono::milliseconds;

Text malformed(std::string_view expected, std::string_view got) {
    return Text::verbatim("expected " + std::string(expected) + ", not \"" + excerpt(got) + '"');
}

/// The options to play with, by the board's size. Without --rules, each size has its first rules.
std::map<int, OptionValues> optionsBySize(const Call& call, BoardFor boardFor) {
    std::map<int, OptionValues> bySize;
    for (const Choice& rules : call.game->kind->options.front().choices) {
        OptionValues options = call.options;
        options.try_emplace(rulesKey, rules.id);
        bySize.try_emplace(boardFor(options).rows, options);
    }
    return bySize;
}

class GomocupEngine {
public:
    GomocupEngine(const Call& call, BoardFor boardFor)
        : call_(call), optionsBySize_(optionsBySize(call, boardFor)), random_(call.seed),
          strategy_(call.game->kind->strategies.at(call.levels.front())) {}

    Reply handle(const std::string& command, std::string_view argument) {
        if (command == "ABOUT")
            return std::string(R"(name="Quadrille", version=")" QUADRILLE_VERSION
                               R"(", author="The Quadrille developers", country="France")");
        if (command == "INFO")
            return takeInfo(argument);
        if (command == "START")
            return start(argument);
        if (command == "YXSTOP")
            return std::string();
        if (command == "BOARD")
            return takeBoard();
        if (command != "RESTART" && command != "BEGIN" && command != "TURN")
            return Text::verbatim("unknown command \"" + excerpt(command) + '"');
        if (!tree_)
            return Text::verbatim("send START first");
        if (command == "RESTART")
            return start(std::to_string(board_.rows));
        if (command == "TURN")
            return takeTurn(argument);
        if (!tree_->playedLine().empty())
            return Text::verbatim("BEGIN needs an empty board");
        return move();
    }

private:
    GameTree emptyTree() const {
        return *GameTree::start(*call_.game->kind, optionsBySize_.at(board_.rows));
    }

    Reply start(std::string_view size) {
        const int side = parseNumber(size).value_or(0);
        if (!optionsBySize_.contains(side)) {
            std::vector<std::string> sizes;
            sizes.reserve(optionsBySize_.size());
            for (const auto& [offered, options] : optionsBySize_)
                sizes.push_back(std::to_string(offered));
            return malformed("the board size " + join(sizes, " or "), size);
        }
        board_ = {side, side};
        tree_ = emptyTree();
        timeLeft_.reset();
        // A move that nobody sees has the player load its tables before its clock runs.
        strategy_(tree_->position(), {.budget = {milliseconds(0)}});
        return std::string("OK");
    }

    Reply takeInfo(std::string_view info) {
        const auto [key, value] = splitOnce(info, ' ');
        const bool isTurnTime = lowerCase(key) == "timeout_turn";
        if (!isTurnTime && lowerCase(key) != "time_left")
            return std::string();
        const auto time = parseNumber<std::int64_t>(value);
        // The time left can be negative after an overrun.
        if (!time || (isTurnTime && *time < 0))
            return malformed("milliseconds", value);
        const std::int64_t day = 86'400'000;
        (isTurnTime ? turnTime_ : timeLeft_) =
            milliseconds(std::clamp<std::int64_t>(*time, 0, day));
        return std::string();
    }

    Result<std::string> pointNamed(std::string_view x, std::string_view y) const {
        const Cell point{parseNumber(y).value_or(-1), parseNumber(x).value_or(-1)};
        if (!board_.contains(point))
            return malformed("x,y from 0 to " + std::to_string(board_.rows - 1),
                             std::string(x) + (y.empty() ? "" : ",") + std::string(y));
        return formatPoint(board_, point);
    }

    Reply takeTurn(std::string_view argument) {
        const auto [x, y] = splitOnce(argument, ',');
        const auto point = pointNamed(x, y);
        if (!point)
            return point.error();
        if (const Status played = tree_->play(*point); !played)
            return played.error();
        return move();
    }

    /// Reads on to DONE even after a bad line, so that one mistake gets one error.
    Result<std::array<std::vector<std::string>, 2>> readStonesOwnFirst() const {
        std::array<std::vector<std::string>, 2> stones;
        std::optional<Text> fault;
        for (std::string line; std::getline(call_.console.in, line);) {
            if (upperCase(trimmed(line)) == "DONE")
                return fault ? Result<decltype(stones)>(*fault) : stones;
            if (fault || trimmed(line).empty())
                continue;
            const auto fields = split(line, ',');
            if (fields.size() != 3 || (fields[2] != "1" && fields[2] != "2"))
                fault = malformed("x,y,1 or x,y,2", trimmed(line));
            else if (const auto point = pointNamed(fields[0], fields[1]); !point)
                fault = point.error();
            else
                stones.at(fields[2] == "1" ? 0 : 1).push_back(*point);
        }
        return Text::verbatim("BOARD ended without DONE");
    }

    Reply takeBoard() {
        const auto stones = readStonesOwnFirst();
        if (!tree_)
            return Text::verbatim("send START first");
        if (!stones)
            return stones.error();
        const auto& [own, theirs] = *stones;
        if (theirs.size() != own.size() && theirs.size() != own.size() + 1)
            return Text::verbatim("with these stones it is not the engine's turn");

        const bool engineStarted = own.size() == theirs.size();
        GameTree tree = emptyTree();
        for (std::size_t ply = 0; ply < own.size() + theirs.size(); ++ply) {
            const auto& moves = (ply % 2 == 0) == engineStarted ? own : theirs;
            if (const Status played = tree.play(moves[ply / 2]); !played)
                return played.error();
        }
        tree_ = std::move(tree);
        return move();
    }

    Reply move() {
        Budget budget = call_.budget;
        budget.time = turnTime_;
        if (timeLeft_)
            budget.time = std::min(turnTime_.value_or(defaultThinkingTime), *timeLeft_ / 10);
        return moveWithin(budget);
    }

    Reply moveWithin(Budget budget) {
        if (tree_->isOver())
            return gameIsOver();
        const auto start = std::chrono::steady_clock::now();

        const std::string chosen = strategy_(tree_->position(), {random_.next(), budget});
        if (const Status played = tree_->play(chosen); !played)
            return played.error();
        if (const auto point = parsePoint(board_, chosen))
            return std::to_string(point->column) + ',' + std::to_string(point->row);
        // The protocol has no word for a choice of colour, so the next stone shares its turn.
        if (budget.time) {
            const auto spent =
                std::chrono::ceil<milliseconds>(std::chrono::steady_clock::now() - start);
            budget.time = std::max(*budget.time - spent, milliseconds(0));
        }
        return moveWithin(budget);
    }

    const Call& call_;
    std::map<int, OptionValues> optionsBySize_;
    Size board_{};
    Random random_;
    AnyStrategy strategy_;
    std::optional<GameTree> tree_;
    std::optional<milliseconds> turnTime_;
    std::optional<milliseconds> timeLeft_;
};

} // namespace

ExitStatus serveGomocup(const Call& call, BoardFor boardFor) {
    GomocupEngine engine(call, boardFor);
    return serveLines(call.console, "end", "ERROR",
                      [&](std::string_view command, std::string_view argument) {
                          return engine.handle(upperCase(command), argument);
                      });
}

} // namespace quadrille::cli
