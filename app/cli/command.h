#pragma once

#include "core/game/game_kind.h"

#include <iosfwd>

namespace quadrille::cli {

enum class ExitStatus : std::uint8_t { Success = 0, BadInput = 1, WrongCall = 2 };

struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
};

struct CliGame;

struct ArenaOptions {
    int games = 0;
    int jobs = 1;
    bool randomOpenings = false;
    /// The gain that the sequential test looks for, or 0 for no test.
    int testedElo = 0;
    /// Another build of this program, to play the second level.
    std::string rivalProgram;
};

/// A command line that has been checked.
struct Call {
    Console console;
    const CliGame* game = nullptr;
    /// Level ids, in the order given.
    std::vector<std::string> levels = {};
    std::vector<std::string> files = {};
    /// Only those that were given.
    OptionValues options = {};
    std::uint64_t seed = 0;
    Budget budget = {};
    ArenaOptions arena = {};
};

using Command = ExitStatus (*)(const Call&);

ExitStatus runArena(const Call& call);
ExitStatus runReview(const Call& call);
ExitStatus runShow(const Call& call);
ExitStatus benchSelfPlay(const Call& call);
ExitStatus serveNaval(const Call& call);
ExitStatus benchPente(const Call& call);
ExitStatus replayPente(const Call& call);
ExitStatus solvePente(const Call& call);
AnyStrategy penteRival(const Call& call);

} // namespace quadrille::cli
