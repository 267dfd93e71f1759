#pragma once

#include <QJsonObject>

// Each function takes a file of any released format, and gives it in the present one.

namespace quadrille {

/// Formats 1 and 2 were lists of text under built names, and left some names to `settings`.
QJsonObject upgradeNotebook(const QJsonObject& notebook, const QJsonObject& settings);
/// Format 1 knew each player by name.
QJsonObject upgradeHabits(QJsonObject habits);

} // namespace quadrille
