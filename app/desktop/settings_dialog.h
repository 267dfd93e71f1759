#pragma once

#include "core/play/settings.h"

#include <QDialog>

class QCheckBox;
class QComboBox;

namespace quadrille::ui {
class SetupForm;
}

namespace quadrille::desktop {

/// Edits a copy of the settings, so that cancelling changes nothing.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(Settings settings, int gameIndex, QWidget* parent);

    Settings settings() const;

private:
    QWidget* createGeneralPage();

    Settings initial_;
    std::map<std::string, ui::SetupForm*> forms_;
    QComboBox* language_ = nullptr;
    QCheckBox* animations_ = nullptr;
};

} // namespace quadrille::desktop
