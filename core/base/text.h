#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace quadrille {

/// Words for a person, put into a language only when they are shown. The command line prints the
/// English; the window looks each phrase up in its translations.
class Text {
public:
    /// `count` is -1 for a phrase that has no plural forms.
    using Translator =
        std::function<std::string(const char* context, const char* english, int count)>;

    Text() = default;
    /// A name, a number or a move: the same in every language.
    static Text verbatim(std::string_view words);

    /// Fills the next of the placeholders %1 to %9.
    Text with(Text argument) const;
    Text with(std::string_view words) const { return with(verbatim(words)); }
    Text with(long long number) const { return with(std::to_string(number)); }

    std::string english() const;
    std::string render(const Translator& translate) const;

    friend bool operator==(const Text&, const Text&) = default;

private:
    friend Text phrase(const char* context, const char* english, std::nullptr_t, long long count);

    /// Empty for verbatim words.
    std::string_view context_;
    std::string pattern_;
    int count_ = -1;
    std::vector<Text> arguments_;
};

/// A translatable phrase. Pass two literals: scripts/translate collects them. With a count, as in
/// Qt's `translate`, the phrase has plural forms: "%n shot(s)".
Text phrase(const char* context, const char* english, std::nullptr_t /*unused*/ = nullptr,
            long long count = -1);

} // namespace quadrille
