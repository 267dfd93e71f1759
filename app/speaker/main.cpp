#include "app/speaker/request.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QBuffer>
#include <QCoreApplication>
#include <QMediaDevices>
#include <QTimer>

#include <iostream>
#include <thread>

// Plays the game's sounds with Qt Multimedia.

using namespace quadrille;
using namespace std::chrono_literals;

namespace {

void play(const speaker::Request& request) {
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    QAudioFormat format = device.preferredFormat();
    format.setSampleFormat(QAudioFormat::Int16);
    if (device.isNull() || !format.isValid())
        return;
    auto* sink = new QAudioSink(device, format, qApp);
    auto* samples = new QBuffer(sink);
    const std::vector<std::int16_t> values =
        request.samples(format.sampleRate(), format.channelCount());
    samples->setData(reinterpret_cast<const char*>(values.data()),
                     static_cast<int>(2 * values.size()));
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
        while (const auto request = speaker::Request::read(std::cin))
            QMetaObject::invokeMethod(&application, [=] { play(*request); });
        QMetaObject::invokeMethod(&application, &QCoreApplication::quit);
    });
    return QCoreApplication::exec();
}
