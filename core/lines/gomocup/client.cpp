#include "core/lines/gomocup/client.h"

#include "core/game/position.h"
#include "core/lines/gomocup/protocol.h"
#include "core/lines/taraguchi.h"

#include <algorithm>
#include <deque>

namespace quadrille::lines::gomocup {
namespace {

/// What Gomocup's managers send for a match without a clock.
constexpr int unlimitedTime = 2'147'483'647;

/// Those of a set-up position take turns as far as they can, since some engines go by the order.
std::string boardCommand(const State& state) {
    std::string text = "BOARD\r\n";
    const auto add = [&](Cell point, bool isOwn) {
        text += formatXy(point) + (isOwn ? ",1\r\n" : ",2\r\n");
    };
    if (state.isSetUp) {
        auto own = state.stones.cellsHolding(state.toMove);
        auto theirs = state.stones.cellsHolding(opponent(state.toMove));
        // Where the numbers cannot tell an engine its colour, a black stone at the top does.
        if (auto& black = state.toMove == Colour::First ? own : theirs;
            !black.empty() && !areEven(own.size(), theirs.size())) {
            add(black.back(), state.toMove == Colour::First);
            black.pop_back();
        }
        for (std::size_t left = std::max(own.size(), theirs.size()); left-- > 0;) {
            if (left < own.size())
                add(own[left], true);
            if (left < theirs.size())
                add(theirs[left], false);
        }
    } else {
        for (std::size_t left = state.moves.size(); const Cell point : state.moves)
            add(point,
                state.rules.hasCaptures() ? left-- % 2 == 0 : state.stones[point] == state.toMove);
    }
    return text + "DONE\r\n";
}

std::string swap2Command(const State& state) {
    std::string text = "SWAP2BOARD\r\n";
    for (const Cell point : state.moves)
        text += formatXy(point) + "\r\n";
    return text + "DONE\r\n";
}

/// Empty unless the line holds points and nothing else.
std::vector<Cell> pointsIn(std::string_view line) {
    if (const auto only = parseXy(line))
        return {*only};
    std::vector<Cell> points;
    for (const std::string_view word : words(line)) {
        if (!parseXy(word))
            return {};
        points.push_back(*parseXy(word));
    }
    return points;
}

Cell nearestTo(Cell target, const std::vector<Cell>& points) {
    return std::ranges::min(points, {}, [&](Cell point) { return distance(point, target); });
}

class Client : public EngineClient {
public:
    // Engines differ over RESTART and TAKEBACK, and a new process suits them all.
    bool canReach(const Position& position) const override {
        const auto state = position.viewOfMover<State>();
        return awaited_ == Awaited::Nothing && state.rules == state_.rules &&
               (isPlanned(state) || followsKnown(state) || known_.empty());
    }

    Step requestMove(const Position& position, std::chrono::milliseconds time) override {
        state_ = position.viewOfMover<State>();
        time_ = time;
        if (isPlanned(state_))
            return takePlanned();
        // Without SWAP2BOARD, an engine takes the colour that is to move.
        if (mayChooseColour(state_) && !usesSwap2Command())
            return {{}, formatStoneOrChoice(state_.rules, state_.toMove)};
        // The protocol has no words for the offers of Taraguchi-10.
        if (phaseOf(state_) == Phase::Offer)
            return {{},
                    formatStoneOrChoice(
                        state_.rules,
                        Offer{nearestTo(state_.moves.back(), taraguchi::pointsToOffer(state_))})};
        if (phaseOf(state_) == Phase::Keep)
            return {{}, formatMove(state_.rules, state_.offers.back())};
        if (std::exchange(isStarted_, true))
            return ask();
        awaited_ = Awaited::Ok;
        return {"START " + std::to_string(state_.rules.board.rows) + "\r\n"};
    }

    Result<Step> readLine(std::string_view line) override {
        if (const auto refusal = refusalIn(line))
            return *refusal;
        const std::string word = upperCase(splitOnce(line, ' ').first);
        if (awaited_ == Awaited::Ok)
            return word == "OK" ? ask() : Step();
        if (awaited_ == Awaited::Opening && word == "SWAP" && !state_.moves.empty())
            return plan({Colour::First});
        if (const auto suggested = parseXy(splitOnce(line, ' ').second);
            word == "SUGGEST" && suggested)
            return Step{"PLAY " + formatXy(*suggested) + "\r\n"};
        // Messages and stray lines are passed over, as Gomocup's judge does.
        const std::vector<Cell> points = pointsIn(line);
        return points.empty() ? Step() : takePoints(points, line);
    }

