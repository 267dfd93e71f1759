#pragma once

#include "core/base/result.h"

#include <functional>
#include <iosfwd>
#include <map>

namespace quadrille::lines::gomocup {

/// An empty one is not printed.
using Reply = Result<std::string>;
/// By their names in capitals. Each takes the rest of its line.
using Commands = std::map<std::string, std::function<Reply(std::string_view)>>;

inline Text notStarted() {
    return Text::verbatim("send START first");
}

/// It knows `ABOUT` itself, and returns after `END` or at the end of the input.
void answerCommands(std::istream& in, std::ostream& out, Commands commands);

} // namespace quadrille::lines::gomocup
