#pragma once

#include <cstdint>

namespace quadrille::ui {

/// app/speaker makes them.
enum class Sound : std::uint8_t { Splash, Hit, Sinking, Cross, Circle, Stone, Capture, Win, End };
inline constexpr int soundCount = static_cast<int>(Sound::End) + 1;

} // namespace quadrille::ui
