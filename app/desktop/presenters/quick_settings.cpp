#include "app/desktop/presenters/quick_settings.h"

#include "ui/pages/opponents.h"
#include "ui/pages/watch_controls.h"
#include "ui/text/wording.h"
#include "ui/theme/control_art.h"

namespace quadrille::desktop {

namespace {

constexpr const char* dialogId = "more settings";
constexpr const char* moreRulesId = "more rules";
constexpr const char* handicapId = "handicap";
constexpr QStringView switchPrefix = u"switch ";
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

QString rowIdOfRules(const GameKind& kind, const std::string& rules) {
    return QString::fromStdString(kind.id + ' ' + rules);
}

/// The first rule set of each game leads, and those for experts come last.
std::vector<ui::ChoiceRow> rulesRows(const ui::TabModule& tab, const QString& current,
                                     bool showsMore) {
    std::multimap<std::pair<bool, bool>, ui::ChoiceRow> ranked;
    bool hasMore = false;
    for (const ui::GameModule& game : tab.games)
        for (const Option& option = game.kind->options.front();
             const Choice& rules : option.choices) {
            const QString id = rowIdOfRules(*game.kind, rules.id);
            const ui::Artwork picture =
                game.pictureOfRules ? game.pictureOfRules(rules.id) : nullptr;
            if (rules.isForExperts && !showsMore && id != current)
                hasMore = true;
            else
                ranked.emplace(std::pair(rules.isForExperts, rules.id != option.defaultValue),
                               ui::ChoiceRow{.id = id,
                                             .title = ui::translated(rules.name),
                                             .description = ui::translated(rules.description),
                                             .icon = picture ? ui::iconOf(picture) : QIcon(),
                                             .hasLargeIcon = static_cast<bool>(picture)});
        }
    std::vector<ui::ChoiceRow> rows;
    for (auto& [rank, row] : ranked)
        rows.push_back(std::move(row));
    if (hasMore)
        rows.push_back({moreRulesId, QuickSettings::tr("More variants…")});
    return rows;
}

/// The house rules that change the whole game, and the way to a handicap.
std::vector<ui::ChoiceRow> extraRows(const GameKind& kind, const GameSettings& settings) {
    std::vector<ui::ChoiceRow> rows;
    for (const Option& option : kind.options)
        if (const bool isOn = settings.options.at(option.key) == "yes"; option.badge)
            rows.push_back(
                {.id = switchPrefix.toString() + QString::fromStdString(option.key),
                 .title = ui::translated(option.label),
                 .icon = ui::iconOf([isOn](QPainter& painter) { ui::paintSwitch(painter, isOn); }),
                 .spoken = isOn ? QuickSettings::tr("on") : QuickSettings::tr("off")});
    if (!rows.empty())
        rows.insert(rows.begin(), {{}, QuickSettings::tr("With any of these:")});
    if (settings.seatsTwoPeople())
        rows.push_back({.id = handicapId,
                        .title = QuickSettings::tr("Handicap…"),
                        .description = QuickSettings::tr("Give one of you a helping hand."),
                        .isTicked = settings.handicap.has_value()});
    return rows;
}

} // namespace

QuickSettings::QuickSettings(GameTabs& tabs, Preferences& preferences, Seating& seating,
                             People& people, MedalCase& medals, PeoplePresenter& peopleLists)
    : tabs_(tabs), seating_(seating), people_(people), medals_(medals), peopleLists_(peopleLists) {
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
    std::ranges::move(ui::difficultyRows(*tabs_.tabOf(kind).module().moduleOf(kind), ladder,
                                         other.isHuman(), medals_.in(kind)),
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
    const QString current = rowIdOfRules(page.table().kind(), page.tree().options().at(rulesKey));
    std::vector<ui::ChoiceRow> rows =
        rulesRows(tabs_.tabOf(page.table().kind()).module(), current, showsMore);
    const GameKind& kind = page.table().kind();
    std::ranges::move(extraRows(kind, seating_.settingsInUse().games.at(kind.id)),
                      std::back_inserter(rows));
    open(std::move(rows), current, page.anchorForRules(),
         [this, &page](const QString& id) { takeRulesRow(page, id); });
}

void QuickSettings::takeRulesRow(ui::LocalPlayPage& page, const QString& id) {
    const std::string rest = id.section(' ', 1).toStdString();
    if (id == moreRulesId)
        chooseRules(page, true);
    else if (id == handicapId)
        chooseHandicap(page);
    else if (id.startsWith(switchPrefix))
        toggleHouseRule(page, rest);
    else
        takeRules(**findGame(ui::kindsOf(tabs_.modules()), id.section(' ', 0, 0).toStdString()),
                  rest);
}

void QuickSettings::toggleHouseRule(ui::LocalPlayPage& page, const std::string& key) {
    const GameKind& kind = page.table().kind();
    OptionValues options = page.localTable().settings().options;
    options[key] = options[key] == "yes" ? "no" : "yes";
    // Islands may leave no room for a fleet of one's own.
    if (const auto playable = GameTree::start(kind, options); !playable)
        emit page.scene().refused(ui::translated(playable.error()));
    else
        seating_.edit(kind, [&](GameSettings& settings) { settings.options = options; });
}

void QuickSettings::chooseHandicap(ui::LocalPlayPage& page) {
    const GameKind& kind = page.table().kind();
    const GameSettings inUse = seating_.settingsInUse().games.at(kind.id);
    std::vector<ui::ChoiceRow> rows{{"0", tr("No handicap")}};
    std::vector<std::optional<Handicap>> handicaps{std::nullopt};
    const auto add = [&](const Handicap& handicap, const Text& name) {
        const QString person = ui::playerName(kind, {inUse.players[0], inUse.players[1]},
                                              Seat::First, bothSeats.at(handicap.player));
        rows.push_back(
            {QString::number(rows.size()), ui::translated(name.with(person.toStdString()))});
        handicaps.emplace_back(handicap);
    };
    const GameTree empty = *GameTree::start(kind, inUse.options);
    for (const std::size_t player : {0, 1}) {
        add({Handicap::Kind::Hints, player}, phrase("Handicap", "Hints for %1 alone"));
        if (kind.headStart && empty.withSetUp(kind.headStart->setUpFor(Seat::First)))
            add({Handicap::Kind::HeadStart, player}, kind.headStart->name);
    }
    open(std::move(rows),
         QString::number(std::ranges::find(handicaps, inUse.handicap) - handicaps.begin()),
         page.anchorForRules(), [this, &kind, handicaps](const QString& id) {
             seating_.edit(kind, [&](GameSettings& settings) {
                 settings.handicap = handicaps.at(id.toInt());
             });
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
