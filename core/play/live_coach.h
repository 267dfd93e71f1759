#pragma once

#include "core/play/background_task.h"
#include "core/play/local_table.h"

namespace quadrille {

/// The coach during a game: a hint when asked, and an overlay for as long as it is wanted. Both
/// are about the present position, and either marks the game as assisted once it is ready.
class LiveCoach : public QObject {
    Q_OBJECT

public:
    explicit LiveCoach(LocalTable& table);

    /// Drops any advice that is about another position. It hears of each change itself, but whoever
    /// hears of one sooner must call this before reading the advice.
    void followGame();
    bool canHint() const { return mayAdvise() && table_.isHumanToMove(); }
    void askForHint();
    bool isThinking() const { return hintTask_.isRunning() || overlayTask_.isRunning(); }
    bool isFindingHint() const { return hintTask_.isRunning(); }
    const std::optional<Hint>& hint() const { return hint_; }

    bool showsOverlay() const { return showsOverlay_; }
    void setOverlayShown(bool shown);
    /// The overlay and the hint.
    BoardMarks marks() const;

signals:
    void changed();

private:
    bool mayAdvise() const;
    void refreshOverlay();

    LocalTable& table_;
    /// What the advice is about. Null while none may be given.
    PositionPtr position_;
    bool showsOverlay_ = false;
    std::optional<Hint> hint_;
    BoardMarks overlay_;
    BackgroundTask hintTask_;
    BackgroundTask overlayTask_;
};

} // namespace quadrille
