#include "app/desktop/model/seating.h"

namespace quadrille::desktop {

namespace {

bool isUnderWay(const Table& table) {
    return table.record().hasBeenPlayed() && !table.tree().isOver();
}

} // namespace

Seating::Seating(Tables& tables, GameList games, Preferences& preferences, People& people)
    : tables_(tables), games_(std::move(games)), preferences_(preferences), people_(people) {
    connect(&people.profiles(), &Profiles::peopleChanged, this, &Seating::followPeople);
    connect(&people, &People::playingChanged, this, &Seating::seatNewPerson);
    // The clocks wait for the page, and the saved game may have been waiting for someone else.
    connect(&tables, &Tables::added, this, [this](Table& table) {
        if (auto* local = qobject_cast<LocalTable*>(&table)) {
            local->setOnShow(false);
            local->setNextPlayers(settingsOf(table.kind()).players);
        }
    });
}

// Whoever is playing has the first human seat, unless they have the other already.
std::array<PlayerInfo, 2> Seating::seated(std::array<PlayerInfo, 2> players) const {
    const Profiles& profiles = people_.profiles();
    for (PlayerInfo& player : players) {
        player = profiles.identify(player);
        if (const Profile* person = profiles.find(player.profile);
            person != nullptr && person->isDeleted)
            player = PlayerInfo::guest();
    }
    const PlayerInfo playing = people_.playing().player();
    if (PlayerInfo& first = players.at(GameSettings::humanIndex(players));
        first.isHuman() && players[1] != playing)
        first = playing;
    if (players[0].isHuman() && players[0] == players[1])
        players[1] = PlayerInfo::guest();
    return players;
}

bool Seating::hasOtherPeople(const LocalTable& table) const {
    const auto isAsWanted = [this](const PlayerInfo& seated, const PlayerInfo& wanted) {
        return !seated.isHuman() || !wanted.isHuman() ||
               people_.profiles().identify(seated).isSameAs(wanted);
    };
    return !table.record().imported && !std::ranges::equal(table.record().playersInOrder(),
                                                           table.settings().players, isAsWanted);
}

bool Seating::staysWithOthers(const LocalTable& table) const {
    return isUnderWay(table) && hasOtherPeople(table);
}

GameSettings Seating::settingsOf(const GameKind& kind) const {
    GameSettings settings = preferences_.settings().games.at(kind.id);
    settings.players = seated(settings.players);
    return settings;
}

Settings Seating::settingsInUse() const {
    for (const GameKind* kind : games_)
        tables_.local(*kind);
    Settings inUse = preferences_.settings();
    for (const LocalTable* table : tables_.localTables()) {
        std::array players = table->players();
        // A game that stays with those who began it does not say who is to play the next.
        for (std::size_t index = 0; index < players.size(); ++index)
            if (const PlayerInfo& next = table->settings().players.at(index);
                players.at(index).isHuman() && next.isHuman())
                players.at(index) = next;
        inUse.games.at(table->kind().id).players = seated(players);
    }
    return inUse;
}

void Seating::change(const Settings& settings) {
    const Settings shown = settingsInUse();
    Settings stored = settings;
    for (LocalTable* table : tables_.localTables()) {
        const std::string& id = table->kind().id;
        GameSettings& chosen = stored.games.at(id);
        const GameSettings& old = shown.games.at(id);
        // The players of an opened game become the usual ones only if its settings were touched.
        if (chosen == old) {
            chosen = preferences_.settings().games.at(id);
            continue;
        }
        chosen.players = seated(chosen.players);
        table->setSettings(chosen);
        const bool keepsOldRules =
            (chosen.options != old.options || chosen.terms != old.terms) &&
            (!table->tree().hasOptions(chosen.options) || termsOf(table->record()) != chosen.terms);
        if (keepsOldRules || (chosen.handicap != old.handicap && isUnderWay(*table)))
            emit rulesPostponed(table->kind());
        else if (chosen.players != old.players && staysWithOthers(*table))
            emit playersPostponed(table->kind());
    }
    preferences_.change(stored);
    emit changed();
}

void Seating::edit(const GameKind& kind, const std::function<void(GameSettings&)>& change) {
    Settings all = settingsInUse();
    const GameSettings before = all.games.at(kind.id);
    change(all.games.at(kind.id));
    if (all.games.at(kind.id) == before)
        return;
    this->change(all);
    if (LocalTable& table = tables_.local(kind); table.tree().isOver())
        table.newGame();
}

void Seating::chooseRules(const GameKind& kind, const std::string& rules) {
    edit(kind, [&](GameSettings& settings) { settings.options[rulesKey] = rules; });
    // The settings may have had these rules already, while an opened or an older game has others.
    LocalTable& table = tables_.local(kind);
    if (table.tree().options().at(rulesKey) == rules)
        return;
    if (isUnderWay(table))
        emit rulesPostponed(kind);
    else
        table.newGame();
}

void Seating::setNextPlayers(const GameKind& kind, const std::array<PlayerInfo, 2>& players) {
    preferences_.edit([&](Settings& settings) { settings.games.at(kind.id).players = players; });
    tables_.local(kind).setNextPlayers(players);
}

void Seating::moveUpTo(const GameKind& kind, const std::string& level) {
    std::array players = tables_.local(kind).record().playersInOrder();
    for (PlayerInfo& player : players)
        if (!player.isHuman())
            player.name = level;
    setNextPlayers(kind, seated(players));
    tables_.local(kind).newGame();
}

void Seating::startAgainst(const GameKind& kind, const Ladder& ladder, const std::string& level) {
    // The game under way goes first, so that it keeps its players.
    tables_.local(kind).newGame();
    edit(kind, [&](GameSettings& settings) {
        settings.players = {people_.playing().player(), PlayerInfo::computer(level)};
        settings.matchesPlayer = false;
        if (&kind.ladderFor(settings.options) != &ladder)
            settings.options[rulesKey] = ladder.ruleSets.empty() ? kind.options.front().defaultValue
                                                                 : ladder.ruleSets.front();
    });
}

void Seating::followPeople() {
    for (LocalTable* table : tables_.localTables()) {
        table->identifyPlayers();
        table->setNextPlayers(settingsOf(table->kind()).players);
    }
    emit changed();
}

void Seating::seatNewPerson() {
    preferences_.edit([this](Settings& settings) {
        for (auto& [id, game] : settings.games)
            game.players = seated(game.players);
    });
    followPeople();
    for (LocalTable* table : tables_.localTables())
        if (hasOtherPeople(*table) && table->tree().isOver())
            table->newGame();
        else if (staysWithOthers(*table))
            emit playersPostponed(table->kind());
}

} // namespace quadrille::desktop
