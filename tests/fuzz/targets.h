#pragma once

#include <map>
#include <string>
#include <string_view>

namespace quadrille::test {

/// Each takes any bytes at all, and aborts if the product breaks a promise over them.
const std::map<std::string, void (*)(std::string_view)>& fuzzTargets();

} // namespace quadrille::test
