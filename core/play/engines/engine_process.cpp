#include "core/play/engines/engine_process.h"

#include "core/base/strings.h"

#include <QDir>
#include <QTimer>

namespace quadrille {
namespace {

constexpr qint64 maxBytesEachMove = 4'000'000;
constexpr std::size_t maxLineLength = 2000;

} // namespace

EngineProcess::EngineProcess(const EngineProgram& program) : group_(process_) {
    const QFileInfo file(program.path);
    process_.setWorkingDirectory(file.absolutePath());
    process_.setStandardErrorFile(QProcess::nullDevice());
    connect(&process_, &QProcess::readyReadStandardOutput, this, &EngineProcess::readOutput);
    connect(&process_, &QProcess::finished, this, &EngineProcess::onFinished);
    // Queued, since some systems report this from within `start`.
    connect(
        &process_, &QProcess::errorOccurred, this,
        [this, file](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart)
                emit failed(
                    (file.exists() ? phrase("Engines", "%1 could not be started as a program.")
                                   : phrase("Engines", "%1 does not exist."))
                        .with(QDir::toNativeSeparators(file.absoluteFilePath()).toStdString()));
        },
        Qt::QueuedConnection);
    process_.start(file.absoluteFilePath(), program.arguments);
}

EngineProcess::~EngineProcess() {
    process_.disconnect(this);
    process_.waitForStarted();
    group_.reset();
    process_.kill();
    process_.waitForFinished();
}

void EngineProcess::write(std::string_view text) {
    if (process_.isWritable())
        process_.write(QByteArrayView(text).toByteArray());
}

void EngineProcess::retire(std::string_view quitCommand, QObject* owner) {
    blockSignals(true);
    setParent(owner);
    write(quitCommand);
    process_.closeReadChannel(QProcess::StandardOutput);
    connect(&process_, &QProcess::finished, this, &QObject::deleteLater);
    const bool mayObey = process_.state() == QProcess::Running && !quitCommand.empty();
    QTimer::singleShot(mayObey ? 1000 : 0, this, &QObject::deleteLater);
}

void EngineProcess::readOutput() {
    const QByteArray bytes = process_.readAllStandardOutput();
    bytesRead_ += bytes.size();
    if (bytesRead_ > maxBytesEachMove) {
        emit failed(phrase("Engines", "It wrote more than %1 MB in one move.")
                        .with(maxBytesEachMove / 1'000'000));
        return;
    }
    for (const char byte : bytes) {
        if (byte != '\n' && byte != '\r') {
            line_.append(line_.size() < maxLineLength ? 1 : 0, byte);
        } else if (const std::string line(trimmed(std::exchange(line_, {}))); !line.empty()) {
            emit lineRead(line);
        }
    }
}

void EngineProcess::onFinished(int exitCode, QProcess::ExitStatus status) {
    emit failed(
        status == QProcess::CrashExit
            ? phrase("Engines", "It crashed.")
            : phrase("Engines", "It stopped running, with the exit status %1.").with(exitCode));
}

} // namespace quadrille
