#pragma once

#include "core/base/random.h"
#include "core/naval/chart.h"

// The shooters of Delrot (1999) and Nébaff (2003). Each is a stack of layers, and each layer
// narrows the cells worth firing at. The shot is drawn from those that are left.

namespace quadrille::naval {

using Layer = std::vector<Cell> (*)(const Chart& chart, const std::vector<Cell>& targets);

struct Shooter {
    /// Applied to every shot.
    std::vector<Layer> always;
    /// Applied only while there is no hit to follow up.
    std::vector<Layer> hunting;

    /// Each shot of a salvo is aimed as if those before it had missed.
    Salvo aim(Chart chart, int shots, Random& random) const;
};

Shooter deckhand();
Shooter sailor();
Shooter bosun();
Shooter captain();

Shooter tourist();
Shooter rover();
Shooter seaWolf();

} // namespace quadrille::naval
