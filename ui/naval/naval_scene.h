#pragma once

#include "core/naval/rules.h"
#include "ui/naval/sea_board.h"
#include "ui/pages/game_scene.h"

class QHBoxLayout;
class QPushButton;

namespace quadrille::ui {

/// Two seas side by side. With two humans at the screen, a fleet is shown only when its owner asks,
/// and is hidden again at the next move or when the tab is left.
class NavalScene : public GameScene {
    Q_OBJECT

public:
    explicit NavalScene(GameTable& table);

    QString instruction() const override;
    QString ending() const override;
    QString describeMove(std::size_t index) const override;
    bool isHighlighted(std::size_t index) const override;
    QString spokenMove(std::size_t index) const override;
    Sound soundOf(std::size_t index) const override;
    QString sideName(Side side) const override;
    void paintToken(QPainter& painter, Side side) const override;

protected:
    void refresh(bool animated) override;
    BoardWidget* boardOf(Side side) const override { return seaOf(opponent(side)); }
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { shareRoom(); }

private:
    /// Names one turn of one game.
    using Turn = std::pair<std::string, std::size_t>;

    Turn currentTurn() const;
    Side mover() const { return table().match().position().toMove(); }
    SeaBoard* seaOf(Side side) const;
    bool isPlacing() const;
    bool isCurtainDown(Side side) const;
    QString titleOf(Side side) const;
    /// Nothing if that step placed a fleet.
    std::optional<naval::Shot> shotAt(std::size_t index) const;

    void refreshDraft();
    void refreshSea(Side side, bool animated);
    void refreshButtons();
    void refreshFocus();
    bool suitsStacking() const;
    void shareRoom();
    void onDraftChanged();

    void activate(const SeaBoard* sea, Cell cell);
    void shuffle();
    void confirmFleet();
    void toggleCurtain();

    /// Left and right.
    std::array<SeaBoard*, 2> seas_;
    QHBoxLayout* seaRow_;
    QPushButton* curtain_;
    QPushButton* shuffle_;
    QPushButton* rotate_;
    QPushButton* ready_;
    Random random_{Random::freshSeed()};
    std::optional<FleetDraft> draft_;
    Turn draftTurn_;
    std::optional<Turn> curtainLiftedFor_;
};

} // namespace quadrille::ui
