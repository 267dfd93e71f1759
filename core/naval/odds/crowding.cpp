#include "core/naval/odds/crowding.h"

#include <cmath>

namespace quadrille::naval {
namespace {

/// Stands in for a chance of zero, so that logarithms and ratios stay finite.
constexpr float hardlyEver = 1e-7F;

} // namespace

Crowding::Crowding(const Evidence& evidence)
    : evidence_(evidence), onCell_(evidence.berths.rules().sea.area()),
      onLink_(4 * onCell_.size()) {
    for (int length = 1; length <= longestShip; ++length)
        addShips(length);
    for (int length = 1; length <= longestShip; ++length) {
        ByLength<float> harmony{};
        room_[length].reserve(evidence.unhit[length].size());
        for (const int berth : evidence.unhit[length]) {
            const ByLength<float> room = room_[length].emplace_back(roomFor(berth));
            for (std::size_t other = 0; other < room.size(); ++other)
                harmony[other] += evidence.weights[berth] * room[other];
        }
        for (int other = 1; other <= length && totalWeight_[length] > 0; ++other)
            logHarmony_[length][other] = std::log(harmony[other] / totalWeight_[length]);
    }
}

void Crowding::addShips(int length) {
    for (const int berth : evidence_.unhit[length])
        totalWeight_[length] += evidence_.weights[berth];
    for (const int berth : evidence_.unhit[length])
        addShip(berth, evidence_.weights[berth] / totalWeight_[length], length);
}

void Crowding::addShip(int index, double chance, int lane) {
    const Berth& berth = evidence_.berths[index];
    const int axis = berth.ship.axis();
    for (const int cell : berth.cells) {
        onCell_[cell][lane] += static_cast<float>(chance);
        if (cell != berth.cells.back())
            onLink_[4 * cell + axis][lane] += static_cast<float>(chance);
    }
}

// A ship meets the claimed cells in one stretch, which has one more cell than it has links. So
// cells less links counts each intruder once.
ByLength<float> Crowding::roomFor(int berth) const {
    ByLength<float> room{};
    room.fill(1);
    for (const int cell : evidence_.berths[berth].claimed)
        for (std::size_t length = 0; length < room.size(); ++length)
            room[length] -= onCell_[cell][length];
    for (const int link : evidence_.berths[berth].claimedLinks)
        for (std::size_t length = 0; length < room.size(); ++length)
            room[length] += onLink_[link][length];
    for (float& chance : room)
        chance = std::max(chance, hardlyEver);
    return room;
}

double Crowding::logWeightOf(const ByLength<int>& ships) const {
    double logWeight = 0;
    for (int length = 1; length <= longestShip; ++length) {
        if (ships[length] == 0)
            continue;
        logWeight += ships[length] * std::log(std::max(totalWeight_[length], 1e-30));
        logWeight += ships[length] * (ships[length] - 1) / 2.0 * logHarmony_[length][length];
        for (int shorter = 1; shorter < length; ++shorter)
            logWeight += ships[length] * ships[shorter] * logHarmony_[length][shorter];
    }
    return logWeight;
}

void Crowding::spread(const ByLength<double>& ships, std::vector<double>& byBerth) {
    // No ship has length 0, which leaves that lane to the wounded ones.
    constexpr int wounded = 0;
    for (int berth = 0; berth < std::ssize(byBerth); ++berth)
        if (byBerth[berth] > 0)
            addShip(berth, byBerth[berth], wounded);
    for (int length = 1; length <= longestShip; ++length) {
        const std::vector<int>& berths = evidence_.unhit[length];
        std::vector<double> shares(berths.size());
        double total = 0;
        for (std::size_t i = 0; i < berths.size(); ++i) {
            double share = evidence_.weights[berths[i]];
            if (!evidence_.hits.empty())
                share *= roomFor(berths[i])[wounded];
            for (int other = 1; other <= longestShip; ++other)
                for (auto rivals = static_cast<int>(ships[other] + (other == length ? -0.5 : 0.5));
                     rivals > 0; --rivals)
                    share *= room_[length][i][other];
            total += shares[i] = share;
        }
        for (std::size_t i = 0; i < berths.size() && total > 0; ++i)
            byBerth[berths[i]] += ships[length] * shares[i] / total;
    }
}

} // namespace quadrille::naval
