#pragma once

#include "core/base/random.h"
#include "core/naval/rules.h"
#include "ui/naval/sea_layout.h"
#include "ui/pages/game_scene.h"

namespace quadrille::ui {

/// Two seas side by side, or in a hunt only the enemy's. With two humans at the screen, a fleet is
/// shown only when its owner asks, and is hidden again at the next move or when the tab is left.
class NavalScene : public GameScene {
    Q_OBJECT

public:
    explicit NavalScene(Record record);

    int boardWidthIn(QSize room) const override { return layout_.boardWidthIn(room); }
    bool hasTwoSides() const override;
    bool takesSomething(NodeId node) const override;
    QString instruction() const override;
    QString reminder() const override;
    std::optional<News> newsAt(NodeId node) const override;
    QString nameOf(const std::string& move) const override;
    QString ending() const override;
    QString describeMove(NodeId node) const override;
    QString judgedEntryOf(NodeId node, Verdict verdict) const override;
    bool isHighlighted(NodeId node) const override;
    QString spokenMove(NodeId node) const override;
    Sound soundOf(NodeId node) const override;
    QString roleOf(Seat seat) const override;
    void paintToken(QPainter& painter, Seat seat) const override;

protected:
    void refresh(bool animated) override;
    BoardWidget* boardOf(Seat seat) const override { return seaOf(opponent(seat)); }
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { shareRoom(); }

private:
    /// Names one turn of one game.
    using Turn = std::pair<std::string, NodeId>;

    Turn currentTurn() const;
    /// Against a remote player, the human places a fleet whoever is to move.
    Seat mover() const;
    /// With the fleet that the mover has.
    naval::Rules moversRules() const;
    SeaBoard* seaOf(Seat seat) const;
    bool isPlacing() const;
    bool isCurtainDown(Seat seat) const;
    QString titleOf(Seat seat) const;
    /// None if that move placed a fleet.
    naval::Shots shotsAt(NodeId node) const;
    int salvoSize() const;
    /// Those of the record's draft, if they can still be fired at.
    naval::Salvo earlierTargets() const;

    /// The fleet of the record's draft or of an undone move, if it has the right ships.
    std::optional<naval::Fleet> earlierDraft(const naval::Rules& rules) const;
    void refreshDraft();
    void refreshSea(Seat seat, bool animated);
    void refreshButtons();
    void refreshFocus();
    void shareRoom();
    void onDraftChanged();

    void activate(const SeaBoard* sea, Cell cell);
    void aimAt(Cell cell);
    void shuffle();
    void confirmFleet();
    void toggleCurtain();

    /// Left and right.
    std::array<SeaBoard*, 2> seas_;
    QPushButton* curtain_;
    QPushButton* shuffle_;
    QPushButton* rotate_;
    QPushButton* ready_;
    SeaLayout layout_;
    Random random_{Random::freshSeed()};
    std::optional<FleetDraft> draft_;
    naval::Salvo targets_;
    Turn draftTurn_;
    std::optional<Turn> curtainLiftedFor_;
};

} // namespace quadrille::ui
