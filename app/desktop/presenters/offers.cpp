#include "app/desktop/presenters/offers.h"

namespace quadrille::desktop {

void connectOffers(GameTabs& tabs, Seating& seating, LevelAdviser& adviser) {
    const auto pageOf = [&tabs](const GameKind& kind) -> ui::LocalPlayPage& {
        return tabs.tabOf(kind).localPageOf(kind);
    };
    const auto offerNewGame = [pageOf](const Text& reason, const Text& action) {
        return [=](const GameKind& kind) {
            pageOf(kind).offer({reason, action, [=, &kind] { pageOf(kind).table().newGame(); }});
        };
    };
    QObject::connect(&seating, &Seating::rulesPostponed, &tabs,
                     offerNewGame(phrase("Offers", "The new rules apply from the next game."),
                                  phrase("Offers", "Start it now")));
    const auto offerOwnGame = offerNewGame(
        phrase("Offers", "This game stays with whoever began it."), phrase("Offers", "New game"));
    QObject::connect(&seating, &Seating::playersPostponed, &tabs, offerOwnGame);
    QObject::connect(&tabs, &GameTabs::localPageCreated, &seating,
                     [&seating, offerOwnGame](ui::LocalPlayPage& page) {
                         if (seating.staysWithOthers(page.localTable()))
                             offerOwnGame(page.table().kind());
                     });
    QObject::connect(
        &adviser, &LevelAdviser::levelSuggested, &tabs,
        [pageOf, &seating](const GameKind& kind, const Choice& next) {
            pageOf(kind).offer(
                {phrase("Offers", "You keep beating this level. Ready for the next one?"),
                 phrase("Offers", "Challenge: %1").with(next.name),
                 [&seating, &kind, &next] { seating.moveUpTo(kind, next.id); }});
        });
}

} // namespace quadrille::desktop
