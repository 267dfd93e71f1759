#pragma once

#include "app/desktop/suite.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QTableWidget;

namespace quadrille::desktop {

/// Lists the tables nearby, for as long as it is open, or takes an address.
class JoinDialog : public QDialog {
    Q_OBJECT

public:
    JoinDialog(Suite& suite, QWidget* parent);

    void accept() override;

private:
    void listOffers();

    Suite& suite_;
    net::Lookout* lookout_;
    QLineEdit* name_;
    QTableWidget* offers_;
    QLineEdit* address_;
    QLabel* remark_;
};

} // namespace quadrille::desktop
