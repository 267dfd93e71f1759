#pragma once

#include "core/base/foreign_format.h"

#include <QDialog>

namespace quadrille::desktop {

/// Lists the games of a file that holds several. It deletes itself when closed.
class GameChooser : public QDialog {
    Q_OBJECT

public:
    GameChooser(Finds finds, QWidget* parent);

signals:
    void chosen(const quadrille::Find& find);

private:
    Finds finds_;
};

} // namespace quadrille::desktop
