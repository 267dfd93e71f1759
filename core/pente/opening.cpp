#include "core/pente/opening.h"

#include "core/base/random.h"
#include "core/lines/engine/search.h"

namespace quadrille::pente {
namespace {

constexpr std::size_t stonesAtSwap2Offer = 3;

bool hasChoice(const Rules& rules) {
    return rules.opening == Opening::DPente || rules.opening == Opening::Swap2;
}

} // namespace

Task taskOf(const State& state) {
    if (!hasChoice(state.rules) || state.openersColour)
        return Task::Play;
    if (state.moves.size() == stonesAtNextChoice(state))
        return Task::Choose;
    return state.rules.opening == Opening::Swap2 && state.moves.size() == stonesAtSwap2Offer
               ? Task::ChooseOrAdd
               : Task::Arrange;
}

std::size_t stonesAtNextChoice(const State& state) {
    if (state.rules.opening == Opening::DPente)
        return 4;
    return state.moves.size() < stonesAtSwap2Offer ? stonesAtSwap2Offer : 5;
}

Side seatToMove(const State& state) {
    if (taskOf(state) == Task::Play)
        return colourOf(state, Side::First) == state.toMove ? Side::First : Side::Second;
    const std::size_t openersStones = state.rules.opening == Opening::DPente ? 4 : 3;
    return state.moves.size() >= openersStones && state.moves.size() < 5 ? Side::Second
                                                                         : Side::First;
}

std::optional<Side> colourOf(const State& state, Side seat) {
    if (taskOf(state) != Task::Play)
        return std::nullopt;
    return state.openersColour == Side::Second ? opponent(seat) : seat;
}

Outcome bySeat(const State& state, Outcome outcome) {
    const auto victor = winner(outcome);
    return victor && state.openersColour == Side::Second ? winFor(opponent(*victor)) : outcome;
}

Result<State> makeMove(const State& state, const Move& move) {
    const Task task = taskOf(state);
    const auto* point = std::get_if<Cell>(&move);
    if (point == nullptr && task != Task::Choose && task != Task::ChooseOrAdd)
        return phrase("Pente", "There is no colour to choose now.");
    Result<State> next = point ? play(state, *point) : state;
    if (next && (point == nullptr || task == Task::Choose)) {
        const Side colour = point ? state.toMove : std::get<Side>(move);
        next->openersColour = seatToMove(state) == Side::First ? colour : opponent(colour);
    }
    return next;
}

Move openingMove(const State& state, std::int64_t nodes, const MoveRequest& request) {
    engine::Limits limits{.nodes = nodes, .stop = request.stop};
    if (request.budget.time)
        limits.deadline = engine::Clock::now() + *request.budget.time * 3 / 4;
    if (taskOf(state) != Task::Arrange)
        return engine::search(state, {limits}).score >= 0 ? state.toMove : opponent(state.toMove);

    Random random(request.seed);
    std::vector<Cell> points = movesNearStones(state, 3);
    random.shuffle(points);
    points.resize(std::min<std::size_t>(points.size(), 12));
    limits.nodes = 1 + nodes / 4;
    std::vector<std::pair<int, Cell>> byTilt;
    byTilt.reserve(points.size());
    for (const Cell point : points)
        byTilt.emplace_back(std::abs(engine::search(*play(state, point), {limits}).score), point);
    return std::ranges::min(byTilt).second;
}

} // namespace quadrille::pente
