#include "core/game/record.h"

#include <algorithm>

namespace quadrille {
namespace {

std::string shortened(std::string name) {
    // Thirty letters of any alphabet, in UTF-8.
    constexpr std::size_t maxBytes = 120;
    const auto splitsALetter = [&](std::size_t length) { return (name[length] & 0xC0) == 0x80; };
    std::size_t length = std::min(name.size(), maxBytes);
    while (length > 0 && splitsALetter(length))
        --length;
    name.resize(length);
    return name;
}

} // namespace

PlayerInfo PlayerInfo::human(std::string name) {
    return {Kind::Human, shortened(std::move(name))};
}

PlayerInfo PlayerInfo::remote(std::string name) {
    return {Kind::Remote, shortened(std::move(name))};
}

std::optional<Side> loneHuman(const PerSide<PlayerInfo>& players) {
    if (players.first.isHuman() == players.second.isHuman())
        return std::nullopt;
    return players.first.isHuman() ? Side::First : Side::Second;
}

} // namespace quadrille
