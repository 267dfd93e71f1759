#include "app/desktop/games.h"

#include "ui/morpion/module.h"
#include "ui/naval/module.h"
#include "ui/pente/module.h"

namespace quadrille::desktop {

const std::vector<ui::GameModule>& gameModules() {
    static const std::vector modules{ui::navalModule(), ui::morpionModule(), ui::penteModule()};
    return modules;
}

GameList gameKinds() {
    GameList kinds(gameModules().size());
    std::ranges::transform(gameModules(), kinds.begin(), &ui::GameModule::kind);
    return kinds;
}

} // namespace quadrille::desktop
