#pragma once

#include "core/people/profile.h"
#include "ui/theme/painting.h"

// The portraits among which a person chooses.

namespace quadrille::ui {

inline constexpr int faceCount = 12;

/// It takes any number that is not negative, as `Profile::portrait` is.
Artwork faceOf(int portrait);
/// A blank figure for the person without a name.
Artwork faceOf(const Profile& profile);

} // namespace quadrille::ui
