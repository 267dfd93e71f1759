#include "core/pente/game.h"
#include "core/pente/puzzles.h"
#include "core/people/notebook.h"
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
            PuzzleProgress progress({&profiles, profiles.add("Ann").id, &pente::kind()});
            Random random(strength);
            int solved = 0;
            for (int count = 0; count < 70; ++count) {
                const Puzzle& puzzle = progress.next(pente::puzzles().puzzles);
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
        PuzzleProgress progress({&profiles, profileIdFor({}), &pente::kind()});
        const Puzzle& puzzle =
            progress.next(pente::puzzles().puzzles, Stretch::OwnLevel, "defence");
        QCOMPARE(puzzle.theme, "defence");
        const double before = progress.rating().value;
        progress.record(puzzle, false);
        const double after = progress.rating().value;
        QVERIFY(after < before && progress.countSolved(pente::puzzles().puzzles) == 0);
        progress.record(puzzle, true);
        QVERIFY(progress.rating().value == after &&
                progress.countSolved(pente::puzzles().puzzles) == 1);
    }

    void theStreamAlternatesItsThemesAndNeverRunsDry() {
        Profiles profiles;
        const PuzzleProgress progress({&profiles, profileIdFor({}), &pente::kind()});
        const auto puzzles = std::span(pente::puzzles().puzzles);
        QVERIFY(progress.next(puzzles, Stretch::Easy).rating < progress.next(puzzles).rating);
        QVERIFY(progress.next(puzzles, Stretch::Hard).rating > progress.next(puzzles).rating + 200);
        std::vector<const Puzzle*> shown{&progress.next(puzzles)};
        while (shown.size() < 30) {
            const Puzzle& next = progress.next(puzzles, Stretch::OwnLevel, {}, shown);
            QVERIFY(next.theme != shown.back()->theme);
            QCOMPARE(std::ranges::count(shown, &next), 0);
            shown.push_back(&next);
        }
        shown = {&puzzles.front(), &puzzles[1], &puzzles.front()};
        QCOMPARE(&progress.next(puzzles.first(2), Stretch::OwnLevel, {}, shown), &puzzles[1]);
    }

    void theBestStarsStayThroughAMergeAndItsUndoing() {
        Notebook notebook;
        Profiles& profiles = notebook.profiles();
        const Learner ann{&profiles, profiles.add("Ann").id, &pente::kind()};
        const Learner bob{&profiles, profiles.add("Bob").id, &pente::kind()};
        ann.edit([](Progress& progress) { progress.award("a", 2); });
        ann.edit([](Progress& progress) { progress.award("a", 1); });
        bob.edit([](Progress& progress) {
            progress.award("a", 3);
            progress.setDraft("d", "begun");
        });
        profiles.merge(bob.profile, ann.profile);
        QCOMPARE(ann.progress().starsFor("a"), 3);
        QCOMPARE(ann.progress().draftOf("d"), "begun");
        ann.edit([](Progress& progress) { progress.setDraft("d", {}); });
        QCOMPARE(ann.progress().draftOf("d"), "");
        profiles.restore(bob.profile);

        Notebook reread;
        reread.load(notebook.toJson());
        QCOMPARE(reread.profiles().progressOf(ann.profile, "pente").starsFor("a"), 2);
        QCOMPARE(reread.profiles().progressOf(bob.profile, "pente").draftOf("d"), "begun");
    }

    void aFailedMistakeComesBackOnLaterDays() {
        Profiles profiles;
        const auto deck = [&] {
            return MistakeDeck({&profiles, profiles.add("Ann").id, &pente::kind()});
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
