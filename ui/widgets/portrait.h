#pragma once

#include <QColor>

class QPainter;

namespace quadrille::ui {

/// The face of a level or a person, put together from parts.
struct Portrait {
    enum class Hair : std::uint8_t { None, Tuft, Short, Curls, Pigtails, Long, Bun };
    enum class Hat : std::uint8_t {
        None,
        Cap,
        Beret,
        Beanie,
        SailorCap,
        SunHat,
        Bandana,
        PeakedCap,
        Bicorne,
        Laurels,
        Crown,
    };
    enum class Beard : std::uint8_t { None, Moustache, Full };
    enum class Skin : std::uint8_t { Light, Tan, Brown, Dark, Screen };

    QRgb backdrop;
    QRgb clothes;
    Skin skin;
    Hair hair = Hair::None;
    QRgb hairColour = 0;
    Hat hat = Hat::None;
    Beard beard = Beard::None;
    bool hasGlasses = false;
    /// From 0, a straight mouth, to 1.
    double smile = 0.6;
};

/// A disc inside the square from (0, 0) to (1, 1).
void paintPortrait(QPainter& painter, const Portrait& portrait);
/// A figure without a face, in the same disc.
void paintStranger(QPainter& painter);
/// Two people side by side, in the same disc.
void paintFriends(QPainter& painter);
/// A sealed letter, in the same disc.
void paintLetter(QPainter& painter);
/// A level balance, in the same disc.
void paintBalance(QPainter& painter);

} // namespace quadrille::ui
