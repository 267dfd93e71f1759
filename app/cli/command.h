#pragma once

#include "core/import/record_import.h"

#include <iosfwd>

namespace quadrille::morpion::solitaire {
enum class Lines : std::uint8_t;
}

namespace quadrille::cli {

enum class ExitStatus : std::uint8_t { Success = 0, BadInput = 1, WrongCall = 2 };

struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
};

struct CliGame;

/// In a match, this and a command take the place of a level.
inline constexpr std::string_view enginePrefix = "engine:";

struct ArenaOptions {
    int games = 0;
    int jobs = 1;
    bool randomOpenings = false;
    /// The gain that the sequential test looks for, or 0 for no test.
    int testedElo = 0;
    /// Another build of this program, to play the second level.
    std::string rivalProgram;
    /// How far an outside engine may overrun its time.
    std::chrono::milliseconds grace{5000};
    /// The file to add the games to.
    std::string savedGames;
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
    /// How many lines to analyse.
    int lines = 1;
    /// Which puzzles to make, and how many.
    int size = 0;
    int grade = 0;
    int count = 1;
    morpion::solitaire::Lines solitaireLines = {};
    /// What to convert to.
    std::string format = {};
    /// Empty for the one that each file declares.
    std::string encoding = {};
    /// Empty for the window's library.
    std::string libraryFile = {};
    /// Whose games to explore, and with which colour.
    std::string player = {};
    std::optional<Colour> side = {};
};

using Command = ExitStatus (*)(const Call&);

/// Names the file, and says something of it on standard error.
void tell(const Call& call, const std::string& file, const Text& message);
ExitStatus reportError(const Call& call, const std::string& file, const Text& reason);
ExitStatus reportMisfit(const Call& call, const std::string& file, const Misfit& misfit);

ExitStatus runArena(const Call& call);
ExitStatus runReview(const Call& call);
ExitStatus runShow(const Call& call);
ExitStatus runConvert(const Call& call);
ExitStatus runAnalyse(const Call& call);
ExitStatus addToLibrary(const Call& call);
ExitStatus exploreLibrary(const Call& call);
ExitStatus benchSelfPlay(const Call& call);
ExitStatus serveNaval(const Call& call);
ExitStatus serveMorpion(const Call& call);
ExitStatus servePente(const Call& call);
ExitStatus replayMorpion(const Call& call);
ExitStatus benchPente(const Call& call);
ExitStatus replayPente(const Call& call);
ExitStatus solveLines(const Call& call);
ExitStatus serveUltimate(const Call& call);
ExitStatus replayUltimate(const Call& call);
ExitStatus replaySolitaire(const Call& call);
ExitStatus searchSolitaire(const Call& call);
ExitStatus solveBimaru(const Call& call);
ExitStatus makeBimaru(const Call& call);

} // namespace quadrille::cli
