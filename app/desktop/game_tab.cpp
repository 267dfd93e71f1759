#include "app/desktop/game_tab.h"

namespace quadrille::desktop {

ui::GamePage& GameTab::gamePage() {
    if (!gamePage_) {
        gamePage_ = new ui::GamePage(module_, table_);
        addWidget(gamePage_);
    }
    return *gamePage_;
}

void GameTab::visit(ui::Page* page) {
    ui::Page* leaving = std::exchange(visitor_, page);
    if (page) {
        addWidget(page);
        connect(page, &ui::Page::leaveWanted, this, [this] { visit(nullptr); });
    }
    setCurrentWidget(&shownPage());
    if (leaving) {
        removeWidget(leaving);
        leaving->deleteLater();
    }
    emit pageChanged();
}

} // namespace quadrille::desktop
