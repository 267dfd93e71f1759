#include "core/play/engines/engine_player.h"

#include "core/play/engines/engine_process.h"

#include <QLoggingCategory>

namespace quadrille {
namespace {

Q_LOGGING_CATEGORY(engineLog, "quadrille.engines", QtWarningMsg)

} // namespace

EnginePlayer::EnginePlayer(EngineProgram program, std::unique_ptr<EngineClient> client,
                           std::function<TimeLimits()> limits, QObject* owner)
    : program_(std::move(program)), client_(std::move(client)), limits_(std::move(limits)),
      owner_(owner) {
    soon_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, &EnginePlayer::ask);
    connect(&deadline_, &Stopwatch::limitReached, this, [this] {
        onFailure(phrase("Engines", "It gave no move within %1 ms.").with(allowed_.count()));
    });
}

EnginePlayer::~EnginePlayer() {
    endProcess(deadline_.isRunning());
}

void EnginePlayer::onRequest(const GameTree& /*tree*/) {
    soon_.start(client_->pauseAfterMove());
}

// No protocol has a command that stops a search.
void EnginePlayer::onStop() {
    soon_.stop();
    if (deadline_.isRunning())
        endProcess(true);
}

void EnginePlayer::ask() {
    if (process_ && !client_->canReach(position()))
        endProcess(false);
    const auto [time, grace] = limits_();
    allowed_ = time + (process_ ? grace : 2 * grace);
    deadline_.start(allowed_);
    if (!process_) {
        process_ = new EngineProcess(program_);
        connect(process_, &EngineProcess::lineRead, this, &EnginePlayer::onLine);
        connect(process_, &EngineProcess::failed, this, &EnginePlayer::onFailure);
    }
    process_->startMove();
    take(client_->requestMove(position(), time));
}

void EnginePlayer::onLine(const std::string& line) {
    qCDebug(engineLog) << program_.name << "says" << line.c_str();
    if (!deadline_.isRunning())
        return;
    if (const auto step = client_->readLine(line))
        take(*step);
    else
        onFailure(step.error());
}

void EnginePlayer::take(const EngineClient::Step& step) {
    if (!step.send.empty()) {
        qCDebug(engineLog) << program_.name << "is told" << step.send.c_str();
        process_->write(step.send);
    }
    if (!step.move)
        return;
    deadline_.stop();
    if (const Status played = answerIfLegal(*step.move); !played)
        onFailure(illegalMove(*step.move, played.error()));
}

// One that fails between its moves is started again for the next.
void EnginePlayer::onFailure(const Text& reason) {
    const bool mayRetry = soon_.isActive() || client_->dropOptionalCommand();
    endProcess(true);
    if (isToMove() && mayRetry)
        soon_.start(0);
    else if (isToMove())
        forfeit(reason);
}

void EnginePlayer::endProcess(bool isBusy) {
    deadline_.stop();
    if (process_)
        std::exchange(process_, nullptr)
            ->retire(isBusy ? std::string() : client_->quitCommand(), owner_);
    client_->restart();
}

} // namespace quadrille
