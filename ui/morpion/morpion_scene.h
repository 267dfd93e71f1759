#pragma once

#include "ui/pages/game_scene.h"

namespace quadrille::ui {

class MorpionBoard;

class MorpionScene : public GameScene {
    Q_OBJECT

public:
    explicit MorpionScene(GameTable& table);

    QString instruction() const override;
    QString ending() const override;
    QString spokenMove(std::size_t index) const override;
    Sound soundOf(std::size_t index) const override;
    QString sideName(Side side) const override;
    void paintToken(QPainter& painter, Side side) const override;

protected:
    void refresh(bool animated) override;

private:
    Side crosses() const;

    MorpionBoard* board_;
};

} // namespace quadrille::ui
