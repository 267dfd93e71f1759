#pragma once

#include "ui/theme/theme.h"

#include <QObject>

#include <optional>

namespace quadrille::ui {

/// Keeps the application in the theme that the user chose, or else in the desktop's.
class Appearance : public QObject {
    Q_OBJECT

public:
    Appearance();

    /// "light", "dark" or "high contrast"; anything else follows the desktop.
    void choose(const QString& id);

private:
    void notePreference(const QString& key, unsigned value);
    Theme::Kind desktopKind() const;
    void apply() const;

    QString chosen_;
    /// What the desktop has said, where it has a portal to ask.
    std::optional<bool> prefersDark_;
    bool prefersContrast_ = false;
};

} // namespace quadrille::ui
