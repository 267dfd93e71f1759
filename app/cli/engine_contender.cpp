#include "app/cli/engine_contender.h"

#include "core/base/per_copy.h"

#include <QEventLoop>

namespace quadrille::cli {
namespace {

class BlockingEngine {
public:
    BlockingEngine(const GameKind& kind, const EngineProgram& program,
                   std::chrono::milliseconds grace)
        : limits_{{}, grace}, player_(
                                  std::in_place, program, kind.engines->createClient(),
                                  [this] { return limits_; }, &loop_) {
        QObject::connect(&*player_, &Player::moveChosen, &loop_,
                         [this](const std::string& move) { finish(move); });
        QObject::connect(&*player_, &Player::forfeited, &loop_,
                         [this](const Text& reason) { finish(reason); });
    }

    // Nothing else would run this thread's events while the program quits.
    ~BlockingEngine() {
        player_.reset();
        while (QObject* quitting = loop_.children().value(0)) {
            QObject::connect(quitting, &QObject::destroyed, &loop_, &QEventLoop::quit);
            loop_.exec();
        }
    }

    Result<std::string> move(const GameTree& tree, const MoveRequest& request) {
        limits_.move = request.budget.time.value_or(defaultThinkingTime);
        player_->requestMove(tree);
        loop_.exec();
        return answer_;
    }

private:
    void finish(Result<std::string> answer) {
        answer_ = std::move(answer);
        loop_.quit();
    }

    QEventLoop loop_;
    EnginePlayer::TimeLimits limits_;
    std::optional<EnginePlayer> player_;
    Result<std::string> answer_ = Text();
};

} // namespace

Contender::Mover engineMover(const GameKind& kind, EngineProgram program,
                             std::chrono::milliseconds grace) {
    return [&kind, program = std::move(program), grace,
            engine = PerCopy<BlockingEngine>()](const GameTree& tree, const MoveRequest& request) {
        return engine.get(kind, program, grace).move(tree, request);
    };
}

} // namespace quadrille::cli
