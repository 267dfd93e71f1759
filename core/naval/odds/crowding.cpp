#include "core/naval/odds/crowding.h"

#include <cmath>

namespace quadrille::naval {
namespace {

/// Stands in for a chance of zero, so that logarithms and ratios stay finite.
constexpr float minChance = 1e-7F;

} // namespace

Crowding::Crowding(const Evidence& evidence)
    : evidence_(evidence), onCell_(evidence.placements.rules().sea.area()),
      onLink_(4 * onCell_.size()) {
    for (int length = 1; length <= longestShip; ++length)
        addShips(length);
    for (int length = 1; length <= longestShip; ++length) {
        ByLength<float> compatibility{};
        room_[length].reserve(evidence.unhit[length].size());
        for (const int placement : evidence.unhit[length]) {
            const ByLength<float> room = room_[length].emplace_back(roomFor(placement));
            for (std::size_t other = 0; other < room.size(); ++other)
                compatibility[other] += evidence.weights[placement] * room[other];
        }
        for (int other = 1; other <= length && totalWeight_[length] > 0; ++other)
            logCompatibility_[length][other] =
                std::log(compatibility[other] / totalWeight_[length]);
    }
}

void Crowding::addShips(int length) {
    for (const int placement : evidence_.unhit[length])
        totalWeight_[length] += evidence_.weights[placement];
    for (const int placement : evidence_.unhit[length])
        addShip(placement, evidence_.weights[placement] / totalWeight_[length], length);
}

void Crowding::addShip(int index, double chance, int lane) {
    const Placement& placement = evidence_.placements[index];
    const int axis = placement.ship.axis();
    for (const int cell : placement.cells) {
        onCell_[cell][lane] += static_cast<float>(chance);
        if (cell != placement.cells.back())
            onLink_[4 * cell + axis][lane] += static_cast<float>(chance);
    }
}

// A ship meets the claimed cells in one stretch, which has one more cell than it has links. So
// cells less links counts each intruder once.
ByLength<float> Crowding::roomFor(int placement) const {
    ByLength<float> room{};
    room.fill(1);
    for (const int cell : evidence_.placements[placement].claimed)
        for (std::size_t length = 0; length < room.size(); ++length)
            room[length] -= onCell_[cell][length];
    for (const int link : evidence_.placements[placement].claimedLinks)
        for (std::size_t length = 0; length < room.size(); ++length)
            room[length] += onLink_[link][length];
    for (float& chance : room)
        chance = std::max(chance, minChance);
    return room;
}

double Crowding::logWeightOf(const ByLength<int>& ships) const {
    double logWeight = 0;
    for (int length = 1; length <= longestShip; ++length) {
        if (ships[length] == 0)
            continue;
        logWeight += ships[length] * std::log(std::max(totalWeight_[length], 1e-30));
        logWeight += ships[length] * (ships[length] - 1) / 2.0 * logCompatibility_[length][length];
        for (int shorter = 1; shorter < length; ++shorter)
            logWeight += ships[length] * ships[shorter] * logCompatibility_[length][shorter];
    }
    return logWeight;
}

void Crowding::spread(const ByLength<double>& ships, std::vector<double>& byPlacement) {
    // No ship has length 0, which leaves that lane to the wounded ones.
    constexpr int wounded = 0;
    for (int placement = 0; placement < std::ssize(byPlacement); ++placement)
        if (byPlacement[placement] > 0)
            addShip(placement, byPlacement[placement], wounded);
    for (int length = 1; length <= longestShip; ++length) {
        const std::vector<int>& placements = evidence_.unhit[length];
        std::vector<double> shares(placements.size());
        double total = 0;
        for (std::size_t i = 0; i < placements.size(); ++i) {
            double share = evidence_.weights[placements[i]];
            if (!evidence_.hits.empty())
                share *= roomFor(placements[i])[wounded];
            for (int other = 1; other <= longestShip; ++other)
                for (auto rivals = static_cast<int>(ships[other] + (other == length ? -0.5 : 0.5));
                     rivals > 0; --rivals)
                    share *= room_[length][i][other];
            total += shares[i] = share;
        }
        for (std::size_t i = 0; i < placements.size() && total > 0; ++i)
            byPlacement[placements[i]] += ships[length] * shares[i] / total;
    }
}

} // namespace quadrille::naval
