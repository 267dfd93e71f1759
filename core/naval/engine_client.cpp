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
           (rules.shipsMayLieDiagonally ? " diagonal" : "") + (rules.firesSalvos ? " salvo" : "") +
           (rules.islands.empty() ? "" : " islands=" + formatSalvo(rules.islands, ",")) + '\n';
}

/// With the fleet that the engine is to place, or else to sink. A handicap makes them differ.
Rules rulesToTell(const View& view) {
    Rules rules = view.rules;
    if (!view.fleet.empty())
        rules.fleet = view.enemy.fleet();
    return rules;
}

/// After Undo or a restart, the engine begins a new game. Under the salvo rule it is then told of
/// the shots so far. Other engines know no such command, so each shot that they repeat from the
/// real game is answered at once and costs no turn.
class Client : public EngineClient {
public:
    bool canReach(const Position& /*position*/) const override {
        return awaited_ == Awaited::Nothing;
    }

    Step requestMove(const Position& position, std::chrono::milliseconds /*time*/) override {
        const View before = view_.value_or(View());
        const bool isStarted = view_.has_value();
        view_ = position.viewOfMover<View>();
        if (isStarted && !view_->fleet.empty() && rulesToTell(*view_) == rulesToTell(before) &&
            view_->enemy.shotCount() == before.enemy.shotCount() + std::ssize(unanswered_) &&
            (unanswered_.empty() ||
             std::ranges::equal(view_->enemy.lastShots(), unanswered_, {}, &Shot::target)))
            return shoot();
        unanswered_.clear();
        fired_ = Grid<Stage>(view_->rules.sea);
        awaited_ = Awaited::Ok;
        return {newCommand(rulesToTell(*view_))};
    }

    Result<Step> readLine(std::string_view line) override {
        if (awaited_ == Awaited::Ok && equalsIgnoringCase(line, "ok")) {
            awaited_ = Awaited::Fleet;
            return Step{"place\n"};
        }
        if (awaited_ == Awaited::Fleet && !startsWithIgnoringCase(line, "error"))
            return takeFleet(line);
        const auto cells = words(line);
        const auto salvo = parseSalvo(view_->rules.sea, join({cells.begin(), cells.end()}, "+"));
        if (awaited_ != Awaited::Shot || !salvo || std::ssize(*salvo) != view_->salvoSize)
            return phrase("Engines", "It answered \"%1\".").with(excerpt(line));
        unanswered_ = *salvo;
        if (const Mark mark = view_->enemy.marks()[salvo->front()];
            mark != Mark::Unknown && mark != Mark::Land &&
            fired_[salvo->front()] == Stage::NotFired)
            return shoot();
        awaited_ = Awaited::Nothing;
        return Step{{}, formatSalvo(*salvo)};
    }

    void restart() override { *this = {}; }
    std::string quitCommand() const override { return "quit\n"; }

private:
    enum class Awaited : std::uint8_t { Nothing, Ok, Fleet, Shot };
    enum class Stage : std::uint8_t { NotFired, Fired };

    Step takeFleet(std::string_view line) {
        if (!view_->fleet.empty())
            return {shotsSoFar() + shoot().send};
        awaited_ = Awaited::Nothing;
        const auto ships = words(line);
        return {{}, join({ships.begin(), ships.end()}, ",")};
    }

    Step shoot() {
        awaited_ = Awaited::Shot;
        std::string text;
        for (const Cell target : std::exchange(unanswered_, {}))
            text += answer(target) + '\n';
        return {text + (view_->rules.firesSalvos
                            ? "shoot " + std::to_string(view_->salvoSize) + '\n'
                            : "shoot\n")};
    }

    std::string shotsSoFar() {
        std::string text;
        for (const Cell cell : view_->rules.sea.cells())
            if (view_->rules.firesSalvos && view_->enemy.marks()[cell] != Mark::Unknown &&
                view_->enemy.marks()[cell] != Mark::Land)
                text += "fired " + formatCell(cell) + '\n' + answer(cell) + '\n';
        return text;
    }

    /// Counts the cell as fired at.
    std::string answer(Cell target) {
        fired_[target] = Stage::Fired;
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
    Salvo unanswered_;
};

} // namespace

std::unique_ptr<EngineClient> createEngineClient() {
    return std::make_unique<Client>();
}

} // namespace quadrille::naval
