#include "core/morpion/solitaire/attempt.h"
#include "core/morpion/solitaire/notation.h"
#include "core/morpion/solitaire/search.h"
#include "tests/support/games.h"

#include <QTest>

#include <set>

using namespace quadrille;
using namespace quadrille::test;
using namespace quadrille::morpion::solitaire;

class MorpionSolitaireTest : public QObject {
    Q_OBJECT

    /// The new point, and the two ends.
    using Listed = std::set<std::array<Cell, 3>>;

    /// Straight from the rules.
    static Listed plainMoves(const Sheet& sheet) {
        const std::vector<Cell> cross = Sheet::cross();
        std::set marked(cross.begin(), cross.end());
        for (const Move move : sheet.played())
            marked.insert(move.point());
        Listed found;
        for (const Cell shifted : Size{28, 28}.cells())
            for (const Cell axis : axes) {
                const Cell first = shifted - Cell{10, 10};
                const std::array points{first, first + axis, first + 2 * axis, first + 3 * axis,
                                        first + 4 * axis};
                const auto isNew = [&](Cell point) { return !marked.contains(point); };
                const auto isInTheWay = [&](Move earlier) {
                    const Line line = earlier.line();
                    return line.last - line.first == 4 * axis &&
                           std::ranges::count_if(points, [&](Cell point) {
                               return line.covers(point);
                           }) > (sheet.lines() == Lines::Touching ? 1 : 0);
                };
                if (std::ranges::count_if(points, isNew) == 1 &&
                    std::ranges::none_of(sheet.played(), isInTheWay))
                    found.insert({*std::ranges::find_if(points, isNew), first, points.back()});
            }
        return found;
    }

private slots:
    void itStartsWith36PointsAnd28Moves() {
        QCOMPARE(Sheet::cross().size(), 36U);
        QCOMPARE(Sheet(Lines::Touching).possible().size(), 28U);
        QCOMPARE(Sheet(Lines::Disjoint).possible().size(), 28U);
    }

    void theListOfMovesFollowsTheRulesInRandomGames() {
        Random random(1);
        for (const Lines lines :
             {Lines::Touching, Lines::Disjoint, Lines::Touching, Lines::Disjoint})
            for (Sheet sheet(lines);; sheet.play(random.pick(sheet.possible()))) {
                Listed listed;
                for (const Move move : sheet.possible())
                    QVERIFY(
                        listed.insert({move.point(), move.line().first, move.line().last}).second);
                QVERIFY(listed == plainMoves(sheet));
                if (listed.empty())
                    break;
            }
    }

    void aWrongMoveIsNamedWithItsReason() {
        const auto reason = [](const char* game, Lines lines = Lines::Touching) {
            return errorOf(parseGame(lines, game));
        };
        QCOMPARE(reason(" 4,3/4,3/0,3\t5,3/5,3/9,3\r"), "");
        QCOMPARE(reason("4,3/0,3/4,3 4,3/0,3/4,3"), "move 2: 4,3 is marked already.");
        QCOMPARE(reason("4,3/0,3/4,3 5,3/1,3/5,3"), "move 2: its line overlaps another.");
        QCOMPARE(reason("4,3/0,3/4,3 5,3/4,3/8,3"), "");
        QCOMPARE(reason("4,3/0,3/4,3 5,3/4,3/8,3", Lines::Disjoint),
                 "move 2: its line touches another in the same direction.");
        QCOMPARE(reason("4,3/1,3/5,3"), "move 1: 5,3 is not marked.");
        QCOMPARE(reason("4,4/0,3/4,3"), "move 1: the new point is not on its line.");
        QCOMPARE(reason("4,3/0,3/5,3"), "move 1: its ends are not those of five points in a row.");
        QCOMPARE(reason("-9000,3/-9000,3/-8996,3"), "move 1: -8999,3 is not marked.");
        for (const char* word : {"4,3", "4,3/0,3/", "a,b/0,3/4,3", "99999999999,3/0,3/4,3"})
            QVERIFY2(reason(word).contains("is not a move"), word);
    }

    void theSearchFinishesTheSheetAndLearns() {
        const Sheet begun = *parseGame(Lines::Touching, "4,3/0,3/4,3");
        const Moves found = longestGame(begun, {.games = 4000}, 1);
        const auto sheet = parseGame(Lines::Touching, formatMoves(found));
        QVERIFY(sheet && sheet->possible().empty());
        QVERIFY(found.front() == begun.played().front());
        // The best of that many games at random has about 80 moves.
        QVERIFY2(found.size() >= 90, qPrintable(QString::number(found.size())));
        QVERIFY(longestGame(*sheet, {}, 1) == found);
    }

    void aStoppedSearchStillGivesAWholeGame() {
        std::stop_source stopped;
        stopped.request_stop();
        const Moves found = longestGame(Sheet(Lines::Disjoint), {.stop = stopped.get_token()}, 1);
        QVERIFY(Sheet(Lines::Disjoint, found).possible().empty());
    }

    void helpNeverPushesOutAGameOfOnesOwn() {
        std::vector<Attempt> all;
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            const bool isHelped = seed % 2 == 0;
            all.push_back({longestGame(Sheet(Lines::Touching), {.games = isHelped ? 100 : 1}, seed),
                           isHelped});
            QVERIFY(Attempt::parse(Lines::Touching, all.back().format()) == all.back());
            all.push_back(all.back());
        }
        const std::vector<Attempt> best = bestOf(all);
        QCOMPARE(best.size(), 13U);
        QCOMPARE(std::ranges::find(best, true, &Attempt::isHelped) - best.begin(), 10);
        QVERIFY(best[0] != best[1]);
        for (const Attempt& attempt : all)
            QVERIFY(attempt.isHelped || attempt.moves.size() <= best.front().moves.size());
    }
};

QTEST_GUILESS_MAIN(MorpionSolitaireTest)
#include "tst_morpion_solitaire.moc"
