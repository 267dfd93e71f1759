#include "core/sound/synthesis.h"

#include "core/base/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace quadrille {
namespace {

class Oscillator {
public:
    Oscillator(double damping, Random& random) : damping_(damping), random_(random) {}

    /// The next sample of a wave that advances by that angle.
    double next(double angle) {
        if (damping_ == 0)
            return std::sin(phase_ += angle);
        // A state-variable filter. With a larger step it would be unstable at a low sample rate.
        const double step = std::min(angle, 0.9);
        low_ += step * band_;
        band_ += step * (2 * random_.fraction() - 1 - low_ - damping_ * band_);
        return band_ * std::sqrt(damping_ / step);
    }

private:
    double damping_;
    Random& random_;
    double phase_ = 0;
    double low_ = 0;
    double band_ = 0;
};

} // namespace

std::vector<float> synthesise(const Sound& sound, int samplesPerSecond) {
    std::vector<float> samples;
    Random random(1);
    for (const auto& [envelope, pitch, damping] : sound) {
        const auto first = static_cast<std::size_t>(envelope.start * samplesPerSecond);
        const auto count = static_cast<std::size_t>(envelope.length * samplesPerSecond);
        samples.resize(std::max(samples.size(), first + count));
        Oscillator oscillator(damping, random);
        for (std::size_t i = 0; i < count; ++i) {
            const double time = static_cast<double>(i) / samplesPerSecond;
            const double done = time / envelope.length;
            const double loudness = std::min(1.0, time / envelope.attack) * std::pow(1 - done, 3);
            const double hertz = pitch.from * std::pow(pitch.to / pitch.from, done);
            samples[first + i] += static_cast<float>(
                envelope.gain * loudness *
                oscillator.next(2 * std::numbers::pi * hertz / samplesPerSecond));
        }
    }
    return samples;
}

} // namespace quadrille
