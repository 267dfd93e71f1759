#include "core/naval/admiral/doctrine.h"

#include "core/base/strings.h"

#include <cmath>
#include <numeric>

namespace quadrille::embedded {
std::string_view admiralDoctrine();
}

namespace quadrille::naval {
namespace {

constexpr std::string_view signature = "Quadrille Admiral 1";
constexpr float scale = 1000;

template <class Self, class Visit>
void forEachRow(Self& doctrine, Visit visit) {
    for (auto& row : doctrine.aim)
        visit(std::span(row));
    for (auto& row : doctrine.tastes)
        visit(std::span(row));
}

} // namespace

std::vector<double> Doctrine::chancesOf(const Targets& targets, double sharpness) const {
    std::vector<double> chances(targets.traits.size());
    std::ranges::transform(targets.traits, chances.begin(), [&](const Traits& traits) {
        return sharpness * std::inner_product(traits.begin(), traits.end(),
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

std::string Doctrine::format() const {
    std::string text(signature);
    forEachRow(*this, [&](auto row) {
        for (const float& weight : row)
            text +=
                (&weight == row.data() ? '\n' : ' ') + std::to_string(std::lround(weight * scale));
    });
    return text + '\n';
}

Result<Doctrine> Doctrine::parse(std::string_view text) {
    const auto fields = words(text.substr(std::min(text.size(), signature.size())));
    const bool isWhole = text.starts_with(signature) &&
                         fields.size() == situationCount * traitCount + 2 * tasteCount &&
                         std::ranges::all_of(fields, [](std::string_view field) {
                             return parseNumber(field).has_value();
                         });
    if (!isWhole)
        return Text::verbatim("This is not a whole Admiral's doctrine of format 1.");
    Doctrine doctrine;
    auto field = fields.begin();
    forEachRow(doctrine, [&](auto row) {
        for (float& weight : row)
            weight = static_cast<float>(*parseNumber(*field++)) / scale;
    });
    return doctrine;
}

const Doctrine& Doctrine::standard() {
    static const Doctrine doctrine = *parse(embedded::admiralDoctrine());
    return doctrine;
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
