#include "ui/naval/module.h"

#include "core/naval/game.h"
#include "ui/naval/challenges.h"
#include "ui/naval/chart_art.h"
#include "ui/naval/crew.h"
#include "ui/naval/help_art.h"
#include "ui/naval/naval_scene.h"

namespace quadrille::ui {

TabModule navalTab() {
    const GameModule battle{
        .kind = &naval::kind(),
        .createScene = [](Record record) -> GameScene* {
            return new NavalScene(std::move(record));
        },
        .paintIcon = [](QPainter& painter) { paintAnchorBadge(painter, true); },
        .portraits = navalPortraits(),
        .voices = navalVoices(),
        .figures = navalFigures(),
        .rules =
            {phrase("NavalHelp",
                    "Each player hides a fleet on their own chart. Ships lie across or "
                    "down. Under French rules there is a carrier of five cells, a "
                    "destroyer of four, two frigates of three and two submarines of "
                    "two, and no ship may touch another, not even at a corner."),
             phrase("NavalHelp",
                    "The players then take turns to fire one shot, also after a hit. "
                    "The answer is miss, hit, or sunk, which shows the whole ship. The "
                    "first to sink the other's fleet wins."),
             phrase("NavalHelp", "A dot is a miss, a cross a hit and an outlined hull a wreck. "
                                 "Shaded water is known to be empty. Undoing a shot marks the game "
                                 "as assisted, since you have seen what was under it."),
             phrase(
                 "NavalHelp",
                 "Settings also has house rules: your own grid and fleet, ships that lie "
                 "diagonally, though never through one another, and another shot after each hit."),
             phrase("NavalHelp", "Salvo and islands are on the rules button. In a salvo you fire "
                                 "one shot for each of your "
                                 "ships afloat, and name them all before any is answered. Ships "
                                 "may lie against an island, but not on it.")},
        .controls =
            {phrase("NavalHelp", "To arrange your fleet, drag a ship, and double-click or "
                                 "right-click to turn it. On the keyboard, Space picks up a ship "
                                 "and puts it down, the arrows move it, R turns it, Escape puts "
                                 "it back, and Return says that you are ready."),
             phrase("NavalHelp", "To fire, click a cell. Or move there with the arrow keys, or "
                                 "type its name, such as B3, and press Return."),
             phrase("NavalHelp", "When two people share the screen, a fleet stays hidden until "
                                 "its owner presses Show my fleet.")},
        .credit = phrase("NavalHelp",
                         "Naval battle's classic levels follow the programs of P. Delrot and "
                         "classmates (1999) and of Nébaff (2003)."),
        .overlay = phrase("NavalHelp", "Show the &odds on each cell"),
        .overlayKey = phrase("NavalHelp", "Each number is the chance of a hit there, in percent."),
    };
    return {{battle}, navalChallenges};
}

} // namespace quadrille::ui
