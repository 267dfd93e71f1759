#pragma once

#include "core/net/network_session.h"
#include "ui/pages/game_module.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QTableWidget;

namespace quadrille::ui {

/// Lists the tables nearby, for as long as it is open, or takes an address.
class JoinDialog : public QDialog {
    Q_OBJECT

public:
    JoinDialog(GameModules modules, net::NetworkSession& network, const PlayerInfo& person,
               QWidget* parent);

    void accept() override;

signals:
    void nameChosen(const QString& name);

private:
    void listOffers();

    GameModules modules_;
    net::NetworkSession& network_;
    net::DiscoveryListener* listener_;
    std::string profile_;
    QLineEdit* name_;
    QTableWidget* offers_;
    QLineEdit* address_;
    QLabel* remark_;
};

} // namespace quadrille::ui
