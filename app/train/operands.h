#pragma once

#include <string>
#include <vector>

namespace quadrille::train {

/// A command's operands: names of files, players or rules, and whole numbers above zero.
struct Operands {
    std::vector<std::string> names;
    std::vector<int> numbers;
};

} // namespace quadrille::train
