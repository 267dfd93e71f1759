#pragma once

#include "core/morpion/solitaire/sheet.h"

#include <optional>
#include <string>

namespace quadrille::morpion::solitaire {

/// A person's game, as their profile keeps it.
struct Attempt {
    Moves moves = {};
    /// A hint was taken, or the computer played in it.
    bool isHelped = false;

    /// "helped" or "alone", then the moves.
    std::string format() const;
    static std::optional<Attempt> parse(Lines lines, std::string_view text);

    friend bool operator==(const Attempt&, const Attempt&) = default;
};

/// Those that are worth keeping, each once: the longest that were played alone, then the longest
/// that were helped, so that help never pushes out a game of one's own.
std::vector<Attempt> bestOf(std::vector<Attempt> attempts);

} // namespace quadrille::morpion::solitaire
