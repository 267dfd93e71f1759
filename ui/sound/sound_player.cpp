#include "ui/sound/sound_player.h"

#include <QCoreApplication>
#include <QPointer>
#include <QProcess>
#include <QStandardPaths>

namespace quadrille::ui {

SoundPlayer& SoundPlayer::shared() {
    static QPointer<SoundPlayer> player;
    if (player.isNull())
        player = new SoundPlayer(QCoreApplication::instance());
    return *player;
}

SoundPlayer::~SoundPlayer() {
    if (process_) {
        process_->kill();
        process_->waitForFinished(200);
    }
}

void SoundPlayer::playAt(const Sound& sound, int volume) {
    if (volume <= 0)
        return;
    emit soundRequested(sound, volume);
    if (!process_) {
        process_ = new QProcess(this);
        process_->setStandardOutputFile(QProcess::nullDevice());
        process_->setStandardErrorFile(QProcess::nullDevice());
    }
    // At the first sound, and again if it has died since.
    if (process_->state() == QProcess::NotRunning) {
        const QString home = QCoreApplication::applicationDirPath();
        const QString program = QStandardPaths::findExecutable(
            "quadrille-speaker", {home, home + "/" QUADRILLE_HELPER_FOLDER});
        if (!program.isEmpty())
            process_->start(program, {});
    }
    if (process_->state() != QProcess::NotRunning)
        process_->write(
            QByteArray::fromStdString(std::to_string(volume) + formatSound(sound) + '\n'));
}

} // namespace quadrille::ui
