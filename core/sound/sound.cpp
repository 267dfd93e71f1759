#include "core/sound/sound.h"

#include <algorithm>
#include <sstream>

namespace quadrille {
namespace {

/// Notes on a wooden bar, struck softly, `interval` seconds apart.
Sound chimes(double start, double interval, std::initializer_list<double> pitches) {
    constexpr double length = 0.55;
    Sound sound;
    for (const double pitch : pitches) {
        sound.push_back({{start, 0.004, length, 0.17}, {pitch}});
        sound.push_back({{start, 0.002, length / 4, 0.03}, {4 * pitch}});
        start += interval;
    }
    return sound;
}

} // namespace

Sound winSound() {
    return chimes(0.25, 0.1, {523.3, 659.3, 784.0, 1046.5});
}

Sound fanfareSound() {
    return chimes(0.75, 0.09, {784.0, 1046.5, 1318.5, 1046.5, 1568.0});
}

Sound endSound() {
    return chimes(0.25, 0.16, {523.3, 392});
}

Sound newsSound(bool isGood) {
    return isGood ? chimes(0.2, 0.07, {784.0, 1174.7}) : chimes(0.2, 0.12, {233.1, 196.0});
}

Sound sampleSound() {
    return chimes(0, 0, {659.3});
}

std::string formatSound(const Sound& sound) {
    std::ostringstream line;
    for (const auto& [envelope, pitch, damping] : sound)
        for (const double number : {envelope.start, envelope.attack, envelope.length, envelope.gain,
                                    pitch.from, pitch.to, damping})
            line << ' ' << number;
    return line.str();
}

std::optional<Sound> parseSound(const std::string& line) {
    constexpr double maxSeconds = 2;
    std::istringstream in(line);
    Sound sound;
    for (Envelope envelope{}; in >> envelope.start;) {
        Pitch pitch{};
        double damping = 0;
        in >> envelope.attack >> envelope.length >> envelope.gain >> pitch.from >> pitch.to >>
            damping;
        if (!in || std::min(envelope.start, damping) < 0 ||
            envelope.start + envelope.length > maxSeconds ||
            std::min({envelope.attack, envelope.length, pitch.from, pitch.to}) <= 0)
            return std::nullopt;
        sound.push_back({envelope, pitch, damping});
    }
    return in.eof() ? std::optional(sound) : std::nullopt;
}

} // namespace quadrille
