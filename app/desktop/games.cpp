#include "app/desktop/games.h"

#include "ui/morpion/module.h"
#include "ui/naval/module.h"
#include "ui/pente/module.h"

namespace quadrille::desktop {

ui::TabModules standardTabs() {
    static const std::array tabs{ui::navalTab(), ui::morpionTab(), ui::penteTab()};
    return tabs;
}

GameList gameKinds() {
    return ui::kindsOf(standardTabs());
}

} // namespace quadrille::desktop
