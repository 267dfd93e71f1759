#pragma once

#include "core/formats/found_game.h"

#include <QDialog>

namespace quadrille::ui {

/// Lists the games of a file that holds several. It deletes itself when closed.
class GameChooser : public QDialog {
    Q_OBJECT

public:
    GameChooser(std::vector<GameCaption> games, QWidget* parent);

signals:
    void chosen(std::size_t index);

private:
    std::vector<GameCaption> games_;
};

} // namespace quadrille::ui
