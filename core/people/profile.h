#pragma once

#include "core/arena/glicko.h"
#include "core/game/record.h"

#include <QDate>
#include <QStringList>

namespace quadrille {

/// A position in which a person went wrong, kept to be tried again.
struct Mistake {
    std::string position;
    /// The move that was played, and the one that the coach offered. Both are empty for a win that
    /// is only known to have been missed.
    std::string played = {};
    std::string better = {};
    /// Invalid once it is done.
    QDate due = {};
    /// 0 until it is failed, then one more with each success.
    int step = 0;

    friend bool operator==(const Mistake&, const Mistake&) = default;
};

/// The best that a person has done in one challenge.
struct Award {
    QString id;
    int stars;

    friend bool operator==(const Award&, const Award&) = default;
};

/// A puzzle that a person has begun, as its page writes it. The text is empty once it is done.
struct Draft {
    QString id;
    QString text;

    friend bool operator==(const Draft&, const Draft&) = default;
};

/// What a person has done in one game, besides playing it.
struct Progress {
    QStringList lessonsDone;
    QStringList puzzlesSolved;
    QStringList puzzlesFailed;
    std::optional<Rating> puzzleRating;
    std::vector<Mistake> mistakes;
    std::vector<Award> awards = {};
    std::vector<Draft> drafts = {};
    /// Of their repertoires. A position is its hash, and the moves are left empty.
    std::vector<Mistake> missedMoves = {};

    /// 0 until it is done. A lesson, or a puzzle solved at the first attempt, has them all.
    int starsFor(const QString& id) const;
    /// A better result stays.
    void award(const QString& id, int stars);
    QString draftOf(const QString& id) const;
    void setDraft(const QString& id, const QString& text);

    bool isEmpty() const {
        return lessonsDone.isEmpty() && puzzlesSolved.isEmpty() && puzzlesFailed.isEmpty() &&
               !puzzleRating && mistakes.empty() && awards.empty() && drafts.empty() &&
               missedMoves.empty();
    }
    /// Adds all that this lacks. Its own rating stays, if it has one.
    void absorb(const Progress& other);
};

/// A person who plays at this screen. Their results are in the archive, whose records name the id.
struct Profile {
    /// Hexadecimal digits, which never change.
    std::string id;
    /// Empty for whoever plays without a name.
    QString name = {};
    /// Any number, which the window turns into one of its faces.
    int portrait = 0;
    /// What they last called themselves at a network table, if that was not their name.
    QString networkName = {};
    /// The activities to which they have been invited.
    QStringList invitations = {};
    /// By game id.
    std::map<std::string, Progress> progress = {};

    // A profile that is merged or deleted keeps all that it had, so that it can be brought back.
    std::string mergedInto = {};
    bool isDeleted = false;

    bool isPresent() const { return mergedInto.empty() && !isDeleted; }
    PlayerInfo player() const { return PlayerInfo::human(name.toStdString(), id); }
};

/// The id of the first profile to have that name, whatever its case and spacing. Records from
/// before there were profiles find their owner by it, so it must never change.
std::string profileIdFor(const QString& name);
/// The same player, with that id if it is a human who has none.
PlayerInfo withProfileId(PlayerInfo player);

} // namespace quadrille
