#include "app/desktop/presenters/people_presenter.h"

#include "core/statistics/statistics.h"
#include "ui/pages/faces.h"
#include "ui/people/people_dialog.h"
#include "ui/people/person_dialog.h"
#include "ui/text/wording.h"

namespace quadrille::desktop {

namespace {

constexpr const char* namelessId = "without a name";
constexpr const char* newPersonId = "new person";
constexpr const char* editId = "edit people";
constexpr QStringView personPrefix = u"person ";

} // namespace

PeoplePresenter::PeoplePresenter(GameTabs& tabs, People& people, History& history)
    : tabs_(tabs), people_(people), history_(history) {
    connect(&tabs, &GameTabs::localPageCreated, this, [this](ui::LocalPlayPage& page) {
        connect(&history_, &History::changed, &page, [this, &page] { showHeadToHead(page); });
        connect(&page.table().controller(), &GameController::changed, &page,
                [this, &page] { showHeadToHead(page); });
        showHeadToHead(page);
    });
    // A lesson or a puzzle belongs to whoever opened it.
    connect(&people, &People::playingChanged, this, [this] { tabs_.leaveOtherPages(); });
}

QString PeoplePresenter::rowIdOf(const std::string& profile) {
    return personPrefix.toString() + QString::fromStdString(profile);
}

std::vector<ui::ChoiceRow> PeoplePresenter::rows(const std::string& except) const {
    std::vector<ui::ChoiceRow> found;
    for (const Profile* person : people_.profiles().present())
        if (!person->name.isEmpty() && person->id != except)
            found.push_back({rowIdOf(person->id),
                             ui::personName(*person),
                             {},
                             ui::iconOf(ui::faceOf(*person))});
    found.push_back(
        {newPersonId, tr("New player…"), tr("Each name has its own results, rating and puzzles.")});
    return found;
}

std::vector<ui::ChoiceRow> PeoplePresenter::rowsForPlaying(const std::string& except) const {
    const Profile* nameless = people_.profiles().findByName({});
    std::vector<ui::ChoiceRow> found{{{}, tr("Who is playing?")},
                                     {nameless ? rowIdOf(nameless->id) : namelessId,
                                      ui::personName({}),
                                      {},
                                      ui::iconOf(ui::paintStranger)}};
    std::ranges::move(rows(except), std::back_inserter(found));
    if (people_.profiles().all().size() > 1)
        found.push_back({editId, tr("Rename, merge or delete…")});
    return found;
}

void PeoplePresenter::askWhoIsPlaying(QWidget* anchor) {
    connect(new ui::ChoicePopup(rowsForPlaying(), rowIdOf(people_.playing().id), anchor),
            &ui::ChoicePopup::chosen, this,
            [this](const QString& id) { take(id, std::bind_front(&People::choose, &people_)); });
}

bool PeoplePresenter::take(const QString& rowId, const Choose& choose) {
    if (rowId.startsWith(personPrefix))
        choose(rowId.mid(personPrefix.size()).toStdString());
    else if (rowId == namelessId)
        choose(people_.profiles().add({}).id);
    else if (rowId == newPersonId)
        askForNewPerson(choose);
    else if (rowId == editId)
        (new ui::PeopleDialog(people_.profiles(), people_.playing().id, tabs_.window()))->open();
    else
        return false;
    return true;
}

void PeoplePresenter::askForNewPerson(const Choose& choose) {
    auto* dialog = new ui::PersonDialog(people_.profiles(), nullptr, tabs_.window());
    const auto offerGames = [this, dialog] {
        const Profile* nameless = people_.profiles().findByName({});
        const auto isTheirs = [&](const GameSummary& game) {
            return nameless != nullptr && game.seatOf(nameless->id);
        };
        const auto isBegunByThem = [&](const ui::LocalPlayPage* page) {
            const Record& game = page->table().record();
            return nameless != nullptr && game.lastHumanNode() && !game.tree.isOver() &&
                   std::ranges::count(game.playersInOrder(), nameless->player()) > 0;
        };
        dialog->offerNamelessGames(
            static_cast<int>(std::ranges::count_if(history_.contents().games, isTheirs) +
                             std::ranges::count_if(tabs_.localPages(), isBegunByThem)));
    };
    connect(&history_, &History::changed, dialog, offerGames);
    connect(dialog, &ui::PersonDialog::saved, this, choose);
    history_.readOnce();
    offerGames();
    dialog->open();
}

void PeoplePresenter::showHeadToHead(ui::LocalPlayPage& page) {
    const Record& record = page.table().record();
    const auto [one, two] = record.playersInOrder();
    const Profile* first = people_.profiles().find(one.profile);
    const Profile* second = people_.profiles().find(two.profile);
    if (first == nullptr || second == nullptr || record.imported) {
        page.setHeadToHead(std::nullopt);
        return;
    }
    history_.readOnce();
    const Score score = statisticsOf(history_.contents().games, record.tree.kind().id, first->id)
                            .byPerson[second->id]
                            .total();
    const Text line = phrase("People", "All time: %1 %2 – %3 %4")
                          .with(ui::playerName(record, record.playerOne).toStdString())
                          .with(score.wins)
                          .with(score.losses)
                          .with(ui::playerName(record, opponent(record.playerOne)).toStdString());
    if (score.games() == 0)
        page.setHeadToHead(std::nullopt);
    else
        page.setHeadToHead(
            score.draws == 0
                ? line
                : phrase("People", "%1, and %n draw(s)", nullptr, score.draws).with(line));
}

} // namespace quadrille::desktop
