#pragma once

#include "core/exercises/lesson.h"

namespace quadrille::naval {

std::vector<Lesson> lessons();

} // namespace quadrille::naval
