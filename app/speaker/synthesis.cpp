#include "app/speaker/synthesis.h"

#include "core/base/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace quadrille::speaker {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

/// When a part of a sound starts, how long it takes to swell and lasts in all, and how loud it is.
struct Envelope {
    double start;
    double attack;
    double length;
    double gain;
};

/// In hertz, at the start of a part and at its end.
struct Glide {
    double from;
    double to = from;
};

class Track {
public:
    explicit Track(int samplesPerSecond) : rate_(samplesPerSecond) {}

    std::vector<float> samples() const { return samples_; }

    void tone(Envelope envelope, Glide pitch) {
        double phase = 0;
        add(envelope, pitch, [&](double turn) { return std::sin(phase += turn); });
    }

    /// Noise through a resonator.
    void hiss(Envelope envelope, Glide centre, double damping) {
        double low = 0;
        double band = 0;
        add(envelope, centre, [&](double turn) {
            // Any higher, and the filter would run away at a low sample rate.
            const double step = std::min(turn, 0.9);
            low += step * band;
            band += step * (2 * random_.fraction() - 1 - low - damping * band);
            return band * std::sqrt(damping / step);
        });
    }

    /// A wooden bar, struck softly.
    void chime(double start, double pitch, double length) {
        tone({start, 0.004, length, 0.17}, {pitch});
        tone({start, 0.002, length / 4, 0.03}, {4 * pitch});
    }

    /// Glass on wood.
    void clack(double start, double gain, double pitch) {
        tone({start, 0.001, 0.09, 0.26 * gain}, {230 * pitch, 200 * pitch});
        tone({start, 0.0005, 0.05, 0.12 * gain}, {1150 * pitch});
        tone({start, 0.0005, 0.03, 0.08 * gain}, {2700 * pitch});
        hiss({start, 0.0005, 0.015, 0.14 * gain}, {3200}, 1);
    }

    void boom(double length) {
        tone({0, 0.004, length, 0.28}, {130, 48});
        hiss({0, 0.003, length, 0.2}, {900, 120}, 1);
    }

private:
    /// `next` gives a sample, for a wave that advances by that angle.
    template <class Next>
    void add(Envelope envelope, Glide glide, Next next) {
        const auto first = static_cast<std::size_t>(envelope.start * rate_);
        const auto count = static_cast<std::size_t>(envelope.length * rate_);
        samples_.resize(std::max(samples_.size(), first + count));
        for (std::size_t i = 0; i < count; ++i) {
            const double time = static_cast<double>(i) / rate_;
            const double done = time / envelope.length;
            const double loudness = std::min(1.0, time / envelope.attack) * std::pow(1 - done, 3);
            const double pitch = glide.from * std::pow(glide.to / glide.from, done);
            samples_[first + i] +=
                static_cast<float>(envelope.gain * loudness * next(fullTurn * pitch / rate_));
        }
    }

    int rate_;
    Random random_{1};
    std::vector<float> samples_;
};

} // namespace

std::vector<float> synthesise(ui::Sound sound, int samplesPerSecond) {
    using enum ui::Sound;
    Track track(samplesPerSecond);
    switch (sound) {
    case Splash:
        track.tone({0, 0.004, 0.11, 0.2}, {320, 900});
        track.hiss({0.02, 0.04, 0.34, 0.08}, {2400, 900}, 1);
        break;
    case Hit:
        track.boom(0.36);
        break;
    case Sinking:
        track.boom(0.62);
        for (int bubble = 0; bubble < 4; ++bubble)
            track.tone({0.24 + 0.1 * bubble, 0.006, 0.1, 0.11},
                       {430.0 - 55 * bubble, 800.0 - 100 * bubble});
        break;
    case Cross:
        for (const double start : {0.0, 0.12})
            track.hiss({start, 0.03, 0.13, 0.13}, {2200, 3400}, 0.6);
        break;
    case Circle:
        track.hiss({0, 0.07, 0.34, 0.12}, {3100, 1900}, 0.6);
        break;
    case Stone:
        track.clack(0, 1, 1);
        break;
    case Capture:
        track.clack(0, 1, 1);
        track.clack(0.13, 0.6, 1.5);
        track.clack(0.2, 0.6, 1.8);
        break;
    // The last two start late, to follow the sound of the last move.
    case Win:
        for (double start = 0.25; const double pitch : {523.3, 659.3, 784.0, 1046.5})
            track.chime(std::exchange(start, start + 0.1), pitch, 0.55);
        break;
    case End:
        track.chime(0.25, 523.3, 0.45);
        track.chime(0.41, 392, 0.6);
        break;
    }
    return track.samples();
}

} // namespace quadrille::speaker
