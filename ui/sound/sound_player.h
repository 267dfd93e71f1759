#pragma once

#include "core/sound/sound.h"

#include <QObject>

class QProcess;

namespace quadrille::ui {

/// Has quadrille-speaker play the sounds. That program starts at the first one, so the game neither
/// loads the audio libraries nor waits for a device, and none of their troubles reach it.
class SoundPlayer : public QObject {
    Q_OBJECT

public:
    /// Lives as long as the application.
    static SoundPlayer& shared();
    ~SoundPlayer() override;

    /// From 0, which is silence, to 100.
    void setVolume(int volume) { volume_ = volume; }
    void play(const Sound& sound) { playAt(sound, volume_); }
    void playAt(const Sound& sound, int volume);

signals:
    void soundRequested(const quadrille::Sound& sound, int volume);

private:
    using QObject::QObject;

    QProcess* process_ = nullptr;

    int volume_ = 0;
};

} // namespace quadrille::ui
