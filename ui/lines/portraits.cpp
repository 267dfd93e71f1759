#include "ui/lines/portraits.h"

namespace quadrille::ui {

// The backdrops go from green through yellow and red to violet as the levels get stronger.
Portraits linesPortraits() {
    using Hair = Portrait::Hair;
    using Hat = Portrait::Hat;
    using Beard = Portrait::Beard;
    using enum Portrait::Skin;
    return {
        {"novice",
         {0xcdebc5, 0xf0a23c, Light, Hair::Tuft, 0xc9702e, Hat::None, Beard::None, false, 1}},
        {"beginner",
         {0xc2e6cf, 0xd9534a, Brown, Hair::Short, 0x2b2220, Hat::Cap, Beard::None, false, 0.9}},
        {"pupil",
         {0xd9e9b0, 0x3c7fb8, Tan, Hair::Pigtails, 0x5a3622, Hat::None, Beard::None, true, 0.8}},
        {"magazine", {0xb9cfd6, 0x8a7a62, Screen, Hair::None, 0x7be08a}},
        {"apprentice",
         {0xf1e7a6, 0x3f8f6b, Dark, Hair::Curls, 0x211a19, Hat::None, Beard::None, false, 0.8}},
        {"amateur",
         {0xf7dc98, 0x2f5f93, Light, Hair::Short, 0x6b4428, Hat::Beret, Beard::Moustache}},
        {"regular", {0xf8cf9a, 0x8e4a78, Tan, Hair::Long, 0xa5432a}},
        {"club",
         {0xf6bd94, 0x2e6b5e, Brown, Hair::Short, 0x2b2220, Hat::None, Beard::None, true, 0.5}},
        {"veteran",
         {0xf1ab93, 0x6a6f55, Light, Hair::Short, 0xe6e2da, Hat::Cap, Beard::Moustache, false,
          0.3}},
        {"expert",
         {0xe99aa0, 0x26405f, Tan, Hair::Bun, 0x2b2220, Hat::None, Beard::None, true, 0.3}},
        {"challenger",
         {0xd790b4, 0x22303d, Dark, Hair::Short, 0x211a19, Hat::Bandana, Beard::None, false, 0.1}},
        {"champion",
         {0xa98bc9, 0xfcf8ee, Brown, Hair::Long, 0x2b2220, Hat::Laurels, Beard::None, false, 0.5}},
        {"master",
         {0x5c56a0, 0xa8321f, Tan, Hair::Short, 0xf1eee8, Hat::Crown, Beard::Full, false, 0.2}},
        {"easy",
         {0xcdebc5, 0xf0a23c, Light, Hair::Tuft, 0xc9702e, Hat::None, Beard::None, false, 1}},
        {"medium",
         {0xf7dc98, 0x3c7fb8, Tan, Hair::Pigtails, 0x5a3622, Hat::None, Beard::None, true, 0.8}},
        {"perfect",
         {0x5c56a0, 0x9aa7b4, Screen, Hair::None, 0x7dd3f2, Hat::None, Beard::None, false, 0.1}},
    };
}

} // namespace quadrille::ui
