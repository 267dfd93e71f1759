#pragma once

#include "core/formats/move_words.h"
#include "core/formats/numbered_line.h"

#include <algorithm>
#include <string_view>

namespace quadrille {

/// A place in a text, with the number of its line. LF, CRLF and CR each end a line.
class TextCursor {
public:
    explicit TextCursor(std::string_view text) : rest_(text) { measureLine(); }

    bool atEnd() const { return rest_.empty(); }
    int line() const { return line_; }
    std::string_view rest() const { return rest_; }
    /// Without the line's end.
    std::string_view restOfLine() const { return rest_.substr(0, leftInLine_); }

    /// Gives '\n' for any end of a line. Not at the end of the text.
    char take() {
        if (leftInLine_ == 0) {
            takeLine();
            return '\n';
        }
        const char sign = rest_.front();
        skip(1);
        return sign;
    }

    /// Within the line.
    void skip(std::size_t count) {
        rest_.remove_prefix(count);
        leftInLine_ -= count;
    }

    /// Gives the rest of the line, trimmed, and moves to the start of the next.
    std::string_view takeLine() {
        const std::string_view taken = restOfLine();
        rest_.remove_prefix(leftInLine_);
        if (!atEnd()) {
            rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : 1);
            ++line_;
        }
        measureLine();
        return trimmed(taken);
    }

    /// The next line that is not blank, without e-mail's quotes. Empty at the end of the text.
    NumberedLine takeFilledLine() {
        NumberedLine taken;
        while (taken.text.empty() && !atEnd()) {
            taken.number = line_;
            taken.text = trimmed(unquoted(withPlainSpaces(takeLine())));
        }
        return taken;
    }

private:
    void measureLine() {
        const auto endsLine = [](char sign) { return sign == '\n' || sign == '\r'; };
        leftInLine_ =
            static_cast<std::size_t>(std::ranges::find_if(rest_, endsLine) - rest_.begin());
    }

    std::string_view rest_;
    std::size_t leftInLine_ = 0;
    int line_ = 1;
};

} // namespace quadrille
