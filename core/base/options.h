#pragma once

#include "core/base/result.h"

#include <map>
#include <span>
#include <string>
#include <vector>

namespace quadrille {

/// One thing to choose from a list: a rule set or a level. Files and scripts know it by its id.
struct Choice {
    std::string id;
    Text name;
    Text description;
};

/// An option of a game, declared once. The settings form, the stored settings, the command line and
/// the record's header all follow from it.
struct Option {
    std::string key;
    Text label;
    /// The first is the default.
    std::vector<Choice> choices;
};

using OptionValues = std::map<std::string, std::string, std::less<>>;

/// Every game has this option.
inline constexpr const char* rulesKey = "rules";
Option rulesOption(std::vector<Choice> ruleSets);

Result<const Choice*> findChoice(std::span<const Choice> choices, std::string_view id);

/// Checks the given values and adds the defaults of the others.
Result<OptionValues> completeOptions(std::span<const Option> options, OptionValues values);

} // namespace quadrille
