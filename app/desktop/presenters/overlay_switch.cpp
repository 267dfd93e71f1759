#include "app/desktop/presenters/overlay_switch.h"

namespace quadrille::desktop {

OverlaySwitch::OverlaySwitch(GameTabs& tabs, Preferences& preferences, HelpGate& gate)
    : preferences_(preferences), gate_(gate) {
    connect(&tabs, &GameTabs::localPageCreated, this, [this](ui::LocalPlayPage& page) {
        connect(&preferences_, &Preferences::changed, &page, [this, &page] { follow(page); });
        connect(&page.table().controller(), &GameController::changed, &page,
                [this, &page] { follow(page); });
        follow(page);
    });
}

bool OverlaySwitch::isOn(const GameKind& kind) const {
    return preferences_.settings().overlays.contains(QString::fromStdString(kind.id));
}

void OverlaySwitch::toggle(ui::LocalPlayPage& page) {
    const GameKind& kind = page.table().kind();
    // It will be there after the first move, so the question does not wait for one.
    if (!isOn(kind) && gate_.wouldAsk(page.table(), Help::Hint))
        gate_.pass(page.table(), Help::Hint, [this, &kind] { store(kind, true); });
    else
        store(kind, !isOn(kind));
}

void OverlaySwitch::store(const GameKind& kind, bool isOn) {
    preferences_.edit([&](Settings& settings) {
        settings.overlays.removeAll(QString::fromStdString(kind.id));
        if (isOn)
            settings.overlays << QString::fromStdString(kind.id);
    });
}

void OverlaySwitch::follow(ui::LocalPlayPage& page) {
    const GameKind& kind = page.table().kind();
    if (isOn(kind) && gate_.wouldAsk(page.table(), Help::Hint)) {
        store(kind, false);
        page.offer({phrase("Offers", "The overlay is off, so that this game counts."),
                    phrase("Offers", "Show it"), [this, &page] { toggle(page); }});
    }
    page.coach().setOverlayShown(isOn(kind));
}

} // namespace quadrille::desktop
