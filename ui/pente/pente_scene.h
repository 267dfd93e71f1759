#pragma once

#include "core/pente/opening.h"
#include "ui/pages/game_scene.h"

namespace quadrille::ui {

class PenteBoard;

class PenteScene : public GameScene {
    Q_OBJECT

public:
    explicit PenteScene(GameTable& table);

    QString instruction() const override;
    std::vector<std::string> choices() const override;
    QString nameOf(const std::string& move) const override;
    QString ending() const override;
    QString describeMove(std::size_t index) const override;
    bool isHighlighted(std::size_t index) const override;
    QString spokenMove(std::size_t index) const override;
    Sound soundOf(std::size_t index) const override;
    QString sideName(Side side) const override;
    void paintToken(QPainter& painter, Side side) const override;
    QString tally(Side side) const override;
    void paintTally(QPainter& painter, const QRectF& strip, Side side) const override;

protected:
    void refresh(bool animated) override;

private:
    lines::State shownState() const { return viewAfter<lines::State>(shownSteps()); }

    QString task() const;
    bool isChoice(std::size_t index) const;
    int stonesTakenBy(Side seat) const;

    PenteBoard* board_;
};

} // namespace quadrille::ui
