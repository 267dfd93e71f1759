#include "core/pente/game.h"
#include "core/pente/puzzles.h"
#include "core/training/mistake_deck.h"
#include "core/training/puzzle_progress.h"
#include "tests/support/games.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class ProgressTest : public QObject {
    Q_OBJECT

private slots:
    void thePuzzlesComeToSuitThePlayer() {
        for (const int strength : {800, 1300, 1900}) {
            Profiles profiles;
            PuzzleProgress progress(profiles, "pente", profiles.add("Ann").id);
            Random random(strength);
            int solved = 0;
            for (int count = 0; count < 70; ++count) {
                const lines::Puzzle& puzzle = *progress.next(pente::puzzles(), {});
                const bool isSolved =
                    random.chance(1 / (1 + std::pow(10, (puzzle.rating - strength) / 400.0)));
                progress.record(puzzle, isSolved);
                solved += count >= 20 && isSolved ? 1 : 0;
            }
            QVERIFY2(std::abs(progress.rating().value - strength) < 200,
                     qPrintable(QString::number(progress.rating().value)));
            QVERIFY2(solved > 22 && solved < 44, qPrintable(QString::number(solved)));
        }
    }

    void onlyTheFirstSittingMovesTheRating() {
        Profiles profiles;
        PuzzleProgress progress(profiles, "pente", profileIdFor({}));
        const lines::Puzzle& puzzle = *progress.next(pente::puzzles(), lines::Theme::Defence);
        QCOMPARE(puzzle.theme, lines::Theme::Defence);
        const double before = progress.rating().value;
        progress.record(puzzle, false);
        const double after = progress.rating().value;
        QVERIFY(after < before && progress.countSolved(pente::puzzles()) == 0);
        progress.record(puzzle, true);
        QVERIFY(progress.rating().value == after && progress.countSolved(pente::puzzles()) == 1);
    }

    void aFailedMistakeComesBackOnLaterDays() {
        Profiles profiles;
        const auto deck = [&] {
            return MistakeDeck(profiles, pente::kind(), profiles.add("Ann").id);
        };
        const QDate start(2026, 3, 1);
        const Review review{{},
                            {{},
                             {Verdict::Blunder},
                             {Verdict::Mistake},
                             {Verdict::Inaccuracy},
                             {Verdict::Blunder}}};
        const auto ids =
            deck().add(treeAfter(pente::kind(), "K10 A1 N10 A3 M10"), review, Seat::First, start);
        QCOMPARE(ids, std::vector<std::string>({"pente K10 A1", "pente K10 A1 N10 A3"}));
        QCOMPARE(deck().exercise(ids[0])->task.english(),
                 "You played N10 here. Find a better move.");

        deck().record(ids[0], true, start);
        deck().record(ids[1], false, start);
        QList<int> days;
        for (int day = 0; day < 40; ++day)
            for (const std::string& id : deck().dueOn(start.addDays(day))) {
                QCOMPARE(id, ids[1]);
                deck().record(id, true, start.addDays(day));
                days << day;
            }
        QCOMPARE(days, QList({1, 4, 11}));
    }
};

QTEST_GUILESS_MAIN(ProgressTest)
#include "tst_progress.moc"
