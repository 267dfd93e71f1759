#include "core/naval/engine_client.h"

#include "core/base/strings.h"
#include "core/game/position.h"
#include "core/naval/notation.h"
#include "core/naval/rules.h"

namespace quadrille::naval {
namespace {

std::string newCommand(const Rules& rules) {
    return "new " + std::to_string(rules.sea.rows) + 'x' + std::to_string(rules.sea.columns) + ' ' +
           formatNumbers(rules.fleet) + (rules.shipsMayTouch ? " touching" : " apart") +
           (rules.shipsMayLieDiagonally ? " diagonal\n" : "\n");
}

/// The protocol cannot hand over a game under way, as after Undo or a restart. So the engine begins
/// a new one, and each shot that it repeats from the real game is answered at once and costs no
/// turn.
class Client : public EngineClient {
public:
    bool canReach(const Position& /*position*/) const override {
        return awaited_ == Awaited::Nothing;
    }

    Step requestMove(const Position& position, std::chrono::milliseconds /*time*/) override {
        const View before = view_.value_or(View());
        const bool isStarted = view_.has_value();
        view_ = position.viewOfMover<View>();
        const int shots = before.enemy.shotCount() + (lastShot_ ? 1 : 0);
        if (isStarted && !view_->fleet.empty() && view_->rules == before.rules &&
            view_->enemy.shotCount() == shots &&
            (!lastShot_ || view_->enemy.lastShot()->target == *lastShot_))
            return shoot();
        lastShot_.reset();
        fired_ = Grid<Stage>(view_->rules.sea);
        awaited_ = Awaited::Ok;
        return {newCommand(view_->rules)};
    }

    Result<Step> readLine(std::string_view line) override {
        if (awaited_ == Awaited::Ok && equalsIgnoringCase(line, "ok")) {
            awaited_ = Awaited::Fleet;
            return Step{"place\n"};
        }
        if (awaited_ == Awaited::Fleet && !startsWithIgnoringCase(line, "error"))
            return takeFleet(line);
        const auto target = parseCell(view_->rules.sea, line);
        if (awaited_ != Awaited::Shot || !target)
            return phrase("Engines", "It answered \"%1\".").with(excerpt(line));
        const bool isReplayed =
            view_->enemy.marks()[*target] != Mark::Unknown && fired_[*target] == Stage::NotFired;
        fired_[*target] = Stage::Fired;
        lastShot_ = *target;
        if (isReplayed)
            return shoot();
        awaited_ = Awaited::Nothing;
        return Step{{}, formatCell(*target)};
    }

    void restart() override { *this = {}; }
    std::string quitCommand() const override { return "quit\n"; }

private:
    enum class Awaited : std::uint8_t { Nothing, Ok, Fleet, Shot };
    enum class Stage : std::uint8_t { NotFired, Fired };

    Step takeFleet(std::string_view line) {
        if (!view_->fleet.empty())
            return shoot();
        awaited_ = Awaited::Nothing;
        const auto ships = words(line);
        return {{}, join({ships.begin(), ships.end()}, ",")};
    }

    Step shoot() {
        awaited_ = Awaited::Shot;
        const auto target = std::exchange(lastShot_, std::nullopt);
        return {(target ? answerAt(*target) + '\n' : "") + "shoot\n"};
    }

    std::string answerAt(Cell target) const {
        const auto isFired = [this](Cell cell) { return fired_[cell] == Stage::Fired; };
        for (const Ship& wreck : view_->enemy.wrecks())
            if (wreck.covers(target) && std::ranges::all_of(wreck.cells(), isFired))
                return "sunk " + formatShip(wreck);
        return view_->enemy.marks()[target] == Mark::Miss ? "miss" : "hit";
    }

    Awaited awaited_ = Awaited::Nothing;
    std::optional<View> view_;
    /// Where the engine has fired since its last `new`.
    Grid<Stage> fired_;
    /// It has no answer yet.
    std::optional<Cell> lastShot_;
};

} // namespace

std::unique_ptr<EngineClient> createEngineClient() {
    return std::make_unique<Client>();
}

} // namespace quadrille::naval
