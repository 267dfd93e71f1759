#pragma once

#include "core/people/profiles.h"

namespace quadrille {

/// The way to one person's progress in one game. The profiles must outlive it.
struct Learner {
    Profiles* profiles;
    std::string profile;
    const GameKind* kind;

    Progress progress() const { return profiles->progressOf(profile, kind->id); }
    void edit(const std::function<void(Progress&)>& change) const {
        Progress changed = progress();
        change(changed);
        profiles->setProgress(profile, kind->id, std::move(changed));
    }
};

} // namespace quadrille