    // Rapfi drops a command that comes in the instant after it has printed its move.
    std::chrono::milliseconds pauseAfterMove() const override {
        return std::chrono::milliseconds(10);
    }

    void restart() override {
        awaited_ = Awaited::Nothing;
        isStarted_ = false;
        known_.clear();
        planned_.clear();
    }

    bool dropOptionalCommand() override {
        return awaited_ == Awaited::Opening && std::exchange(knowsSwap2_, false);
    }

    std::string quitCommand() const override { return "END\r\n"; }

private:
    enum class Awaited : std::uint8_t { Nothing, Ok, Move, Opening };

    bool usesSwap2Command() const {
        const std::size_t stones = state_.moves.size();
        return knowsSwap2_ && state_.rules.opening == Opening::Swap2 &&
               !state_.rules.hasCaptures() && phaseOf(state_) != Phase::Play &&
               (stones == 0 || stones == 3 || stones == 5);
    }

    bool isPlanned(const State& state) const { return !planned_.empty() && state == plannedFor_; }

    bool followsKnown(const State& state) const {
        return !known_.empty() && !state.isSetUp && state.moves.size() == known_.size() + 1 &&
               state.stones[state.moves.back()] != state.toMove &&
               std::equal(known_.begin(), known_.end(), state.moves.begin());
    }

    Step ask() {
        std::string text = "INFO timeout_turn " + std::to_string(time_.count()) + "\r\n";
        if (known_.empty())
            text += "INFO timeout_match 0\r\n";
        if (known_.empty() && !state_.rules.hasCaptures())
            text += "INFO rule " + std::to_string(ruleNumber(state_.rules.overlines)) + "\r\n";
        text += "INFO time_left " + std::to_string(unlimitedTime) + "\r\n";
        awaited_ = usesSwap2Command() ? Awaited::Opening : Awaited::Move;
        if (awaited_ == Awaited::Opening)
            return {text + swap2Command(state_)};
        if (followsKnown(state_))
            return {text + "TURN " + formatXy(state_.moves.back()) + "\r\n"};
        return {text +
                (state_.moves.empty() && !state_.isSetUp ? "BEGIN\r\n" : boardCommand(state_))};
    }

    Result<Step> takePoints(const std::vector<Cell>& points, std::string_view line) {
        const std::size_t stones = state_.moves.size();
        const bool isOpening = awaited_ == Awaited::Opening;
        const bool isRightCount =
            isOpening && stones == 0
                ? points.size() == 3
                : points.size() == 1 || (isOpening && stones == 3 && points.size() == 2);
        if (!isRightCount)
            return phrase("Engines", "It answered \"%1\".").with(excerpt(line));
        if (!std::ranges::all_of(points,
                                 [&](Cell point) { return state_.rules.board.contains(point); }))
            return phrase("Rules", "\"%1\" is not on the board.").with(excerpt(line));
        std::deque<StoneOrChoice> moves(points.begin(), points.end());
        // Nor can an engine be told of its squares.
        if (taraguchi::reachOf(state_))
            moves = {nearestTo(points.front(), taraguchi::pointsInReach(state_))};
        if (isOpening && stones > 0 && points.size() == 1)
            moves.emplace_front(state_.toMove);
        known_ = state_.moves;
        known_.insert(known_.end(), points.begin(), points.end());
        // After the choice of a colour, play resumes with BOARD.
        if (isOpening)
            known_.clear();
        return plan(std::move(moves));
    }

    Step plan(std::deque<StoneOrChoice> moves) {
        awaited_ = Awaited::Nothing;
        planned_ = std::move(moves);
        return takePlanned();
    }

    Step takePlanned() {
        const StoneOrChoice move = planned_.front();
        planned_.pop_front();
        if (const auto next = placeOrChoose(state_, move))
            plannedFor_ = *next;
        return {{}, formatStoneOrChoice(state_.rules, move)};
    }

    State state_;
    std::chrono::milliseconds time_{};
    Awaited awaited_ = Awaited::Nothing;
    bool isStarted_ = false;
    bool knowsSwap2_ = true;
    /// The moves on the engine's board.
    std::vector<Cell> known_;
    /// The rest of an answer that held several moves, and the position for the first of them.
    std::deque<StoneOrChoice> planned_;
    State plannedFor_;
};

} // namespace

std::unique_ptr<EngineClient> createClient() {
    return std::make_unique<Client>();
}

} // namespace quadrille::lines::gomocup
