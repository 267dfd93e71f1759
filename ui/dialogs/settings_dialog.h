#pragma once

#include "core/statistics/medals.h"
#include "core/storage/habit_store.h"
#include "core/storage/settings.h"
#include "ui/pages/game_module.h"

#include <QDialog>

class QLabel;

namespace quadrille::ui {

class GameSettingsForm;
class GeneralForm;

/// Edits a copy of the settings, so that cancelling changes nothing.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(const GameModules& modules, Settings settings, const HabitStore& habits,
                   const std::string& profile, const MedalSource& medals, int gameIndex,
                   QWidget* parent);

    GameSettingsForm& formOf(const std::string& gameId) const { return *forms_.at(gameId); }

    Settings settings() const;
    bool wantsToForget(const std::string& gameId) const;

    void accept() override;

private:
    void showErrors();

    Settings initial_;
    std::map<std::string, GameSettingsForm*> forms_;
    GeneralForm* general_;
    QLabel* error_ = nullptr;
    QPushButton* ok_ = nullptr;
};

} // namespace quadrille::ui
