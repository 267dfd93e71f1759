#pragma once

#include "core/game/foreign_format.h"

#include <QDialog>

namespace quadrille::ui {

/// Lists the games of a file that holds several. It deletes itself when closed.
class GameChooser : public QDialog {
    Q_OBJECT

public:
    GameChooser(FoundGames found, QWidget* parent);

signals:
    void chosen(const quadrille::FoundGame& find);

private:
    FoundGames games_;
};

} // namespace quadrille::ui
