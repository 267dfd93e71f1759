#pragma once

#include "app/desktop/model/preferences.h"
#include "core/play/table.h"

namespace quadrille::desktop {

/// Asks before help that someone might take unawares, unless they have switched the question off.
class HelpGate : public QObject {
    Q_OBJECT

public:
    HelpGate(Preferences& preferences, QWidget& window)
        : preferences_(preferences), window_(window) {}

    bool wouldAsk(const Table& table, Help help) const {
        return preferences_.settings().asksBeforeHelp && wouldAssist(table.record(), help);
    }
    /// Tells the table of the help and calls `proceed`, at once or after a yes.
    void pass(Table& table, Help help, const std::function<void()>& proceed);

private:
    Preferences& preferences_;
    QWidget& window_;
};

} // namespace quadrille::desktop
