#pragma once

#include "app/desktop/suite.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace quadrille::desktop {

/// Asks what to offer, and opens the table. It stays open if that fails, and says why.
class HostDialog : public QDialog {
    Q_OBJECT

public:
    HostDialog(Suite& suite, int gameIndex, QWidget* parent);

    void accept() override;

private:
    const GameKind& kind() const;
    void listRules();

    Suite& suite_;
    QLineEdit* name_;
    QComboBox* game_;
    QComboBox* rules_;
    QSpinBox* port_;
    QLabel* objection_;
};

} // namespace quadrille::desktop
