#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace quadrille {

/// In seconds: when a part of a sound starts, how long it takes to swell, and how long it lasts.
struct Envelope {
    double start;
    double attack;
    double length;
    double gain;

    friend bool operator==(const Envelope&, const Envelope&) = default;
};

/// In hertz, at the start of a part and at its end.
struct Pitch {
    double from;
    double to = from;

    friend bool operator==(const Pitch&, const Pitch&) = default;
};

struct SoundPart {
    Envelope envelope;
    Pitch pitch;
    /// 0 for a sine wave. Otherwise the part is noise, through a resonator with this damping.
    double damping = 0;

    friend bool operator==(const SoundPart&, const SoundPart&) = default;
};

/// A sound as a recipe: the sum of its parts. Each game defines its own.
using Sound = std::vector<SoundPart>;

/// These start late, to follow the sound of the last move.
Sound winSound();
/// For a medal or a finished pack. It follows `winSound`.
Sound fanfareSound();
Sound endSound();
Sound newsSound(bool isGood);
/// For trying out the volume.
Sound sampleSound();

/// One line of numbers, for the program that plays the sounds.
std::string formatSound(const Sound& sound);
std::optional<Sound> parseSound(const std::string& line);

} // namespace quadrille
