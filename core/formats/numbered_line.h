#pragma once

#include "core/base/strings.h"
#include "core/base/text.h"

#include <span>

namespace quadrille {

/// Names the line of a file where something is wrong. A binary file gives the number 0.
inline Text atLine(int number, const Text& reason) {
    return number == 0 ? reason : phrase("Record", "Line %1: %2").with(number).with(reason);
}

inline Text notUnderstood(std::string_view text) {
    return phrase("Record", "\"%1\" is not understood.").with(excerpt(text));
}

struct NumberedLine {
    int number = 0;
    std::string text;

    bool is(std::string_view keyword) const { return equalsIgnoringCase(text, keyword); }
    Text error(const Text& reason) const { return atLine(number, reason); }
    Text notUnderstood() const { return error(quadrille::notUnderstood(text)); }
};

using NumberedLines = std::span<const NumberedLine>;

} // namespace quadrille
