#pragma once

#include "core/game/options.h"
#include "core/pente/rules.h"

namespace quadrille::pente {

struct Variant {
    Choice choice;
    Rules rules;
    /// What pente.org calls it in a PGN, and the number of its SGF, or 0.
    std::string siteName;
    int siteNumber = 0;
};

/// The default first.
const std::vector<Variant>& variants();
const Variant& variantOf(const OptionValues& options);

std::vector<Option> options();

} // namespace quadrille::pente
