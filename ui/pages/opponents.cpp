#include "ui/pages/opponents.h"

#include "ui/text/wording.h"
#include "ui/theme/painting.h"
#include "ui/widgets/trophy_art.h"

namespace quadrille::ui {

Strength strengthOf(const Ladder& ladder, const std::string& level) {
    return {ladder.rankOf(level) + 1, static_cast<int>(ladder.levels.size())};
}

Artwork artworkOf(Medal medal) {
    if (medal == Medal::None)
        return {};
    return [medal](QPainter& painter) { paintMedal(painter, medal == Medal::Gold); };
}

QString nameOf(Medal medal) {
    const std::array names{Text(), phrase("Opponents", "Silver medal"),
                           phrase("Opponents", "Gold medal")};
    return translated(names.at(static_cast<std::size_t>(medal)));
}

std::vector<ChoiceRow> difficultyRows(const GameModule& module, const Ladder& ladder,
                                      bool withMatchMe, const Medals& medals) {
    std::vector<ChoiceRow> rows;
    if (withMatchMe)
        rows.push_back(
            {matchMeId, translated(phrase("Opponents", "Match me")),
             translated(phrase("Opponents",
                               "Follows your results, so that you win about half your games.")),
             iconOf(paintBalance)});
    for (const std::string& id : ladder.levels) {
        const Choice& level = **findChoice(module.kind->levels, id);
        const auto picture = [portrait = module.portraitOf(id),
                              badge = artworkOf(medals.against(id))](QPainter& painter) {
            paintInto(painter, {0, 0, 1, 1}, portrait);
            if (badge)
                paintInto(painter, {0.48, 0.4, 0.6, 0.6}, badge);
        };
        rows.push_back({QString::fromStdString(id), translated(level.name),
                        translated(level.description), iconOf(picture), strengthOf(ladder, id),
                        false, nameOf(medals.against(id))});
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
