#pragma once

#include "core/exercises/lesson.h"

namespace quadrille::pente {

std::vector<Lesson> lessons();

} // namespace quadrille::pente
