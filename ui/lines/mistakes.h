#pragma once

#include "ui/challenges/curriculum.h"

// The mistakes of reviewed games of Pente and five in a row, to be tried again.

namespace quadrille::ui {

/// As a GameModule wants it.
std::function<Page*()> keepMistakes(const GameModule& module, const Record& record,
                                    const Review& review, Profiles& profiles);
/// It sets those that are due. The module must outlive it.
Challenge mistakesChallenge(const GameModule& module, Artwork picture);

} // namespace quadrille::ui
