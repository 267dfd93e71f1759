// Times the making of battleship solitaires, and the solving of those on standard input.

#include "core/naval/solitaire/deductions.h"
#include "core/naval/solitaire/generator.h"
#include "core/naval/solitaire/solver.h"

#include <chrono>
#include <iostream>

using namespace quadrille::naval::solitaire;

namespace {

template <class Work>
double millisecondsFor(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

void printTimes(const std::string& title, std::vector<double> times) {
    std::ranges::sort(times);
    if (!times.empty())
        std::cout << title << ": median " << times[times.size() / 2] << " ms, slowest "
                  << times.back() << " ms, of " << times.size() << '\n';
}

} // namespace

int main() { // NOLINT(bugprone-exception-escape): only a bug could throw
    std::cout.precision(3);
    for (const int size : {smallestSize, 10, largestSize})
        for (int grade = 1; grade <= hardestGrade; ++grade) {
            std::vector<double> times;
            for (std::uint64_t seed = 1; seed <= 200; ++seed)
                times.push_back(millisecondsFor([&] { generate({size, grade, seed}); }));
            printTimes("size " + std::to_string(size) + ", grade " + std::to_string(grade), times);
        }
    std::vector<double> times;
    for (std::string line; std::getline(std::cin, line);)
        if (const auto puzzle = parsePuzzle(line))
            times.push_back(millisecondsFor([&] { solve(*puzzle); }));
    printTimes("solving", times);
}
