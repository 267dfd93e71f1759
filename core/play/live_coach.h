#pragma once

#include "core/play/errand.h"
#include "core/play/game_table.h"

namespace quadrille {

/// Brings the coach to a table: a hint when asked, and an overlay for as long as it is wanted. Both
/// are about the present position, and either marks the game as assisted once it is ready.
class LiveCoach : public QObject {
    Q_OBJECT

public:
    explicit LiveCoach(GameTable& table);

    bool canHint() const { return mayAdvise() && table_.isHumanToMove(); }
    void askForHint();
    bool isThinking() const { return hinting_.isRunning() || charting_.isRunning(); }
    bool isFindingHint() const { return hinting_.isRunning(); }
    const std::optional<Hint>& hint() const { return hint_; }

    bool showsOverlay() const { return showsOverlay_; }
    void setOverlayShown(bool shown);
    /// The overlay and the hint.
    BoardMarks marks() const;

signals:
    void changed();

private:
    bool mayAdvise() const;
    std::any view() const;
    void onGameChanged();
    void refreshOverlay();

    GameTable& table_;
    /// What the advice is about. Holding it keeps its address from being used again.
    PositionPtr position_;
    bool showsOverlay_ = false;
    std::optional<Hint> hint_;
    BoardMarks overlay_;
    Errand<Hint> hinting_;
    Errand<BoardMarks> charting_;
};

} // namespace quadrille
