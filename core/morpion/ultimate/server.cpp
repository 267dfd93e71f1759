#include "core/base/random.h"
#include "core/game/game_tree.h"
#include "core/lines/gomocup/board_command.h"
#include "core/lines/gomocup/commands.h"
#include "core/lines/gomocup/limits.h"
#include "core/lines/gomocup/protocol.h"
#include "core/morpion/ultimate/protocol.h"

namespace quadrille::ultimate {
namespace {

namespace gomocup = lines::gomocup;
using gomocup::Reply;

Result<State> replayed(const std::vector<Cell>& moves) {
    Result<State> state = State();
    for (const Cell square : moves)
        if (state)
            state =
                state->outcome == ColourOutcome::Undecided ? play(*state, square) : gameIsOver();
    return state;
}

class Server {
public:
    Server(std::istream& in, Strategy<State, Cell> strategy, std::uint64_t seed)
        : in_(in), strategy_(std::move(strategy)), random_(seed) {}

    gomocup::Commands commands() {
        const auto on = [this](auto handler) { return std::bind_front(handler, this); };
        return {{"BEGIN", on(&Server::begin)},     {"BOARD", on(&Server::board)},
                {"INFO", on(&Server::info)},       {"PLAY", on(&Server::playGiven)},
                {"RECTSTART", on(&Server::start)}, {"RESTART", on(&Server::restart)},
                {"START", on(&Server::start)},     {"TAKEBACK", on(&Server::takeBack)},
                {"TURN", on(&Server::turn)}};
    }

private:
    Reply start(std::string_view size) {
        if (size != "9" && size != "9,9")
            return gomocup::expected("the board size 9", size);
        state_.emplace();
        limits_.startGame();
        return std::string("OK");
    }

    Reply restart(std::string_view /*argument*/) {
        return state_ ? start("9") : gomocup::notStarted();
    }

    Reply info(std::string_view argument) {
        limits_.read(argument);
        return std::string();
    }

    Status prepare() { return state_ ? limits_.takeComplaint() : gomocup::notStarted(); }

    Reply begin(std::string_view /*argument*/) {
        if (const Status ready = prepare(); !ready)
            return ready.error();
        return state_->moves.empty() ? think(*state_)
                                     : Text::verbatim("BEGIN needs an empty board");
    }

    Result<State> after(std::string_view argument) {
        const Status ready = prepare();
        const auto square = ready ? gomocup::readPoint(wholeBoard, argument) : ready.error();
        if (!square)
            return square.error();
        return state_->outcome == ColourOutcome::Undecided ? play(*state_, *square) : gameIsOver();
    }

    Reply turn(std::string_view argument) { return think(after(argument)); }
    Reply playGiven(std::string_view argument) { return keep(after(argument)); }

    Reply board(std::string_view /*argument*/) {
        const auto listed = gomocup::readStoneLines(in_);
        if (const Status ready = listed ? prepare() : listed.error(); !ready)
            return ready.error();
        std::vector<Cell> moves;
        for (const std::string_view line : *listed) {
            const std::string_view who = (listed->size() - moves.size()) % 2 == 0 ? "1" : "2";
            if (const auto fields = split(line, ','); fields.size() != 3 || fields[2] != who)
                return gomocup::expected("x,y," + std::string(who) + ", as the moves come in order",
                                         line);
            const auto square = gomocup::readPoint(wholeBoard, line.substr(0, line.rfind(',')));
            if (!square)
                return square.error();
            moves.push_back(*square);
        }
        return think(replayed(moves));
    }

    Reply takeBack(std::string_view argument) {
        const auto square =
            state_ ? gomocup::readPoint(wholeBoard, argument) : gomocup::notStarted();
        if (!square)
            return square.error();
        if (state_->moves.empty() || state_->moves.back() != *square)
            return gomocup::notTheLastStone(*square);
        state_ = *replayed({state_->moves.begin(), state_->moves.end() - 1});
        return std::string("OK");
    }

    Reply think(const Result<State>& state) {
        if (!state || state->outcome != ColourOutcome::Undecided)
            return state ? gameIsOver() : state.error();
        const auto asked = std::chrono::steady_clock::now();
        const Cell square = strategy_(*state, {random_.next(), limits_.budget(1)});
        limits_.spend(
            std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - asked));
        return keep(play(*state, square));
    }

    /// Gives its last move.
    Reply keep(const Result<State>& state) {
        if (!state)
            return state.error();
        state_ = *state;
        return gomocup::formatXy(state->moves.back());
    }

    std::istream& in_;
    Strategy<State, Cell> strategy_;
    Random random_;
    gomocup::Limits limits_;
    /// Nothing before START.
    std::optional<State> state_;
};

} // namespace

void serve(std::istream& in, std::ostream& out, const Strategy<State, Cell>& strategy,
           std::uint64_t seed) {
    Server server(in, strategy, seed);
    gomocup::answerCommands(in, out, server.commands());
}

} // namespace quadrille::ultimate
