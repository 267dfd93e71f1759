#include "app/desktop/presenters/dialogs.h"

#include "ui/dialogs/game_settings_form.h"
#include "ui/dialogs/settings_dialog.h"
#include "ui/dialogs/statistics/statistics_dialog.h"

namespace quadrille::desktop {

void Dialogs::showSettings(const QString& rules) {
    auto* dialog = new ui::SettingsDialog(
        ui::gamesOf(tabs_.modules()), seating_.settingsInUse(), store_.habits, people_.playing().id,
        std::bind_front(&MedalCase::in, &medals_), tabs_.gameIndex(), tabs_.window());
    if (!rules.isEmpty())
        dialog->formOf(tabs_.current().kind().id).chooseRules(rules);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        for (const GameKind* kind : ui::kindsOf(tabs_.modules()))
            if (dialog->wantsToForget(kind->id))
                store_.habits.forget(kind->id, people_.playing().id);
        seating_.change(dialog->settings());
    });
    dialog->open();
}

void Dialogs::showStatistics() {
    store_.folder.writes().flush();
    auto* dialog =
        new ui::StatisticsDialog(ui::gamesOf(tabs_.modules()), history_, people_.profiles(),
                                 tabs_.gameIndex(), people_.playing().id, tabs_.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ui::StatisticsDialog::replayRequested, this, &Dialogs::reviewRequested);
    dialog->open();
}

} // namespace quadrille::desktop
