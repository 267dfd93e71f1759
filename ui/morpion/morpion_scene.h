#pragma once

#include "ui/lines/lines_scene.h"

namespace quadrille::ui {

class MorpionBoard;

class MorpionScene : public LinesScene {
    Q_OBJECT

public:
    explicit MorpionScene(Record record);

    QString instruction() const override;
    bool isShortGame() const override;
    QString ending() const override;
    QString spokenMove(NodeId node) const override;
    Sound soundOf(NodeId node) const override;
    QString sideOf(Colour colour) const override;
    QString roleOf(Seat seat) const override;
    void paintToken(QPainter& painter, Seat seat) const override;

protected:
    void refresh(bool animated) override;
    void choose(Cell square) override;

private:
    Colour crosses() const;
    bool isCross(NodeId node) const;
    QString goal() const;

    MorpionBoard* board_;
};

} // namespace quadrille::ui
