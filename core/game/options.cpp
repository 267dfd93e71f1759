#include "core/game/options.h"

#include "core/base/strings.h"

#include <algorithm>

namespace quadrille {

bool Option::appliesUnder(const std::string& rules) const {
    return onlyUnder.empty() || std::ranges::count(onlyUnder, rules) > 0;
}

bool Option::appliesWith(const OptionValues& values) const {
    return (onlyUnder.empty() || appliesUnder(values.at(rulesKey))) &&
           (onlyWithout.empty() || values.at(onlyWithout) != "yes");
}

Result<std::string> Option::check(std::string_view value) const {
    if (kind == Kind::Choice || kind == Kind::Switch) {
        const std::vector<Choice> answers{{"yes", {}, {}}, {"no", {}, {}}};
        const auto choice = findChoice(kind == Kind::Choice ? choices : answers, value);
        return choice ? Result<std::string>((*choice)->id) : choice.error();
    }
    const std::vector<int> numbers = parseNumbers(value);
    if (numbers.back() >= min && numbers.front() <= max &&
        (kind == Kind::Numbers || numbers.size() == 1))
        return formatNumbers(numbers);
    if (kind == Kind::Numbers && value.empty())
        return phrase("Options", "%1: at least one is needed.").with(label);
    const Text reason =
        kind == Kind::Number
            ? phrase("Options", "%1: a number from %2 to %3 is needed.")
            : phrase("Options", "%1: one or more numbers from %2 to %3 are needed.");
    return reason.with(label).with(min).with(max);
}

Option rulesOption(std::vector<Choice> ruleSets) {
    return {rulesKey, phrase("Options", "Rules"), Option::Kind::Choice, ruleSets.front().id,
            std::move(ruleSets)};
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
    for (auto& [key, value] : values) {
        const auto option = std::ranges::find(options, key, &Option::key);
        if (option == options.end())
            return phrase("Options", "This game has no option \"%1\".").with(excerpt(key));
        const auto tidy = option->check(value);
        if (!tidy)
            return tidy.error();
        value = *tidy;
    }
    for (const Option& option : options)
        values.try_emplace(option.key, option.defaultValue);
    return values;
}

std::vector<int> parseNumbers(std::string_view value) {
    std::vector<int> numbers;
    for (const std::string_view field : split(value, ','))
        numbers.push_back(parseNumber(field).value_or(0));
    std::ranges::sort(numbers, std::greater{});
    return numbers;
}

std::string formatNumbers(const std::vector<int>& numbers, std::string_view separator) {
    std::vector<std::string> fields(numbers.size());
    std::ranges::transform(numbers, fields.begin(),
                           [](int number) { return std::to_string(number); });
    return join(fields, separator);
}

} // namespace quadrille
