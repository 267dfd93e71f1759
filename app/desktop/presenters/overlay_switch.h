#pragma once

#include "app/desktop/presenters/help_gate.h"
#include "app/desktop/tabs/game_tabs.h"

namespace quadrille::desktop {

/// Keeps each game's overlay as the settings have it, but lets none into a fair game unasked.
class OverlaySwitch : public QObject {
    Q_OBJECT

public:
    OverlaySwitch(GameTabs& tabs, Preferences& preferences, HelpGate& gate);

    bool isOn(const GameKind& kind) const;
    void toggle(ui::LocalPlayPage& page);

private:
    void store(const GameKind& kind, bool isOn);
    void follow(ui::LocalPlayPage& page);

    Preferences& preferences_;
    HelpGate& gate_;
};

} // namespace quadrille::desktop
