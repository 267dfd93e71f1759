#pragma once

#include "core/play/habit_book.h"
#include "core/play/settings.h"

#include <QDialog>

class QLabel;

namespace quadrille::ui {
class SetupForm;
}

namespace quadrille::desktop {

class GeneralForm;

/// Edits a copy of the settings, so that cancelling changes nothing.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(Settings settings, const HabitBook& habits, int gameIndex, QWidget* parent);

    Settings settings() const;
    bool wantsToForget(const std::string& gameId) const;

    void accept() override;

private:
    void followVerdicts();

    Settings initial_;
    std::map<std::string, ui::SetupForm*> forms_;
    GeneralForm* general_;
    QLabel* objection_ = nullptr;
    QPushButton* ok_ = nullptr;
};

} // namespace quadrille::desktop
