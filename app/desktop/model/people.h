#pragma once

#include "app/desktop/model/preferences.h"
#include "core/people/profiles.h"

namespace quadrille::desktop {

/// Who is playing. It is one person for all the tabs, and always one who is present.
class People : public QObject {
    Q_OBJECT

public:
    People(Profiles& profiles, Preferences& preferences);

    Profiles& profiles() const { return profiles_; }
    const Profile& playing() const { return *profiles_.find(playing_); }
    void choose(const std::string& profile);
    /// The same person, under the name that they use at a network table.
    PlayerInfo networkPlayer() const;
    void setNetworkName(const QString& name);

signals:
    /// Someone else is playing.
    void playingChanged();

private:
    void settle();

    Profiles& profiles_;
    Preferences& preferences_;
    /// As it was chosen. If it is merged into another, that one plays until the merge is undone.
    std::string playing_;
};

} // namespace quadrille::desktop
