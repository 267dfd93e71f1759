#pragma once

#include "core/play/background_task.h"
#include "core/play/game_settings.h"
#include "core/statistics/medals.h"
#include "ui/pages/game_module.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;

namespace quadrille::ui {

class MatchTermsField;
class OptionField;
class SeatFields;

/// The settings of one game, built from what the game declares.
class GameSettingsForm : public QWidget {
    Q_OBJECT

public:
    /// `gamesSeen` is how many the game's learning level remembers.
    GameSettingsForm(const GameModule& module, const GameSettings& settings, int gamesSeen,
                     const Medals& medals, QWidget* parent = nullptr);

    GameSettings settings() const;
    /// Selects it, as the user might.
    void chooseRules(const QString& id);
    void focusOnDifficulty();
    bool wantsToForget() const { return wantsToForget_; }
    /// Brings the error text up to date, waiting a moment if the options are still being checked.
    void finishCheck();
    /// Why no game can be played with these options.
    QString errorText() const { return error_; }

signals:
    void errorChanged();

private:
    void addThinkingTime(std::chrono::milliseconds time);
    void addLearning(bool learns);
    void addEnginesButton();
    void setEngines(std::vector<EngineProgram> engines);
    void showPlayerRowsThatApply();
    OptionField* addOption(const Option& option, const OptionValues& values);
    void addOptions(const GameSettings& settings);
    OptionValues optionValues() const;
    void showOptionsThatApply();
    void checkOptions();

    const GameKind& kind_;
    std::span<const Option> displayOptions_;
    std::vector<EngineProgram> engines_;
    /// It is chosen on the page, and kept as it is.
    std::optional<Handicap> handicap_;
    QFormLayout* form_;
    std::array<SeatFields*, 2> seats_{};
    int gamesSeen_;
    MatchTermsField* terms_ = nullptr;
    QDoubleSpinBox* thinkingTime_ = nullptr;
    QCheckBox* learns_ = nullptr;
    QComboBox* starter_ = nullptr;
    std::map<std::string, OptionField*> options_;
    std::map<std::string, OptionField*> display_;
    bool wantsToForget_ = false;
    QString error_;
    BackgroundTask check_;
};

} // namespace quadrille::ui
