#include "core/formats/foreign/opening_rules.h"

#include "core/base/strings.h"
#include "core/formats/foreign/variant_chooser.h"

#include <algorithm>

namespace quadrille {

std::string_view gameOfOpeningRule(std::string_view name) {
    constexpr auto ofRenju = std::to_array<std::string_view>(
        {"rif", "classic", "classicrif", "taraguchi", "sakata", "tarannikov", "yamaguchi",
         "jonsson", "soosyrv", "yamasyrv", "lianhuan", "rejection", "swapfree"});
    if (startsWithIgnoringCase(name, "Gomoku - "))
        return "Gomoku";
    std::string letters = lowerCase(name);
    std::erase_if(letters, std::not_fn(isLetter));
    std::string_view bare = letters;
    bare.remove_prefix(bare.starts_with("renju") ? 5 : 0);
    bare = bare.substr(0, bare.rfind("rule"));
    return std::ranges::count(ofRenju, bare) > 0 ? "Renju" : "";
}

void separateOpeningRule(Transcript& game) {
    for (auto& [name, value] : game.tags)
        if (isRuleTag(name))
            if (const std::string_view played = gameOfOpeningRule(value.text); !played.empty()) {
                Transcript::Word opening{std::exchange(value.text, played), value.line};
                game.setTag("Opening rule", std::move(opening));
                return;
            }
}

} // namespace quadrille
