#include "core/naval/admiral/policy.h"

#include "core/base/strings.h"

#include <cmath>
#include <numeric>

namespace quadrille::embedded {
std::string_view admiralPolicy();
}

namespace quadrille::naval {
namespace {

constexpr std::string_view signature = "Quadrille Admiral 1";
constexpr float scale = 1000;

template <class Self, class Visit>
void forEachRow(Self& policy, Visit visit) {
    for (auto& row : policy.aim)
        visit(std::span(row));
    for (auto& row : policy.preferences)
        visit(std::span(row));
}

} // namespace

std::vector<double> Policy::chancesOf(const Targets& targets, double inverseTemperature) const {
    std::vector<double> chances(targets.features.size());
    std::ranges::transform(targets.features, chances.begin(), [&](const Features& features) {
        return inverseTemperature * std::inner_product(features.begin(), features.end(),
                                                       aim.at(targets.situation).begin(), 0.0F);
    });
    const double best = std::ranges::max(chances);
    double total = 0;
    for (double& chance : chances)
        total += chance = std::exp(chance - best);
    for (double& chance : chances)
        chance /= total;
    return chances;
}

std::string Policy::format() const {
    std::string text(signature);
    forEachRow(*this, [&](auto row) {
        for (const float& weight : row)
            text +=
                (&weight == row.data() ? '\n' : ' ') + std::to_string(std::lround(weight * scale));
    });
    return text + '\n';
}

Result<Policy> Policy::parse(std::string_view text) {
    const auto fields = words(text.substr(std::min(text.size(), signature.size())));
    const bool isWhole = text.starts_with(signature) &&
                         fields.size() == situationCount * featureCount + 2 * preferenceCount &&
                         std::ranges::all_of(fields, [](std::string_view field) {
                             return parseNumber(field).has_value();
                         });
    if (!isWhole)
        return Text::verbatim("This is not a whole Admiral's policy of format 1.");
    Policy policy;
    auto field = fields.begin();
    forEachRow(policy, [&](auto row) {
        for (float& weight : row)
            weight = static_cast<float>(*parseNumber(*field++)) / scale;
    });
    return policy;
}

const Policy& Policy::standard() {
    static const Policy policy = *parse(embedded::admiralPolicy());
    return policy;
}

std::size_t drawFrom(std::span<const double> chances, Random& random) {
    double left = random.fraction() * std::accumulate(chances.begin(), chances.end(), 0.0);
    for (std::size_t index = 0; index < chances.size(); ++index) {
        left -= chances[index];
        if (left < 0)
            return index;
    }
    return chances.size() - 1;
}

} // namespace quadrille::naval
