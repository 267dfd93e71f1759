#pragma once

#include "core/play/background_task.h"
#include "core/play/player.h"

namespace quadrille {

/// A built-in level. It runs its strategy on a worker thread, and keeps it from move to move.
class ComputerPlayer : public Player {
public:
    /// `makeRequest` gives the seed and the budget of each move.
    ComputerPlayer(AnyStrategy strategy, std::function<MoveRequest()> makeRequest)
        : strategy_(std::move(strategy)), makeRequest_(std::move(makeRequest)) {}

    bool isThinking() const override { return task_.isRunning(); }

protected:
    void onRequest(const GameTree& tree) override {
        task_.start(
            [this, position = tree.currentPosition(),
             request = makeRequest_()](const std::stop_token& stop) mutable {
                request.stop = stop;
                return strategy_(*position, request);
            },
            [this](const std::string& move) { answer(move); });
    }
    void onStop() override { task_.cancel(); }

private:
    AnyStrategy strategy_;
    std::function<MoveRequest()> makeRequest_;
    /// Declared last, so that its thread ends before the strategy is destroyed.
    BackgroundTask task_;
};

} // namespace quadrille
