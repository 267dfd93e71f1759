#pragma once

#include "core/net/local/discovery.h"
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
    JoinDialog(GameModules modules, const net::DiscoveryScope& scope, const QString& name,
               QWidget* parent);

    void accept() override;

signals:
    void hostChosen(const quadrille::net::Endpoint& endpoint, const QString& name);
    /// An invitation has been put where an address would go.
    void linkTyped(const QString& text);

private:
    void listOffers();

    GameModules modules_;
    net::DiscoveryListener* listener_;
    QLineEdit* name_;
    QTableWidget* offers_;
    QLineEdit* address_;
    QLabel* remark_;
};

} // namespace quadrille::ui
