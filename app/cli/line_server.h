#pragma once

#include "app/cli/command.h"
#include "core/base/strings.h"

#include <iostream>

namespace quadrille::cli {

/// An engine's answer to one line. An empty one is not printed.
using Reply = Result<std::string>;

/// Passes each line's first word and the rest to `handle`, until `quitWord` or the end of the
/// input.
template <class Obey>
ExitStatus serveLines(const Console& console, std::string_view quitWord, std::string_view errorWord,
                      Obey handle) {
    for (std::string line; std::getline(console.in, line);) {
        const auto [command, argument] = splitOnce(trimmed(line), ' ');
        if (command.empty())
            continue;
        if (lowerCase(command) == quitWord)
            break;
        const Reply reply = handle(command, argument);
        if (!reply)
            console.out << errorWord << ' ' << reply.error().english() << '\n';
        else if (!reply->empty())
            console.out << *reply << '\n';
        console.out.flush();
    }
    return ExitStatus::Success;
}

} // namespace quadrille::cli
