#include "app/desktop/presenters/challenges.h"

#include "ui/challenges/challenges_page.h"

namespace quadrille::desktop {

Challenges::Challenges(GameTabs& tabs, People& people, Seating& seating, MedalCase& medals,
                       Preferences& preferences)
    : tabs_(tabs), people_(people), seating_(seating), medals_(medals), preferences_(preferences) {
    const auto dressAll = [this] {
        for (ui::LocalPlayPage* page : tabs_.localPages())
            dress(*page);
    };
    connect(&tabs, &GameTabs::localPageCreated, this, &Challenges::dress);
    connect(&medals, &MedalCase::changed, this, dressAll);
    connect(&preferences, &Preferences::changed, this, dressAll);
    connect(&medals, &MedalCase::won, this, [this](const GameKind& kind, Medal medal) {
        tabs_.tabOf(kind).localPageOf(kind).celebrate(medal);
    });
}

void Challenges::dress(ui::LocalPlayPage& page) {
    page.setMedals(medals_.in(page.table().kind()));
    page.setShowsRemarks(preferences_.settings().remarks);
}

void Challenges::show() {
    GameTab& tab = tabs_.current();
    auto* page = new ui::ChallengesPage(tab.module(), people_.profiles(), people_.playing().id,
                                        std::bind_front(&MedalCase::in, &medals_));
    connect(&medals_, &MedalCase::changed, page, &ui::Page::redisplay);
    connect(page, &ui::ChallengesPage::pageOpened, &tab, &GameTab::pushPage);
    connect(page, &ui::ChallengesPage::statisticsRequested, this, &Challenges::statisticsRequested);
    connect(page, &ui::ChallengesPage::opponentChosen, this,
            [this](const GameKind& kind, const Ladder& ladder, const std::string& level) {
                seating_.startAgainst(kind, ladder, level);
                tabs_.showLocalTable(kind);
            });
    tab.showPage(page);
}

} // namespace quadrille::desktop
