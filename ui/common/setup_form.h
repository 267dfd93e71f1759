#pragma once

#include "core/play/setup.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLineEdit;

namespace quadrille::ui {

/// The settings of one game, built from what the game declares.
class SetupForm : public QWidget {
    Q_OBJECT

public:
    SetupForm(const GameKind& kind, const Setup& setup, QWidget* parent = nullptr);

    Setup setup() const;

private:
    struct SeatFields {
        QComboBox* who = nullptr;
        QLineEdit* name = nullptr;
    };

    SeatFields addSeat(const GameKind& kind, int number, const Seat& seat);
    void addThinkingTime(const GameKind& kind, std::chrono::milliseconds time);
    QComboBox* addOption(const Option& option, const std::string& value);

    QFormLayout* form_;
    std::array<SeatFields, 2> seats_;
    QDoubleSpinBox* thinkingTime_ = nullptr;
    QComboBox* starter_;
    std::map<std::string, QComboBox*> options_;
};

} // namespace quadrille::ui
