#pragma once

#include "core/game/record.h"

#include <QLocale>
#include <QString>

namespace quadrille::ui {

/// In the window's language.
QString translated(const Text& text);

/// A level's name, a human's name, or what stands in for a name that was left empty.
QString playerName(const Record& record, Side side);
QString playerName(const GameKind& kind, const PerSide<PlayerInfo>& players, Side playerOne,
                   Side side);
/// The name of a level or a rule set, or its id if it is not in the list.
QString nameIn(std::span<const Choice> choices, const std::string& id);
/// Such as "30k", where room is short.
QString shortened(int number);
/// As chess players mark an error. Empty for a sound move.
QString signOf(Verdict verdict);
/// For numbers and dates.
QLocale windowLocale();
/// Whether that side is the only human, who is addressed as "you".
bool isLoneHuman(const Record& record, Side side);
/// The side that the screen favours: the only human's, or else player 1's.
Side homeSide(const Record& record);

} // namespace quadrille::ui
