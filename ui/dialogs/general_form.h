#pragma once

#include "core/storage/settings.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSlider;

namespace quadrille::ui {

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
    QCheckBox* remarks_;
    QCheckBox* asksBeforeHelp_;
    QSlider* volume_;
    QCheckBox* muted_;
};

} // namespace quadrille::ui
