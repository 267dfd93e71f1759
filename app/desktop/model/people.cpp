#include "app/desktop/model/people.h"

namespace quadrille::desktop {

People::People(Profiles& profiles, Preferences& preferences)
    : profiles_(profiles), preferences_(preferences) {
    const Settings& settings = preferences.settings();
    std::string chosen = settings.playing;
    for (const auto& [id, game] : settings.games) {
        for (const PlayerInfo& player : game.players)
            profiles.adopt(player);
        // Settings that name nobody mean whoever sat at the last game.
        if (settings.playing.empty() && (chosen.empty() || id == settings.lastGame.toStdString()))
            chosen = withProfileId(game.players.at(GameSettings::humanIndex(game.players))).profile;
    }
    playing_ = chosen;
    settle();
    connect(&profiles, &Profiles::peopleChanged, this, &People::settle);
}

void People::choose(const std::string& profile) {
    if (profile == playing_)
        return;
    playing_ = profile;
    // The next person has not asked for the help that the last one left on.
    preferences_.edit([](Settings& settings) { settings.overlays.clear(); });
    settle();
    emit playingChanged();
}

void People::settle() {
    const Profile* person = profiles_.find(playing_);
    const bool isGone = person == nullptr || person->isDeleted;
    // Adding a profile comes back here, and finds it.
    if (isGone)
        playing_ = profiles_.add({}).id;
    // Until there is anyone else, there is nothing to store.
    if (profiles_.all().size() > 1)
        preferences_.edit([this](Settings& settings) { settings.playing = playing_; });
    if (isGone)
        emit playingChanged();
}

PlayerInfo People::networkPlayer() const {
    const Profile& person = playing();
    return PlayerInfo::human(
        (person.networkName.isEmpty() ? person.name : person.networkName).toStdString(), person.id);
}

void People::setNetworkName(const QString& name) {
    profiles_.setNetworkName(playing_, name == playing().name ? QString() : name);
}

} // namespace quadrille::desktop
