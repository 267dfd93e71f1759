#pragma once

#include "core/base/text.h"
#include "core/play/engines/engine_program.h"
#include "core/play/engines/process_group.h"

namespace quadrille {

/// One run of an engine, as lines of text. Nothing here waits for it. Its signals are emitted from
/// the event loop, and a receiver may call `retire`.
class EngineProcess : public QObject {
    Q_OBJECT

public:
    /// Starts it in its own folder.
    explicit EngineProcess(const EngineProgram& program);
    ~EngineProcess() override;

    void write(std::string_view text);
    /// Renews the amount that it may write.
    void startMove() { bytesRead_ = 0; }
    /// Emits nothing more, and deletes itself once the engine has obeyed the command or has had a
    /// second
    /// to do so. Without a command, or if `owner` is destroyed first, the engine is killed at once.
    void retire(std::string_view quitCommand, QObject* owner);

signals:
    /// Trimmed, not empty, and cut to a length.
    void lineRead(const std::string& line);
    void failed(const quadrille::Text& reason);

private:
    void readOutput();
    void onFinished(int exitCode, QProcess::ExitStatus status);

    QProcess process_;
    std::optional<ProcessGroup> group_;
    std::string line_;
    qint64 bytesRead_ = 0;
};

} // namespace quadrille
