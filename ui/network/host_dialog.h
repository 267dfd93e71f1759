#pragma once

#include "core/net/network_session.h"
#include "core/storage/settings.h"
#include "ui/pages/game_module.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace quadrille::ui {

class ChoiceBox;

/// Asks what to offer, and opens the table. It stays open if that fails, and says why.
class HostDialog : public QDialog {
    Q_OBJECT

public:
    HostDialog(const GameModules& modules, net::NetworkSession& network, Settings settings,
               const PlayerInfo& person, int gameIndex, QWidget* parent);

    void accept() override;

signals:
    void nameChosen(const QString& name);

private:
    const GameKind& kind() const;
    void listRules();

    GameModules modules_;
    net::NetworkSession& network_;
    Settings settings_;
    std::string profile_;
    QLineEdit* name_;
    QComboBox* game_;
    ChoiceBox* rules_;
    QSpinBox* port_;
    QLabel* error_;
    QPushButton* more_ = nullptr;
};

} // namespace quadrille::ui
