#pragma once

#include "app/train/lines/model.h"

#include <iosfwd>

namespace quadrille::train {

/// Trains the model on all but one game in fifty, and reports its loss on those after each epoch.
void fit(Model& model, std::vector<LoggedGame> games, int epochs, Random& random,
         std::ostream& log);

} // namespace quadrille::train
