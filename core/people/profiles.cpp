#include "core/people/profiles.h"

#include <QUuid>

namespace quadrille {

Profiles::Profiles() {
    insert(profileIdFor({}), {});
}

void Profiles::load(std::vector<Profile> stored) {
    std::vector<std::pair<std::string, std::string>> merges;
    for (Profile& profile : stored) {
        merges.emplace_back(profile.id, std::exchange(profile.mergedInto, {}));
        profiles_[merges.back().first] = std::move(profile);
    }
    // Two windows may each have merged a pair, the other way round. No such loop gets in.
    for (const auto& [id, into] : merges)
        if (const Profile* target = find(into); target != nullptr && target->id != id)
            profiles_.at(id).mergedInto = into;
}

std::vector<const Profile*> Profiles::all() const {
    std::vector<const Profile*> found;
    found.reserve(profiles_.size());
    for (const auto& [id, profile] : profiles_)
        found.push_back(&profile);
    std::ranges::stable_sort(found, [](const Profile* one, const Profile* other) {
        return one->name.toCaseFolded().localeAwareCompare(other->name.toCaseFolded()) < 0;
    });
    return found;
}

std::vector<const Profile*> Profiles::present() const {
    std::vector<const Profile*> found = all();
    std::erase_if(found, [](const Profile* profile) { return !profile->isPresent(); });
    return found;
}

const Profile* Profiles::find(const std::string& id) const {
    const auto found = profiles_.find(id);
    if (found == profiles_.end())
        return nullptr;
    return found->second.mergedInto.empty() ? &found->second : find(found->second.mergedInto);
}

const Profile* Profiles::findByName(const QString& name) const {
    const std::string wanted = profileIdFor(name);
    for (const auto& [id, profile] : profiles_)
        if (profile.isPresent() && profileIdFor(profile.name) == wanted)
            return &profile;
    return nullptr;
}

PlayerInfo Profiles::identify(const PlayerInfo& player) const {
    const PlayerInfo known = withProfileId(player);
    const Profile* profile = find(known.profile);
    return profile ? profile->player() : known;
}

PerSeat<PlayerInfo> Profiles::identify(const PerSeat<PlayerInfo>& players) const {
    PerSeat<PlayerInfo> known{identify(players.first), identify(players.second)};
    if (known.first == known.second && players.first.name.empty() != players.second.name.empty())
        known[players.first.name.empty() ? Seat::First : Seat::Second] = PlayerInfo::guest();
    return known;
}

PerSeat<PlayerInfo> Profiles::withPresentNames(PerSeat<PlayerInfo> players) const {
    for (const Seat seat : bothSeats) {
        players[seat] = withProfileId(players[seat]);
        players[seat].name = identify(players[seat]).name;
    }
    return players;
}

Profile& Profiles::insert(const std::string& id, const QString& name) {
    // Until one is chosen, the id picks a portrait.
    const int portrait = QString::fromStdString(id).left(2).toInt(nullptr, 16);
    return profiles_[id] = {id, name.simplified(), portrait};
}

const Profile& Profiles::add(const QString& name) {
    if (const Profile* known = findByName(name))
        return *known;
    std::string id = profileIdFor(name);
    if (profiles_.contains(id))
        id = profileIdFor(QUuid::createUuid().toString());
    const Profile& added = insert(id, name);
    announcePeople();
    return added;
}

void Profiles::adopt(const PlayerInfo& player) {
    const std::string id = withProfileId(player).profile;
    if (!player.isHuman() || id == PlayerInfo::guestId || profiles_.contains(id))
        return;
    const QString name = QString::fromStdString(player.name);
    const Profile* namesake = findByName(name);
    insert(id, name).mergedInto = namesake ? namesake->id : std::string();
    announcePeople();
}

Status Profiles::rename(const std::string& id, const QString& name) {
    if (name.simplified().isEmpty())
        return phrase("People", "Type a name.");
    if (const Profile* other = findByName(name); other != nullptr && other != find(id))
        return phrase("People",
                      "Someone has this name already. If it is the same person, merge the two.");
    ownerOf(id).name = name.simplified();
    announcePeople();
    return success;
}

void Profiles::setPortrait(const std::string& id, int portrait) {
    ownerOf(id).portrait = portrait;
    announcePeople();
}

void Profiles::merge(const std::string& id, const std::string& into) {
    if (find(id) == find(into))
        return;
    ownerOf(id).mergedInto = find(into)->id;
    announcePeople();
}

void Profiles::remove(const std::string& id) {
    ownerOf(id).isDeleted = true;
    announcePeople();
}

void Profiles::restore(const std::string& id) {
    Profile& profile = profiles_.at(id);
    if (profile.isPresent())
        return;
    // Whoever has played without a name since cannot be told from it.
    if (const Profile* nameless = findByName({});
        nameless != nullptr && profile.name.isEmpty() && find(id) != nameless)
        ownerOf(nameless->id).mergedInto = id;
    const QString name = profile.name;
    for (int number = 2; findByName(profile.name) != nullptr; ++number)
        profile.name = (name + ' ' + QString::number(number)).trimmed();
    profile.mergedInto.clear();
    profile.isDeleted = false;
    announcePeople();
}

Progress Profiles::progressOf(const std::string& id, const std::string& gameId) const {
    const Profile* owner = find(id);
    Progress all = owner->progress.contains(gameId) ? owner->progress.at(gameId) : Progress();
    for (const auto& [otherId, other] : profiles_)
        if (&other != owner && find(otherId) == owner && other.progress.contains(gameId))
            all.absorb(other.progress.at(gameId));
    return all;
}

void Profiles::setProgress(const std::string& id, const std::string& gameId, Progress progress) {
    const Progress merged = progressOf(id, gameId);
    Progress& own = ownerOf(id).progress[gameId];
    const auto dropInherited = [&](auto list) {
        const auto isInherited = [&](const auto& entry) {
            return std::ranges::count(own.*list, entry) == 0 &&
                   std::ranges::count(merged.*list, entry) > 0;
        };
        auto& entries = progress.*list;
        entries.erase(std::ranges::remove_if(entries, isInherited).begin(), entries.end());
    };
    for (const auto list :
         {&Progress::lessonsDone, &Progress::puzzlesSolved, &Progress::puzzlesFailed})
        dropInherited(list);
    dropInherited(&Progress::mistakes);
    dropInherited(&Progress::awards);
    dropInherited(&Progress::drafts);
    // An inherited award may have been hiding a lesser one of their own.
    for (const auto& [challenge, stars] : own.awards)
        progress.award(challenge, stars);
    own = std::move(progress);
    emit changed();
}

void Profiles::setNetworkName(const std::string& id, const QString& name) {
    ownerOf(id).networkName = name;
    emit changed();
}

void Profiles::noteInvitation(const std::string& id, const QString& activity) {
    if (ownerOf(id).invitations.contains(activity))
        return;
    ownerOf(id).invitations << activity;
    emit changed();
}

void Profiles::announcePeople() {
    emit changed();
    emit peopleChanged();
}

} // namespace quadrille
