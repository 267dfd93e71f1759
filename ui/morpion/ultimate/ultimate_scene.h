#pragma once

#include "core/morpion/ultimate/rules.h"
#include "ui/pages/game_scene.h"

namespace quadrille::ui {

class UltimateBoard;

class UltimateScene : public GameScene {
    Q_OBJECT

public:
    explicit UltimateScene(Record record);

    QString instruction() const override;
    QString reminder() const override;
    std::optional<News> newsAt(NodeId node) const override;
    bool takesSomething(NodeId node) const override { return gridWonBy(node).has_value(); }
    bool isHighlighted(NodeId node) const override { return takesSomething(node); }
    QString ending() const override;
    BoardMarks moveNumbers() const override;
    QString spokenMove(NodeId node) const override;
    Sound soundOf(NodeId node) const override;
    QString roleOf(Seat seat) const override;
    void paintToken(QPainter& painter, Seat seat) const override;
    QString tally(Seat seat) const override;
    void paintTally(QPainter& painter, const QRectF& strip, Seat seat) const override;

protected:
    void refresh(bool animated) override;

private:
    ultimate::State shownState() const { return viewAt<ultimate::State>(shownNode()); }
    Seat crosses() const;
    std::optional<Cell> gridWonBy(NodeId node) const;

    UltimateBoard* board_;
};

} // namespace quadrille::ui
