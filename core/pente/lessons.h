#pragma once

#include "core/lines/training/exercise.h"

namespace quadrille::pente {

std::vector<lines::Exercise> lessons();

} // namespace quadrille::pente
