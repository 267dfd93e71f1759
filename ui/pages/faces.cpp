#include "ui/pages/faces.h"

#include "ui/widgets/portrait.h"

namespace quadrille::ui {
namespace {

using Hair = Portrait::Hair;
using Hat = Portrait::Hat;
using Beard = Portrait::Beard;
using enum Portrait::Skin;

/// Profiles store a place in this list. The backdrops are blue, which those of the levels are not.
constexpr std::array<Portrait, faceCount> faces{{
    {0xbfe0f5, 0xd9534a, Light, Hair::Short, 0x8a5a2b, Hat::None, Beard::None, false, 0.9},
    {0xc9e9ea, 0xf0a23c, Brown, Hair::Pigtails, 0x2b2220, Hat::None, Beard::None, false, 1},
    {0xcdd9f7, 0x3f8f6b, Light, Hair::Long, 0xe3b453, Hat::None, Beard::None, false, 0.8},
    {0xbfe0f5, 0xf2bf3c, Dark, Hair::Short, 0x211a19, Hat::None, Beard::None, true, 0.9},
    {0xc9e9ea, 0x8e4a78, Tan, Hair::Curls, 0xa5432a, Hat::None, Beard::None, false, 0.9},
    {0xcdd9f7, 0x2f5f93, Tan, Hair::Short, 0x3d2a1e, Hat::None, Beard::Full, false, 0.7},
    {0xcdd9f7, 0xd9534a, Dark, Hair::Bun, 0x211a19, Hat::None, Beard::None, false, 0.9},
    {0xbfe0f5, 0x3f8f6b, Tan, Hair::Short, 0x2b2220, Hat::Beanie, Beard::None, false, 1},
    {0xc9e9ea, 0x2f5f93, Light, Hair::Bun, 0xe6e2da, Hat::None, Beard::None, true, 0.8},
    {0xcdd9f7, 0xf0a23c, Brown, Hair::Long, 0x2b2220, Hat::SunHat, Beard::None, false, 0.8},
    {0xbfe0f5, 0x8e4a78, Light, Hair::None, 0xb9b4ab, Hat::None, Beard::Moustache, true, 0.7},
    {0xc9e9ea, 0xd9534a, Screen, Hair::None, 0xffd166, Hat::None, Beard::None, false, 1},
}};

} // namespace

Artwork faceOf(int portrait) {
    return
        [portrait](QPainter& painter) { paintPortrait(painter, faces.at(portrait % faceCount)); };
}

Artwork faceOf(const Profile& profile) {
    return profile.name.isEmpty() ? paintStranger : faceOf(profile.portrait);
}

} // namespace quadrille::ui
