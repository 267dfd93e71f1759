#include "app/train/lines/player.h"

#include "core/base/per_copy.h"
#include "core/base/strings.h"
#include "core/storage/files.h"

namespace quadrille::train {
namespace {

using namespace lines::engine;

Result<Network> readNetwork(std::string_view path) {
    const auto bytes = readFile(QString::fromStdString(std::string(path)));
    auto network = bytes ? Network::parse(bytes->toStdString()) : bytes.error();
    if (!network)
        return Text::verbatim(std::string(path) + ": " + network.error().english());
    return network;
}

Status apply(std::string_view setting, Player& player) {
    const auto [name, number] = splitOnce(setting, '=');
    const auto assign = [&, value = parseNumber(number)](int& target, int lowest,
                                                         int highest) -> Status {
        if (!value || *value < lowest || *value > highest)
            return Text::verbatim(std::string(setting) + " needs a number from " +
                                  std::to_string(lowest) + " to " + std::to_string(highest) + ".");
        target = *value;
        return success;
    };
    if (name == "ms")
        return assign(player.milliseconds, 1, 60'000);
    if (name == "nodes")
        return assign(player.nodes, 1, 1'000'000'000);
    if (name == "threads")
        return assign(player.threads, 1, 64);
    for (const Tunable& tunable : tunables())
        if (name == tunable.name)
            return assign(player.parameters.*tunable.value, tunable.lowest, tunable.highest);
    return Text::verbatim("No parameter is called " + excerpt(name) + ".");
}

} // namespace

std::span<const Tunable> tunables() {
    using Search = SearchParameters;
    static constexpr auto all = std::to_array<Tunable>({
        {"leafFours", &Search::leafFours, 0, 12, 1},
        {"vcfMargin", &Search::vcfMargin, 0, 8000, 150},
        {"futilityMargin", &Search::futilityMargin, 0, 1000, 25},
        {"futilityBase", &Search::futilityBase, -200, 1000, 40},
        {"razorMargin", &Search::razorMargin, 0, 5000, 60},
        {"nullMoveReduction", &Search::nullMoveReduction, 8, 80, 5},
        {"nullMoveMargin", &Search::nullMoveMargin, 0, 8000, 40},
        {"threeReplyCost", &Search::threeReplyCost, 1, 12, 1.2},
        {"fourCost", &Search::fourCost, 1, 24, 2},
        {"threeCost", &Search::threeCost, 1, 16, 1.5},
        {"captureCost", &Search::captureCost, 1, 16, 1.5},
        {"reductionPerNat", &Search::reductionPerNat, 0, 80, 4},
        {"reductionPerDoubling", &Search::reductionPerDoubling, 0, 80, 4},
        {"reductionPerDeficit", &Search::reductionPerDeficit, 0, 80, 5},
        {"cutNodeReduction", &Search::cutNodeReduction, 0, 24, 3},
        {"worseningReduction", &Search::worseningReduction, 0, 24, 3},
        {"pvReductionBonus", &Search::pvReductionBonus, 0, 40, 4},
        {"killerReductionBonus", &Search::killerReductionBonus, 0, 40, 4},
        {"moveCountBase", &Search::moveCountBase, 4, 100, 5},
        {"moveCountPerPly", &Search::moveCountPerPly, 0, 60, 3},
        {"priorityGapBase", &Search::priorityGapBase, 0, 60, 2.5},
        {"priorityGapPerPly", &Search::priorityGapPerPly, 0, 30, 1.2},
        {"historyWeight", &Search::historyWeight, 0, 128, 8},
        {"unknownNodeReduction", &Search::unknownNodeReduction, 0, 24, 4},
        {"singularExtension", &Search::singularExtension, 0, 8, 2},
        {"singularMargin", &Search::singularMargin, 0, 1000, 30},
        {"aspirationWindow", &Search::aspirationWindow, 10, 5000, 20},
    });
    return all;
}

Result<Player> Player::parse(std::string_view text, const lines::Rules& rules, int nodes) {
    Player player{nullptr, SearchParameters::standardFor(rules), nodes};
    const std::vector<std::string_view> fields = split(text, ',');
    if (fields.front() != "-") {
        auto network = readNetwork(fields.front());
        if (!network)
            return network.error();
        player.network = std::make_shared<Network>(std::move(*network));
    }
    for (const std::string_view setting : std::span(fields).subspan(1))
        if (const Status applied = apply(setting, player); !applied)
            return applied.error();
    return player;
}

std::string Player::formatParameters() const {
    std::vector<std::string> settings;
    for (const Tunable& tunable : tunables())
        settings.push_back(std::string(tunable.name) + '=' +
                           std::to_string(parameters.*tunable.value));
    return join(settings, ",");
}

SearchRequest Player::request() const {
    return {.limits = milliseconds > 0
                          ? SearchLimits{.deadline =
                                             Clock::now() + std::chrono::milliseconds(milliseconds)}
                          : SearchLimits{.nodes = nodes},
            .threads = threads,
            .network = network.get(),
            .parameters = &parameters};
}

Contender Player::contender() const {
    return AnyStrategy([player = *this, engine = PerCopy<Engine>()](
                           const Position& position, const MoveRequest& /*request*/) {
        const auto state = position.viewOfMover<lines::State>();
        return formatMove(state.rules, engine.get().search(state, player.request()).move());
    });
}

} // namespace quadrille::train
