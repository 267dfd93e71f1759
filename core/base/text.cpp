#include "core/base/text.h"

namespace quadrille {

Text phrase(const char* context, const char* english, std::nullptr_t /*unused*/, long long count) {
    Text text = Text::verbatim(english);
    text.context_ = context;
    text.count_ = static_cast<int>(count);
    return text;
}

Text Text::verbatim(std::string_view words) {
    Text text;
    text.pattern_ = words;
    return text;
}

Text Text::with(Text argument) const {
    Text filled = *this;
    filled.arguments_.push_back(std::move(argument));
    return filled;
}

std::string Text::english() const {
    return render([](const char* /*context*/, const char* english, int count) {
        std::string text = english;
        for (const auto& [mark, words] :
             {std::pair<std::string_view, std::string>{"%n", std::to_string(count)},
              {"(s)", count == 1 ? "" : "s"}})
            if (const std::size_t at = text.find(mark); count >= 0 && at != std::string::npos)
                text.replace(at, mark.size(), words);
        return text;
    });
}

std::string Text::render(const Translator& translate) const {
    if (context_.empty())
        return pattern_;
    const std::string pattern = translate(std::string(context_).c_str(), pattern_.c_str(), count_);
    std::string rendered;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const auto argument = static_cast<std::size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && argument < arguments_.size()) {
            rendered += arguments_[argument].render(translate);
            ++i;
        } else {
            rendered += pattern[i];
        }
    }
    return rendered;
}

} // namespace quadrille
