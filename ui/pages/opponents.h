#pragma once

#include "core/play/game_settings.h"
#include "core/statistics/medals.h"
#include "ui/pages/game_module.h"
#include "ui/widgets/choice_list.h"

// The computer opponents, as the settings and the players' cards offer them.

namespace quadrille::ui {

inline constexpr const char* matchMeId = "match me";

Strength strengthOf(const Ladder& ladder, const std::string& level);
/// Both are empty for no medal.
Artwork artworkOf(Medal medal);
QString nameOf(Medal medal);
/// Match me if it is wanted, then the levels, weakest first.
std::vector<ChoiceRow> difficultyRows(const GameModule& module, const Ladder& ladder,
                                      bool withMatchMe, const Medals& medals = {});
/// Its id starts with `enginePrefix`.
ChoiceRow engineRow(const EngineProgram& engine);
inline constexpr QStringView enginePrefix = u"engine ";

} // namespace quadrille::ui
