#include "core/lines/engine/search_parameters.h"

namespace quadrille::lines::engine {

const SearchParameters& SearchParameters::standardFor(const Rules& rules) {
    static constexpr SearchParameters withCaptures{};
    static constexpr SearchParameters withoutCaptures{};
    return rules.hasCaptures() ? withCaptures : withoutCaptures;
}

} // namespace quadrille::lines::engine
