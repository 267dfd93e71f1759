#pragma once

#include "core/people/profile.h"
#include "core/storage/period.h"

#include <QDate>
#include <QLocale>
#include <QString>

namespace quadrille::ui {

/// In the window's language.
QString translated(const Text& text);

/// A name for use in a sentence. One that is written from right to left is fenced off, so that it
/// takes no neighbouring word or figure with it.
QString isolated(const QString& name);
QString personName(const Profile& profile);
/// A level's name, a human's name, or what stands in for a name that was left empty.
QString playerName(const Record& record, Seat seat);
QString playerName(const GameKind& kind, const PerSeat<PlayerInfo>& players, Seat playerOne,
                   Seat seat);
/// What follows a name to give the record's rating of that player. Empty without one.
QString ratingSuffix(const Record& record, Seat seat);
QString ratedName(const Record& record, Seat seat);
/// Such as "12 Mar 2019", "Mar 2019" or "2019". Empty if it is not known.
QString formatPeriod(const Period& period);
/// When the game started. Empty if that is not known.
QString dateOf(const Record& record);
QString formatDay(QDate day);
/// The name of a level or a rule set, or its id if it is not in the list.
QString nameIn(std::span<const Choice> choices, const std::string& id);
/// The name of the rule set, with the badge of each house rule that is on.
QString rulesName(const GameKind& kind, const OptionValues& options);
/// Such as "30k", where room is short.
QString shortened(int number);
/// Such as "1-0" or "½-½".
QString shownScore(ColourOutcome outcome);
/// As chess players mark an error. Empty for a sound move.
QString signOf(Verdict verdict);
/// Whether that seat is the only human, who is addressed as "you".
bool isLoneHuman(const Record& record, Seat seat);
/// The seat that the screen favours: the only human's, or else player 1's.
Seat homeSeat(const Record& record);

} // namespace quadrille::ui
