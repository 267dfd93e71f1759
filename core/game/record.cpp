#include "core/game/record.h"

#include "core/base/strings.h"

#include <algorithm>
#include <ranges>

namespace quadrille {
namespace {

std::string shortened(std::string name) {
    // Thirty letters of any alphabet, in UTF-8.
    name.resize(firstBytes(name, 120).size());
    return name;
}

} // namespace

PlayerInfo PlayerInfo::human(std::string name, std::string profile) {
    return {Kind::Human, shortened(std::move(name)), std::move(profile)};
}

PlayerInfo PlayerInfo::remote(std::string name) {
    return {Kind::Remote, shortened(std::move(name))};
}

PlayerInfo PlayerInfo::engine(std::string name) {
    return {Kind::Engine, shortened(std::move(name))};
}

std::optional<Seat> loneHuman(const PerSeat<PlayerInfo>& players) {
    if (players.first.isHuman() == players.second.isHuman())
        return std::nullopt;
    return players.first.isHuman() ? Seat::First : Seat::Second;
}

std::string Record::tag(std::string_view name) const {
    const auto found = std::ranges::find_if(
        tags, [&](const Tag& tag) { return equalsIgnoringCase(tag.name, name); });
    return found == tags.end() ? std::string() : found->value;
}

bool Record::isAnalysis() const {
    return !tag(annotatorTag).empty();
}

void Record::setAnalysis(bool isAnalysis) {
    if (isAnalysis != this->isAnalysis())
        setTag(annotatorTag, isAnalysis ? "Quadrille" : "");
}

void Record::setTag(const std::string& name, const std::string& value) {
    std::erase_if(tags, [&](const Tag& tag) { return equalsIgnoringCase(tag.name, name); });
    if (!value.empty())
        tags.push_back({name, value});
}

std::optional<int> Record::ratingOf(Seat seat) const {
    const int rating =
        parseNumber<short>(tag(ratingTag(tree.position().colourOf(seat)))).value_or(0);
    return rating > 0 ? std::optional(rating) : std::nullopt;
}

std::string Record::exportedName(Seat seat) const {
    return (players[seat].isLevel() ? "Quadrille " : "") + players[seat].name;
}

int Record::humanCount() const {
    return (players.first.isHuman() ? 1 : 0) + (players.second.isHuman() ? 1 : 0);
}

bool Record::mayReveal(Seat seat) const {
    return players[seat].isHuman() || humanCount() == 0 || tree.isOver();
}

std::optional<NodeId> Record::lastHumanNode() const {
    for (const NodeId node : std::views::reverse(tree.playedLine()))
        if (humanCount() == 0 || players[tree.node(node).seat].isHuman())
            return node;
    return std::nullopt;
}

} // namespace quadrille
