#pragma once

#include "core/play/settings.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSlider;

namespace quadrille::desktop {

/// The settings that belong to no one game.
class GeneralForm : public QWidget {
    Q_OBJECT

public:
    explicit GeneralForm(const Settings& settings);

    void writeTo(Settings& settings) const;

private:
    QComboBox* language_;
    QComboBox* theme_;
    QCheckBox* animations_;
    QSlider* volume_;
    QCheckBox* muted_;
};

} // namespace quadrille::desktop
