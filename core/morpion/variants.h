#pragma once

#include "core/game/foreign_format.h"
#include "core/morpion/rules.h"

namespace quadrille::morpion {

struct Variant {
    Choice choice;
    Rules rules;
    /// What other programs call it. None records the small grids.
    std::vector<std::string> names = {};
};

const std::vector<Variant>& variants();
const Variant& variantOf(const OptionValues& options);

} // namespace quadrille::morpion
