#include "core/lines/gomocup/server.h"

#include "core/base/random.h"
#include "core/game/game_tree.h"
#include "core/lines/gomocup/board_command.h"
#include "core/lines/gomocup/commands.h"
#include "core/lines/gomocup/limits.h"
#include "core/lines/gomocup/protocol.h"

namespace quadrille::lines::gomocup {
namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

class Server {
public:
    Server(std::istream& in, const ServerOptions& options)
        : in_(in), options_(options), strategy_(options.strategy), random_(options.seed) {}

    Commands commands() {
        const auto on = [this](auto handler) {
            return [this, handler](std::string_view argument) {
                asked_ = steady_clock::now();
                return (this->*handler)(argument);
            };
        };
        return {{"BEGIN", on(&Server::begin)},         {"BOARD", on(&Server::board)},
                {"INFO", on(&Server::info)},           {"PLAY", on(&Server::playGiven)},
                {"RECTSTART", on(&Server::rectStart)}, {"RESTART", on(&Server::restart)},
                {"START", on(&Server::start)},         {"SWAP2BOARD", on(&Server::swap2Board)},
                {"TAKEBACK", on(&Server::takeBack)},   {"TURN", on(&Server::turn)}};
    }

private:
    Reply start(std::string_view size) {
        const int side = parseNumber(size).value_or(0);
        return startOn({side, side}, size);
    }

    Reply rectStart(std::string_view size) {
        const Cell corner = parseXy(size).value_or(Cell{});
        return startOn({corner.row, corner.column}, size);
    }

    Reply restart(std::string_view /*argument*/) {
        return history_.empty() ? notStarted() : startOn(state().rules.board, {});
    }

    Reply startOn(Size board, std::string_view asWritten) {
        const auto rules = options_.rulesFor(board, Overlines::Win);
        if (!rules)
            return expected("the board size " + options_.sizes, asWritten);
        history_ = {State{*rules}};
        limits_.startGame();
        loadTables();
        return std::string("OK");
    }

    /// A move that nobody sees has the player load its tables before its clock runs.
    void loadTables() {
        if (const auto rules = currentRules())
            strategy_(State{*rules},
                      {.budget = {milliseconds(0), 1, {}, limits_.budget(1).memory}});
    }

    Reply info(std::string_view argument) {
        const auto [key, value] = splitOnce(argument, ' ');
        limits_.read(argument);
        if (equalsIgnoringCase(key, "rule") && options_.followsInfoRule &&
            std::exchange(rule_, value) != value)
            loadTables();
        return std::string();
    }

    Result<Rules> currentRules() const {
        if (history_.empty())
            return notStarted();
        const auto rule = parseNumber(rule_);
        if (!rule || (*rule & ~(exactFiveRule | renjuRule)) != 0)
            return expected("INFO rule 0, 1 or 4", rule_);
        const Overlines exact = *rule == exactFiveRule ? Overlines::DoNothing : Overlines::Renju;
        auto rules = options_.rulesFor(state().rules.board, *rule == 0 ? Overlines::Win : exact);
        if (!rules)
            return Text::verbatim("rule " + rule_ + " is not played on this board");
        // Five in a row has SWAP2BOARD for its opening.
        if (!rules->hasCaptures())
            rules->opening = Opening::Free;
        return *rules;
    }

    /// Brings the position up to date with every INFO so far.
    Status prepare() {
        if (Status limits = limits_.takeComplaint(); !limits)
            return limits;
        const auto rules = currentRules();
        if (!rules)
            return rules.error();
        history_.back().rules = *rules;
        if (state().isSetUp)
            history_.back().rules.opening = Opening::Free;
        return success;
    }

    Reply begin(std::string_view /*argument*/) {
        if (const Status ready = prepare(); !ready)
            return ready.error();
        return state().moves.empty() && !state().isSetUp
                   ? think()
                   : Text::verbatim("BEGIN needs an empty board");
    }

