#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace quadrille {

/// One thing to choose from a list: a rule set or a level. Files and scripts know it by its id.
struct Choice {
    std::string id;
    Text name;
    Text description;
    /// Lists have it under "More".
    bool isForExperts = false;
};

using OptionValues = std::map<std::string, std::string, std::less<>>;

/// An option of a game, declared once. The settings form, the stored settings, the command line and
/// the record's header all follow from it.
struct Option {
    enum class Kind : std::uint8_t {
        /// The id of one of the choices.
        Choice,
        /// "yes" or "no".
        Switch,
        /// From `min` to `max`.
        Number,
        /// Such numbers, separated by commas, greatest first.
        Numbers,
    };

    std::string key;
    Text label;
    Kind kind = Kind::Choice;
    /// Records leave out a default, so it can never change.
    std::string defaultValue;
    std::vector<Choice> choices = {};
    int min = 0;
    int max = 0;
    /// If not empty, the option counts only under these rule sets.
    std::vector<std::string> onlyUnder = {};
    /// If not empty, it counts only while the switch with this key is off.
    std::string onlyWithout = {};
    /// For a switch that changes the whole game: a word that follows the name of the rules while it
    /// is on.
    std::optional<Text> badge = {};

    bool appliesUnder(const std::string& rules) const;
    bool appliesWith(const OptionValues& values) const;
    /// The value in its tidy spelling.
    Result<std::string> check(std::string_view value) const;
};

/// Every game has this option, and has it first. The first rule set is the default.
inline constexpr const char* rulesKey = "rules";
Option rulesOption(std::vector<Choice> ruleSets);

Result<const Choice*> findChoice(std::span<const Choice> choices, std::string_view id);

/// Checks the given values and adds the defaults of the others.
Result<OptionValues> completeOptions(std::span<const Option> options, OptionValues values);

/// The numbers of a value of the kind Numbers, with 0 for anything else.
std::vector<int> parseNumbers(std::string_view value);
std::string formatNumbers(const std::vector<int>& numbers, std::string_view separator = ",");

} // namespace quadrille
