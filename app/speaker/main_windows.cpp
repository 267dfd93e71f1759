#include "app/speaker/request.h"

// The first must come before the second.
// clang-format off
#include <windows.h>
#include <mmsystem.h>
// clang-format on

#include <chrono>
#include <future>
#include <iostream>
#include <list>

// Plays the game's sounds with Windows's own calls, which spares the download Qt Multimedia.

using namespace quadrille;

namespace {

/// Returns when the sound has ended. Windows mixes those that overlap.
void play(const speaker::Request& request) {
    constexpr int rate = 44'100;
    std::vector<std::int16_t> samples = request.samples(rate, 1);
    const WAVEFORMATEX format{WAVE_FORMAT_PCM, 1, rate, 2 * rate, 2, 16, 0};
    HWAVEOUT device = nullptr;
    if (waveOutOpen(&device, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) != MMSYSERR_NOERROR)
        return;
    WAVEHDR header{};
    header.lpData = reinterpret_cast<char*>(samples.data());
    header.dwBufferLength = static_cast<DWORD>(2 * samples.size());
    waveOutPrepareHeader(device, &header, sizeof header);
    waveOutWrite(device, &header, sizeof header);
    // By the clock, since a failing device never says that it has finished.
    Sleep(static_cast<DWORD>(1000 * samples.size() / rate + 200));
    waveOutReset(device);
    waveOutUnprepareHeader(device, &header, sizeof header);
    waveOutClose(device);
}

} // namespace

int main() {
    std::list<std::future<void>> playing;
    while (const auto request = speaker::Request::read(std::cin)) {
        playing.remove_if([](const std::future<void>& sound) {
            return sound.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        });
        playing.push_back(std::async(std::launch::async, play, *request));
    }
}
