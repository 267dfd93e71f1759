#include "core/base/options.h"

#include "core/base/strings.h"

#include <algorithm>

namespace quadrille {

Option rulesOption(std::vector<Choice> ruleSets) {
    return {rulesKey, phrase("Options", "Rules"), std::move(ruleSets)};
}

Result<const Choice*> findChoice(std::span<const Choice> choices, std::string_view id) {
    std::vector<std::string> ids;
    for (const Choice& choice : choices) {
        if (choice.id == id)
            return &choice;
        ids.push_back(choice.id);
    }
    return phrase("Options", "\"%1\" is not one of: %2.").with(excerpt(id)).with(join(ids, ", "));
}

Result<OptionValues> completeOptions(std::span<const Option> options, OptionValues values) {
    for (const auto& [key, value] : values) {
        const auto option = std::ranges::find(options, key, &Option::key);
        if (option == options.end())
            return phrase("Options", "This game has no option \"%1\".").with(excerpt(key));
        if (const auto choice = findChoice(option->choices, value); !choice)
            return choice.error();
    }
    for (const Option& option : options)
        values.try_emplace(option.key, option.choices.front().id);
    return values;
}

} // namespace quadrille
