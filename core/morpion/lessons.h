#pragma once

#include "core/exercises/lesson.h"

namespace quadrille::morpion {

std::vector<Lesson> lessons();

} // namespace quadrille::morpion
