#pragma once

#include "core/play/engines/engine_program.h"
#include "core/play/player.h"
#include "core/play/stopwatch.h"

#include <QTimer>

namespace quadrille {

class EngineProcess;

/// Someone else's engine. One that hangs, floods, crashes or makes no sense forfeits, and is ended.
class EnginePlayer : public Player {
    Q_OBJECT

public:
    struct TimeLimits {
        /// What the engine is told that it has.
        std::chrono::milliseconds move;
        /// How far it may overrun that. A program that has just been started gets twice as long.
        std::chrono::milliseconds grace = std::chrono::seconds(5);
    };

    /// The program is started at the first request. `limits` is asked at every request. `owner`
    /// outlives the player, and keeps a program while it quits.
    EnginePlayer(EngineProgram program, std::unique_ptr<EngineClient> client,
                 std::function<TimeLimits()> limits, QObject* owner);
    ~EnginePlayer() override;

    bool isThinking() const override { return isToMove(); }

protected:
    void onRequest(const GameTree& tree) override;
    void onStop() override;

private:
    void ask();
    void onLine(const std::string& line);
    void onFailure(const Text& reason);
    void take(const EngineClient::Step& step);
    void endProcess(bool isBusy);

    EngineProgram program_;
    std::unique_ptr<EngineClient> client_;
    std::function<TimeLimits()> limits_;
    QObject* owner_;
    /// Null while none runs.
    EngineProcess* process_ = nullptr;
    QTimer soon_;
    /// Runs while the engine owes a move.
    Stopwatch deadline_;
    std::chrono::milliseconds allowed_{};
};

} // namespace quadrille
