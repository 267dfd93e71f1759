#include "core/game/position.h"
#include "core/lines/gomocup/protocol.h"
#include "core/morpion/ultimate/protocol.h"

namespace quadrille::ultimate {
namespace {

class Client : public EngineClient {
public:
    // Engines differ over RESTART and TAKEBACK, and a new process suits them all.
    bool canReach(const Position& position) const override {
        return awaited_ == Awaited::Nothing &&
               (known_.empty() || followsKnown(position.viewOfMover<State>().moves));
    }

    Step requestMove(const Position& position, std::chrono::milliseconds time) override {
        moves_ = position.viewOfMover<State>().moves;
        time_ = time;
        awaited_ = known_.empty() ? Awaited::Ok : Awaited::Move;
        return known_.empty() ? Step{"START 9\r\n"} : ask();
    }

    Result<Step> readLine(std::string_view line) override {
        if (const auto refusal = lines::gomocup::refusalIn(line))
            return *refusal;
        const std::string word = upperCase(splitOnce(line, ' ').first);
        if (awaited_ == Awaited::Ok)
            return word == "OK" ? ask() : Step();
        const auto square = lines::gomocup::parseXy(line);
        if (!square)
            return Step();
        if (!wholeBoard.contains(*square))
            return phrase("Rules", "\"%1\" is not on the board.").with(excerpt(line));
        awaited_ = Awaited::Nothing;
        known_ = moves_;
        known_.push_back(*square);
        return Step{{}, formatMove(*square)};
    }

    void restart() override {
        awaited_ = Awaited::Nothing;
        known_.clear();
    }

    std::string quitCommand() const override { return "END\r\n"; }

private:
    enum class Awaited : std::uint8_t { Nothing, Ok, Move };

    bool followsKnown(const std::vector<Cell>& moves) const {
        return moves.size() == known_.size() + 1 &&
               std::equal(known_.begin(), known_.end(), moves.begin());
    }

    Step ask() {
        using lines::gomocup::formatXy;
        awaited_ = Awaited::Move;
        std::string text = "INFO timeout_turn " + std::to_string(time_.count()) + "\r\n";
        if (moves_.empty())
            return {text + "BEGIN\r\n"};
        if (!known_.empty())
            return {text + "TURN " + formatXy(moves_.back()) + "\r\n"};
        text += "BOARD\r\n";
        for (std::size_t left = moves_.size(); const Cell square : moves_)
            text += formatXy(square) + (left-- % 2 == 0 ? ",1\r\n" : ",2\r\n");
        return {text + "DONE\r\n"};
    }

    std::vector<Cell> moves_;
    std::chrono::milliseconds time_{};
    Awaited awaited_ = Awaited::Nothing;
    /// The moves on the engine's board.
    std::vector<Cell> known_;
};

} // namespace

std::unique_ptr<EngineClient> createClient() {
    return std::make_unique<Client>();
}

} // namespace quadrille::ultimate
