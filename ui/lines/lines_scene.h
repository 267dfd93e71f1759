#pragma once

#include "core/lines/opening.h"
#include "ui/pages/game_scene.h"

namespace quadrille::ui {

/// What the scenes of morpion and Pente share: the names of moves, and the openings in which a
/// player chooses a colour.
class LinesScene : public GameScene {
    Q_OBJECT

public:
    using GameScene::GameScene;

    std::vector<std::string> choices() const override;
    bool offersProof() const override { return !isShortGame(); }
    bool numbersByStone() const override;
    QString openingName() const override;
    QString stage() const override;
    Colour colourToPlay() const override { return shownState().toMove; }
    QString describeMove(NodeId node) const override;
    QString sideOf(Colour colour) const override;
    std::string moveOn(Cell point) const override;
    QString nameOf(const std::string& move) const override;
    QString spokenMove(NodeId node) const override;
    QString roleOf(Seat seat) const override;
    BoardMarks moveNumbers() const override;
    void paintToken(QPainter& painter, Seat seat) const override;

protected:
    lines::State shownState() const { return viewAt<lines::State>(shownNode()); }
    bool isChoice(NodeId node) const;
    /// What to do in such an opening, or just after it. Empty at any other time.
    QString openingTask() const;

private:
    QString swapNews() const;
    QString taraguchiTask() const;
    /// Nothing unless the move is one.
    std::optional<lines::Offer> offerIn(const std::string& move) const;
};

} // namespace quadrille::ui
