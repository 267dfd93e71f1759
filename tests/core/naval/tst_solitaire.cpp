#include "core/base/random.h"
#include "core/naval/notation.h"
#include "core/naval/solitaire/advice.h"
#include "core/naval/solitaire/deductions.h"
#include "core/naval/solitaire/generator.h"
#include "core/naval/solitaire/solver.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::naval;
using namespace quadrille::naval::solitaire;

namespace {

/// Tries every place for every ship, with the game's own rules and none of the solver's reasoning.
class PlainSearch {
public:
    explicit PlainSearch(const Puzzle& puzzle)
        : puzzle_(puzzle), rules_{puzzle.size(), puzzle.fleet}, rows_(puzzle.rowTotals),
          columns_(puzzle.columnTotals) {
        for (const int length : puzzle.fleet)
            places_.push_back(placementsFor(rules_, length));
        place(0);
    }

    int solutions = 0;

private:
    void count(const Ship& ship, int step) {
        for (int i = 0; i < ship.length; ++i) {
            rows_[ship.at(i).row] += step;
            columns_[ship.at(i).column] += step;
        }
    }

    void place(std::size_t from) {
        const std::size_t index = fleet_.size();
        if (index == places_.size()) {
            const bool fits = std::ranges::all_of(puzzle_.givens, [this](const Given& given) {
                return pieceAt(given.cell, fleet_) == given.piece;
            });
            if (fits && std::ranges::max(rows_) == 0 && std::ranges::max(columns_) == 0)
                ++solutions;
            return;
        }
        for (std::size_t next = from; next < places_[index].size() && solutions < 2; ++next) {
            const Ship& ship = places_[index][next];
            count(ship, -1);
            if (std::ranges::min(rows_) >= 0 && std::ranges::min(columns_) >= 0 &&
                std::ranges::all_of(fleet_, [&](const Ship& other) {
                    return areCompatible(rules_, ship, other);
                })) {
                fleet_.push_back(ship);
                const bool isNextAlike =
                    index + 1 < places_.size() && puzzle_.fleet[index + 1] == ship.length;
                place(isNextAlike ? next + 1 : 0);
                fleet_.pop_back();
            }
            count(ship, 1);
        }
    }

    const Puzzle& puzzle_;
    Rules rules_;
    std::vector<int> rows_;
    std::vector<int> columns_;
    std::vector<std::vector<Ship>> places_;
    Fleet fleet_;
};

Area cellsNamed(const char* names) {
    return Area(*parseSalvo({largestSide, largestSide}, names));
}

} // namespace

class SolitaireTest : public QObject {
    Q_OBJECT

private slots:
    void aPlainSearchFindsOneSolutionOfEachGrade() {
        for (int size = smallestSize; size <= 8; ++size)
            for (int grade = 1; grade <= hardestGrade; ++grade)
                for (std::uint64_t seed = 1; seed <= (size < 8 ? 8U : 2U); ++seed) {
                    const Puzzle puzzle = *generate({size, grade, seed});
                    QVERIFY2(PlainSearch(puzzle).solutions == 1, formatPuzzle(puzzle).c_str());
                }
    }

    void theSolverCountsAsAPlainSearchDoes() {
        Random random(1);
        std::array<int, 3> seen{};
        for (std::uint64_t seed = 1; seed <= 300; ++seed) {
            Puzzle puzzle = *generate({smallestSize, 1 + random.below(3), seed});
            puzzle.givens.resize(random.below(puzzle.givens.size() + 1));
            if (random.chance(0.3))
                std::swap(puzzle.rowTotals[0], puzzle.rowTotals[1 + random.below(5)]);
            if (const Cell cell = random.pick(puzzle.size().cells());
                random.chance(0.3) && std::ranges::count(puzzle.givens, cell, &Given::cell) == 0)
                puzzle.givens.push_back({cell, static_cast<Piece>(random.below(7))});
            const int solutions = PlainSearch(puzzle).solutions;
            QVERIFY2(std::ssize(solve(puzzle)) == solutions, formatPuzzle(puzzle).c_str());
            ++seen.at(solutions);
        }
        QVERIFY(std::ranges::min(seen) > 20);
    }

    void aGradeIsNeededAndIsEnough() {
        for (int size = smallestSize; size <= largestSize; ++size)
            for (int grade = 1; grade <= hardestGrade; ++grade) {
                const Puzzle puzzle = *generate({size, grade, 7});
                const Clues clues(puzzle);
                const Sheet solved = deduceAll(clues, blankSheet(puzzle), grade);
                QVERIFY(solved.marked() == clues.sea);
                QVERIFY(solve(puzzle) == std::vector{solved.ships});
                QVERIFY(checkFleet({puzzle.size(), puzzle.fleet}, shipsIn(solved.ships)));
                QVERIFY(grade == 1 || deduceAll(clues, blankSheet(puzzle), grade - 1) != solved);
            }
    }

