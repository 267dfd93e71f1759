#include "ui/pages/opponents.h"

#include "ui/text/wording.h"
#include "ui/theme/painting.h"

namespace quadrille::ui {

Strength strengthOf(const Ladder& ladder, const std::string& level) {
    return {ladder.rankOf(level) + 1, static_cast<int>(ladder.levels.size())};
}

std::vector<ChoiceRow> difficultyRows(const GameModule& module, const Ladder& ladder,
                                      bool withMatchMe) {
    std::vector<ChoiceRow> rows;
    if (withMatchMe)
        rows.push_back(
            {matchMeId, translated(phrase("Opponents", "Match me")),
             translated(phrase("Opponents",
                               "Follows your results, so that you win about half your games.")),
             iconOf(paintBalance)});
    for (const std::string& id : ladder.levels) {
        const Choice& level = **findChoice(module.kind->levels, id);
        rows.push_back({QString::fromStdString(id), translated(level.name),
                        translated(level.description), iconOf(module.portraitOf(id)),
                        strengthOf(ladder, id)});
    }
    return rows;
}

ChoiceRow engineRow(const EngineProgram& engine) {
    return {enginePrefix.toString() + engine.name,
            translated(phrase("Opponents", "Engine: %1").with(engine.name.toStdString())),
            translated(phrase(
                "Engines",
                "Someone else's program. It forfeits if it hangs, crashes or breaks the rules."))};
}

} // namespace quadrille::ui
