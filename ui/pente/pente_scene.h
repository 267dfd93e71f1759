#pragma once

#include "core/pente/rules.h"
#include "ui/pages/game_scene.h"

namespace quadrille::ui {

class PenteBoard;

class PenteScene : public GameScene {
    Q_OBJECT

public:
    explicit PenteScene(Record record);

    QString instruction() const override;
    std::vector<std::string> choices() const override;
    QString nameOf(const std::string& move) const override;
    QString ending() const override;
    QString describeMove(NodeId node) const override;
    bool isHighlighted(NodeId node) const override;
    QString spokenMove(NodeId node) const override;
    Sound soundOf(NodeId node) const override;
    QString roleOf(Seat seat) const override;
    void paintToken(QPainter& painter, Seat seat) const override;
    QString tally(Seat seat) const override;
    void paintTally(QPainter& painter, const QRectF& strip, Seat seat) const override;

protected:
    void refresh(bool animated) override;

private:
    lines::State shownState() const { return viewAt<lines::State>(shownNode()); }

    QString task() const;
    bool isChoice(NodeId node) const;
    int stonesTakenBy(Seat seat) const;

    PenteBoard* board_;
};

} // namespace quadrille::ui