    void aSeedNamesItsPuzzleForEver() {
        QCOMPARE(formatPuzzle(*generate({6, 1, 1})),
                 "3,2,2,1,1,1 2,1,1,1,3,2 1,2,0,4,0,3 A6=single,C4=top,F2=bottom");
        QCOMPARE(formatPuzzle(*generate({10, 4, 2})),
                 "4,3,3,2,2,2,1,1,1,1 5,1,2,2,3,1,1,4,0,1 1,2,0,5,1,4,3,1,1,2 "
                 "A6=right,A9=single,H10=single,J10=single");
    }

    void hintsAloneSolveItFromAnySoundStart() {
        Random random(2);
        for (std::uint64_t seed = 1; seed <= 24; ++seed) {
            const Puzzle puzzle = *generate({8, 1 + static_cast<int>(seed % hardestGrade), seed});
            const Clues clues(puzzle);
            const Area solution = solve(puzzle).front();
            Sheet sheet = blankSheet(puzzle);
            for (Area cells(random.pick(clues.sea.cells()));;) {
                sheet = {sheet.ships | (cells & solution), sheet.water | (cells - solution)};
                QVERIFY(plainConflicts(clues, sheet).empty());
                if (sheet.ships == solution)
                    break;
                if (const auto deduction = nextDeduction(clues, sheet, hardestGrade)) {
                    QVERIFY(deduction->found.ships.liesIn(solution));
                    QVERIFY(!deduction->found.water.meets(solution));
                }
                const Advice advice = adviceFor(clues, sheet, solution);
                cells = advice.cells;
                QVERIFY(!cells.isEmpty());
                QVERIFY(!cells.meets(sheet.marked()));
                QVERIFY2(advice.words.english().find('%') == std::string::npos,
                         advice.words.english().c_str());
            }
        }
    }

    void aHintPointsAtAWrongMarkFirst() {
        const Puzzle puzzle = *parsePuzzle("2,1 2,0,1 1,1,1 A1=left");
        const Advice advice = adviceFor(Clues(puzzle), {cellsNamed("A1"), cellsNamed("C3+B1")},
                                        solve(puzzle).front());
        QVERIFY(advice.isAboutErrors);
        QVERIFY(advice.cells == cellsNamed("C3"));
    }

    void eachKindOfConflictIsNamed() {
        const Clues clues(*parsePuzzle("2,1,1 3,1,1,2 3,1,2,2 D4=bottom"));
        const auto first = [&](const char* ships, const char* water) {
            const auto found = plainConflicts(clues, {cellsNamed(ships), cellsNamed(water)});
            return found.empty() ? "none" : describe(found.front(), clues).english();
        };
        QCOMPARE(first("D4", "B2"), "none");
        QCOMPARE(first("D4+A1+B2", "B1"), "Two ships touch at A1.");
        QCOMPARE(first("D4+B1+B4", "B2"), "There is too much ship in row B.");
        QCOMPARE(first("D4", "A1+A2"), "There is not enough room left in row A.");
        QCOMPARE(first("D4", "C4"), "That does not go with the piece given on D4.");
        QCOMPARE(first("D4+A1+A2+A3", "B2"), "The ship on A1 is too long.");
        QCOMPARE(first("D4+C4+A1+B1", "C1+B4"), "There are too many ships of length 2.");
    }

    void aPuzzleComesBackFromItsText() {
        const Puzzle puzzle = *generate({12, 1, 3});
        QVERIFY(*parsePuzzle(formatPuzzle(puzzle)) == puzzle);
        QCOMPARE(formatPuzzle(*parsePuzzle(" 1,2\t2,0,1  1,1,1 a1=LEFT\r")),
                 "2,1 2,0,1 1,1,1 A1=left");
        for (const auto& [text, cause] :
             {std::pair{"2,1 2,0,1 1,1,1", "four words"},
              {"2,0 2,0,1 1,1,1 -", "length \"0\""},
              {"2,1 2,x,1 1,1,1 -", "total \"x\""},
              {"2,1 2,0,1 1,1,1 D1=left", "not on the board"},
              {"2,1 2,0,1 1,1,1 A1=bow", "\"bow\" is not one of"},
              {"2,1 2,0,1 1,1,1 A1=left,A1=top", "twice"},
              {"1 1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0 1 -", "from 1 to 15"}})
            QVERIFY2(parsePuzzle(text).error().english().find(cause) != std::string::npos, text);
    }
};

QTEST_GUILESS_MAIN(SolitaireTest)
#include "tst_solitaire.moc"
