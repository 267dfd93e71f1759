#pragma once

#include "core/play/background_task.h"
#include "core/play/game_session.h"

namespace quadrille {

/// The coach during a game: a hint when asked, and an overlay for as long as it is wanted. Both
/// are about the present position, and either marks the game as assisted once it is ready.
class LiveCoach : public QObject {
    Q_OBJECT

public:
    explicit LiveCoach(GameSession& session);

    bool canHint() const { return mayAdvise() && session_.commands().isHumanToMove(); }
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
    void overlayToggled(bool isShown);

private:
    bool mayAdvise() const;

    void onGameChanged();
    void refreshOverlay();

    GameSession& session_;
    /// What the advice is about. Null while none may be given.
    PositionPtr position_;
    bool showsOverlay_ = false;
    std::optional<Hint> hint_;
    BoardMarks overlay_;
    BackgroundTask hintTask_;
    BackgroundTask overlayTask_;
};

} // namespace quadrille
