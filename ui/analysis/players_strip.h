#pragma once

#include "ui/pages/game_scene.h"

namespace quadrille::ui {

/// The two players in little room, each with any rating and the game's counter.
class PlayersStrip : public QWidget {
public:
    PlayersStrip(const GameScene& scene, QWidget* parent);

    void refresh();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int rowHeight() const { return 3 * fontMetrics().height() / 2; }

    const GameScene& scene_;
};

} // namespace quadrille::ui
