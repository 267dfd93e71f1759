#include "app/desktop/presenters/offers.h"

namespace quadrille::desktop {
namespace {

void offerStepUpAfterDraws(ui::LocalPlayPage& page, GameTabs& tabs, People& people) {
    constexpr std::size_t drawsInARow = 2;
    const auto& stepUp = tabs.tabOf(page.table().kind()).module().stepUp;
    if (!stepUp)
        return;
    // It is queued, since the page drops its offer when it hears of the last move.
    QObject::connect(
        &page.table().controller(), &GameController::finished, &page,
        [&, drawnGames = std::set<std::string>()]() mutable {
            const Record& game = page.table().record();
            if (game.tree.outcome() != Outcome::Draw ||
                game.tree.options().at(rulesKey) != stepUp->from) {
                drawnGames.clear();
                return;
            }
            const QString activity = QString::fromStdString(stepUp->to->id);
            drawnGames.insert(game.id);
            if (drawnGames.size() < drawsInARow || game.humanCount() == 0 ||
                people.playing().invitations.contains(activity))
                return;
            people.profiles().noteInvitation(people.playing().id, activity);
            page.offer(
                {stepUp->reason, stepUp->to->name, [&] { tabs.showLocalTable(*stepUp->to); }});
        },
        Qt::QueuedConnection);
}

} // namespace

void connectOffers(GameTabs& tabs, Seating& seating, LevelAdviser& adviser, People& people) {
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
                     [&, offerOwnGame](ui::LocalPlayPage& page) {
                         offerStepUpAfterDraws(page, tabs, people);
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
