#pragma once

#include "core/sound/synthesis.h"

#include <algorithm>
#include <cstdint>
#include <istream>

namespace quadrille::speaker {

/// One line of the helper's input: a volume up to 100, then a sound's recipe.
struct Request {
    int volume = 0;
    Sound sound;

    /// Waits for the next line that is understood. Nothing once the input has ended.
    static std::optional<Request> read(std::istream& in) {
        int volume = 0;
        for (std::string line; in >> volume && std::getline(in, line);)
            if (auto sound = parseSound(line))
                return Request{std::clamp(volume, 0, 100), std::move(*sound)};
        return std::nullopt;
    }

    /// The same on every channel. Some systems drop the end of a stream, so it ends with silence.
    std::vector<std::int16_t> samples(int samplesPerSecond, int channels) const {
        // Perceived loudness follows roughly the square root of the amplitude.
        const auto gain = static_cast<float>(volume * volume) / 1e4F;
        std::vector<std::int16_t> all;
        for (const float sample : synthesise(sound, samplesPerSecond))
            all.insert(all.end(), channels,
                       static_cast<std::int16_t>(32767 * std::clamp(gain * sample, -1.0F, 1.0F)));
        all.insert(all.end(), samplesPerSecond * channels * 3 / 10, 0);
        return all;
    }
};

} // namespace quadrille::speaker
