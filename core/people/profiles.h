#pragma once

#include "core/people/profile.h"

#include <QObject>

namespace quadrille {

/// Everyone who has played here. No two who are present have the same name, in any case. A profile
/// is never taken out, so a reference to one stays valid until `load`.
class Profiles : public QObject {
    Q_OBJECT

public:
    /// It starts with the profile without a name.
    Profiles();
    void load(std::vector<Profile> stored);

    /// In the order of their names.
    std::vector<const Profile*> all() const;
    std::vector<const Profile*> present() const;
    /// The profile with that id, or the one that it has been merged into. Null for a guest.
    const Profile* find(const std::string& id) const;
    /// Among those who are present.
    const Profile* findByName(const QString& name) const;
    /// The same player under the id and the name that their profile has now.
    PlayerInfo identify(const PlayerInfo& player) const;
    /// The same for both. Someone who played a person without a name, and has since taken over that
    /// person's games, is taken to have played a guest.
    PerSeat<PlayerInfo> identify(const PerSeat<PlayerInfo>& players) const;
    /// Only the names are brought up to date. A game in progress keeps its ids, so that it goes
    /// back to its player if a merge is undone.
    PerSeat<PlayerInfo> withPresentNames(PerSeat<PlayerInfo> players) const;

    /// Gives the person who has that name, or else a new one.
    const Profile& add(const QString& name);
    /// Makes sure that a human whom a record or the settings name has a profile.
    void adopt(const PlayerInfo& player);
    /// It fails if the name is empty, or someone else's.
    Status rename(const std::string& id, const QString& name);
    void setPortrait(const std::string& id, int portrait);
    /// From then on, all that `id` has done counts for `into`.
    void merge(const std::string& id, const std::string& into);
    void remove(const std::string& id);
    /// Undoes either. If the name has been taken meanwhile, it gets a number.
    void restore(const std::string& id);

    /// With that of the profiles that have been merged into it.
    Progress progressOf(const std::string& id, const std::string& gameId) const;
    /// What comes unchanged from those profiles stays theirs.
    void setProgress(const std::string& id, const std::string& gameId, Progress progress);
    void setNetworkName(const std::string& id, const QString& name);
    void noteInvitation(const std::string& id, const QString& activity);

signals:
    /// Someone has come or gone, or has another name or portrait.
    void peopleChanged();
    /// Follows every change.
    void changed();

private:
    Profile& insert(const std::string& id, const QString& name);
    Profile& ownerOf(const std::string& id) { return profiles_.at(find(id)->id); }
    void announcePeople();

    std::map<std::string, Profile> profiles_;
};

} // namespace quadrille
