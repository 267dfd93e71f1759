#include "core/sound/synthesis.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QBuffer>
#include <QCoreApplication>
#include <QMediaDevices>
#include <QTimer>

#include <iostream>
#include <thread>

// Plays the game's sounds. Each line of its input is a volume up to 100, then a sound's recipe.

using namespace quadrille;
using namespace std::chrono_literals;

namespace {

QByteArray encode(const Sound& sound, int volume, const QAudioFormat& format) {
    // Perceived loudness follows roughly the square root of the amplitude.
    const auto gain = static_cast<float>(volume * volume) / 1e4F;
    std::vector<qint16> frames;
    for (const float sample : synthesise(sound, format.sampleRate()))
        frames.insert(frames.end(), format.channelCount(),
                      static_cast<qint16>(32767 * std::clamp(gain * sample, -1.0F, 1.0F)));
    return {reinterpret_cast<const char*>(frames.data()), 2 * std::ssize(frames)};
}

void play(const Sound& sound, int volume) {
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    QAudioFormat format = device.preferredFormat();
    format.setSampleFormat(QAudioFormat::Int16);
    if (device.isNull() || !format.isValid())
        return;
    auto* sink = new QAudioSink(device, format, qApp);
    auto* samples = new QBuffer(sink);
    // Some systems drop the end of a stream, so it ends with silence.
    samples->setData(encode(sound, volume, format) +
                     QByteArray(format.bytesForDuration(300'000), '\0'));
    samples->open(QIODevice::ReadOnly);
    sink->start(samples);
    // By the clock, since a failing device never says that it has finished.
    QTimer::singleShot(3s, sink, [sink] {
        sink->stop();
        sink->deleteLater();
    });
}

} // namespace

int main(int argc, char* argv[]) {
    QCoreApplication application(argc, argv);
    const std::jthread reader([&application] {
        int volume = 0;
        for (std::string line; std::cin >> volume && std::getline(std::cin, line);)
            if (const auto sound = parseSound(line))
                QMetaObject::invokeMethod(&application,
                                          [=] { play(*sound, std::clamp(volume, 0, 100)); });
        QMetaObject::invokeMethod(&application, &QCoreApplication::quit);
    });
    return QCoreApplication::exec();
}