    Reply turn(std::string_view argument) {
        const Reply played = playGiven(argument);
        return played ? think() : played;
    }

    Reply playGiven(std::string_view argument) {
        if (const Status ready = prepare(); !ready)
            return ready.error();
        const auto point = readPoint(state().rules.board, argument);
        const Status played = point ? apply(*point) : point.error();
        return played ? Reply(formatXy(*point)) : played.error();
    }

    Reply board(std::string_view /*argument*/) {
        const auto lines = readStoneLines(in_);
        if (const Status ready = lines ? prepare() : lines.error(); !ready)
            return ready.error();
        const auto position = boardPosition(state().rules, *lines);
        if (!position)
            return position.error();
        history_ = {*position};
        return think();
    }

    Reply swap2Board(std::string_view /*argument*/) {
        const auto lines = readStoneLines(in_);
        if (const Status ready = lines ? prepare() : lines.error(); !ready)
            return ready.error();
        Rules rules = state().rules;
        if (rules.rowToWin != lineToWin || (rules.hasCaptures() && rules.opening != Opening::Swap2))
            return Text::verbatim("these rules have no Swap2 opening");
        rules.opening = Opening::Swap2;
        const auto position = swap2Position(rules, *lines);
        if (!position)
            return position.error();
        history_ = {*position};
        std::vector<std::string> stones;
        for (const Seat seat = seatToMove(state()); seatToMove(state()) == seat;)
            if (const StoneOrChoice move = moveOnce(); std::holds_alternative<Cell>(move))
                stones.push_back(formatXy(std::get<Cell>(move)));
        stopClock();
        return stones.empty() ? "SWAP" : join(stones, " ");
    }

    Reply takeBack(std::string_view argument) {
        const auto point =
            history_.empty() ? notStarted() : readPoint(state().rules.board, argument);
        if (!point)
            return point.error();
        if (history_.size() > 1 && state().moves.back() != *point)
            return notTheLastStone(*point);
        const auto before =
            history_.size() == 1 ? withoutStone(state(), *point) : history_.end()[-2];
        if (!before)
            return before.error();
        history_.resize(std::max<std::size_t>(history_.size() - 1, 1));
        history_.back() = *before;
        return std::string("OK");
    }

    Reply think() {
        if (state().outcome != ColourOutcome::Undecided)
            return gameIsOver();
        // The protocol has no word for a choice of colour, so the next stone shares its turn.
        while (std::holds_alternative<Colour>(moveOnce())) {
        }
        stopClock();
        return formatXy(state().moves.back());
    }

    StoneOrChoice moveOnce() {
        Budget budget = limits_.budget(options_.threads);
        if (budget.time)
            budget.time = std::max(*budget.time - spent(), milliseconds(0));
        const StoneOrChoice move = strategy_(state(), {random_.next(), budget});
        State next = *placeOrChoose(state(), move);
        if (std::holds_alternative<Colour>(move))
            history_.pop_back();
        history_.push_back(std::move(next));
        return move;
    }

    Status apply(Cell point) {
        auto next = state().outcome == ColourOutcome::Undecided ? placeOrChoose(state(), point)
                                                                : gameIsOver();
        if (!next)
            return next.error();
        history_.push_back(std::move(*next));
        return success;
    }

    const State& state() const { return history_.back(); }
    milliseconds spent() const {
        return std::chrono::ceil<milliseconds>(steady_clock::now() - asked_);
    }
    void stopClock() { limits_.spend(spent()); }

    std::istream& in_;
    const ServerOptions& options_;
    Strategy<State, StoneOrChoice> strategy_;
    Random random_;
    Limits limits_;
    std::string rule_ = "0";
    /// The position after START or BOARD, and after each stone since. Empty before START.
    std::vector<State> history_;
    steady_clock::time_point asked_;
};

} // namespace

void serve(std::istream& in, std::ostream& out, const ServerOptions& options) {
    Server server(in, options);
    answerCommands(in, out, server.commands());
}

} // namespace quadrille::lines::gomocup
