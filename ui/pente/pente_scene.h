#pragma once

#include "core/pente/rules.h"
#include "ui/lines/lines_scene.h"

namespace quadrille::ui {

class StoneBoard;

class PenteScene : public LinesScene {
    Q_OBJECT

public:
    explicit PenteScene(Record record);

    QString instruction() const override;

    QString reminder() const override;
    std::optional<News> newsAt(NodeId node) const override;
    QString ending() const override;
    QString describeMove(NodeId node) const override;
    bool isHighlighted(NodeId node) const override;
    bool takesSomething(NodeId node) const override { return isHighlighted(node); }
    QString spokenMove(NodeId node) const override;
    Sound soundOf(NodeId node) const override;
    QString tally(Seat seat) const override;
    void paintTally(QPainter& painter, const QRectF& strip, Seat seat) const override;

protected:
    void refresh(bool animated) override;

private:
    QString task() const;

    int stonesTakenBy(Seat seat) const;

    StoneBoard* board_;
};

} // namespace quadrille::ui
