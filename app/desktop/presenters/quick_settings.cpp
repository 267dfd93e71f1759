#include "app/desktop/presenters/quick_settings.h"

#include "ui/pages/opponents.h"
#include "ui/pages/watch_controls.h"
#include "ui/text/wording.h"

namespace quadrille::desktop {

namespace {

constexpr const char* dialogId = "more settings";
constexpr const char* moreRulesId = "more rules";
constexpr const char* guestId = "guest";
constexpr const char* distantFriendId = "distant friend";

QString rowIdOf(const PlayerInfo& player, const GameSettings& settings, const Ladder& ladder) {
    if (player.isLevel())
        return settings.matchesPlayer ? QString(ui::matchMeId)
                                      : QString::fromStdString(ladder.levelFor(player.name));
    if (player.isEngine())
        return ui::enginePrefix.toString() + QString::fromStdString(player.name);
    return player.profile == PlayerInfo::guestId ? guestId
                                                 : PeoplePresenter::rowIdOf(player.profile);
}

} // namespace

QuickSettings::QuickSettings(GameTabs& tabs, Preferences& preferences, Seating& seating,
                             People& people, PeoplePresenter& peopleLists)
    : tabs_(tabs), seating_(seating), people_(people), peopleLists_(peopleLists) {
    connect(&tabs, &GameTabs::localPageCreated, this,
            [this, &preferences](ui::LocalPlayPage& page) {
                connect(&page, &ui::LocalPlayPage::playerChoiceRequested, this,
                        [this, &page](std::size_t index) { choosePlayer(page, index); });
                connect(&page, &ui::LocalPlayPage::rulesChoiceRequested, this,
                        [this, &page] { chooseRules(page); });
                page.watchControls().setSpeed(preferences.settings().watchSpeed);
                connect(&page.watchControls(), &ui::WatchControls::speedChosen, &preferences,
                        [&preferences](int speed) {
                            preferences.edit(
                                [speed](Settings& settings) { settings.watchSpeed = speed; });
                        });
            });
}

void QuickSettings::open(std::vector<ui::ChoiceRow> rows, const QString& current, QWidget* anchor,
                         const std::function<void(const QString&)>& take) {
    rows.push_back({dialogId, tr("More settings…")});
    connect(new ui::ChoicePopup(rows, current, anchor), &ui::ChoicePopup::chosen, this,
            [this, take](const QString& id) {
                tabs_.current().shownPage().setFocus();
                if (id == dialogId)
                    emit dialogRequested();
                else
                    take(id);
            });
}

void QuickSettings::chooseOpponent(ui::LocalPlayPage& page) {
    choosePlayer(page, 1 - GameSettings::humanIndex(page.localTable().players()));
}

void QuickSettings::choosePlayer(ui::LocalPlayPage& page, std::size_t index) {
    const GameKind& kind = page.table().kind();
    const GameSettings inUse = seating_.settingsInUse().games.at(kind.id);
    const PlayerInfo& player = inUse.players.at(index);
    const PlayerInfo& other = inUse.players.at(1 - index);
    if (player.isHuman() && index == GameSettings::humanIndex(inUse.players)) {
        chooseWhoPlays(page, index, other);
        return;
    }
    std::vector<ui::ChoiceRow> rows;
    if (page.record().hasBeenPlayed() && wouldAssist(page.record(), Help::Study))
        rows.push_back({{}, tr("With another opponent now, this game counts as assisted.")});
    if (other.isHuman()) {
        rows.push_back({distantFriendId, tr("Play a friend…"),
                        tr("Anywhere, live or over days. You send one invitation."),
                        ui::iconOf(ui::paintLetter)});
        rows.push_back({guestId, tr("A friend here"), tr("Two players at this screen."),
                        ui::iconOf(ui::paintFriends)});
    } else {
        rows.push_back({guestId, tr("Play yourself")});
    }
    if (player.isHuman())
        std::ranges::move(peopleLists_.rows(other.profile), std::back_inserter(rows));
    const Ladder& ladder = kind.ladderFor(inUse.options);
    std::ranges::move(
        ui::difficultyRows(*tabs_.tabOf(kind).module().moduleOf(kind), ladder, other.isHuman()),
        std::back_inserter(rows));
    std::ranges::transform(inUse.engines, std::back_inserter(rows), ui::engineRow);
    open(std::move(rows), rowIdOf(player, inUse, ladder), page.anchorForPlayer(index),
         [this, &kind, index](const QString& id) {
             const auto seatFriend = [this, &kind, index](const std::string& profile) {
                 seat(kind, index, PlayerInfo::human({}, profile));
             };
             if (id == distantFriendId)
                 emit invitationRequested();
             else if (id == guestId)
                 seat(kind, index, PlayerInfo::guest());
             else if (!peopleLists_.take(id, seatFriend))
                 seatComputer(kind, index, id);
         });
}

void QuickSettings::chooseWhoPlays(ui::LocalPlayPage& page, std::size_t index,
                                   const PlayerInfo& other) {
    const std::string seated = page.localTable().settings().players.at(index).profile;
    open(peopleLists_.rowsForPlaying(other.profile), PeoplePresenter::rowIdOf(seated),
         page.anchorForPlayer(index), [this](const QString& id) {
             peopleLists_.take(id, std::bind_front(&People::choose, &people_));
         });
}

void QuickSettings::seat(const GameKind& kind, std::size_t index, const PlayerInfo& player) {
    seating_.edit(kind, [&](GameSettings& settings) {
        settings.players.at(index) = people_.profiles().identify(player);
        settings.matchesPlayer = false;
    });
}

void QuickSettings::seatComputer(const GameKind& kind, std::size_t index, const QString& id) {
    if (id.startsWith(ui::enginePrefix))
        seat(kind, index, PlayerInfo::engine(id.mid(ui::enginePrefix.size()).toStdString()));
    else if (id != ui::matchMeId)
        seat(kind, index, PlayerInfo::computer(id.toStdString()));
    else
        seating_.edit(kind, [&](GameSettings& settings) {
            settings.matchesPlayer = true;
            if (PlayerInfo& player = settings.players.at(index); !player.isLevel())
                player = PlayerInfo::computer(kind.defaultLevel);
        });
}

void QuickSettings::chooseRules(ui::LocalPlayPage& page, bool showsMore) {
    const auto rowIdOfRules = [](const GameKind& kind, const std::string& rules) {
        return QString::fromStdString(kind.id + ' ' + rules);
    };
    const QString current = rowIdOfRules(page.table().kind(), page.tree().options().at(rulesKey));
    std::vector<ui::ChoiceRow> rows;
    bool hasMore = false;
    for (const ui::GameModule& game : tabs_.tabOf(page.table().kind()).module().games)
        for (const Choice& rules : game.kind->options.front().choices)
            if (const QString id = rowIdOfRules(*game.kind, rules.id);
                showsMore || !rules.isForExperts || id == current)
                rows.push_back({id, ui::translated(rules.name), ui::translated(rules.description)});
            else
                hasMore = true;
    if (hasMore)
        rows.push_back({moreRulesId, tr("More variants…")});
    open(std::move(rows), current, page.anchorForRules(), [this, &page](const QString& id) {
        if (id == moreRulesId)
            chooseRules(page, true);
        else
            takeRules(**findGame(ui::kindsOf(tabs_.modules()), id.section(' ', 0, 0).toStdString()),
                      id.section(' ', 1).toStdString());
    });
}

void QuickSettings::takeRules(const GameKind& kind, const std::string& id) {
    tabs_.showLocalTable(kind);
    // Rules with options of their own are chosen where those are, and checked there.
    const auto isOnlyForThese = [&](const Option& option) {
        return option.onlyUnder == std::vector{id};
    };
    if (std::ranges::any_of(kind.options, isOnlyForThese))
        emit dialogRequested(QString::fromStdString(id));
    else
        seating_.chooseRules(kind, id);
}

} // namespace quadrille::desktop
