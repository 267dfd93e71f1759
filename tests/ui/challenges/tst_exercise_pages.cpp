#include "core/lines/records/stones.h"
#include "core/storage/files.h"
#include "tests/support/games.h"
#include "tests/support/window_driver.h"
#include "ui/challenges/exercise_page.h"
#include "ui/text/wording.h"

#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class ExercisePagesTest : public QObject {
    Q_OBJECT

    static bool answer(WindowDriver& app, const QString& move, const char* headline) {
        app.type(move + '\n');
        return QTest::qWaitFor([&] { return app.label("headline") == headline; }, 120'000);
    }

    static ui::ExercisePage& pageOf(WindowDriver& app) {
        return dynamic_cast<ui::ExercisePage&>(app.tab().shownPage());
    }

    static bool isOver(WindowDriver& app) {
        return app.find<QPushButton>("mainAction")->isVisible();
    }

    /// Types the coach's moves, without asking for a hint, until the exercise is over.
    static bool solve(WindowDriver& app) {
        ui::ExercisePage& page = pageOf(app);
        while (!isOver(app)) {
            const auto hint = page.exercise()->hint(page.tree(), {});
            app.type(QString::fromStdString(hint->move).toLower().replace('+', '\n') + '\n');
            if (!QTest::qWaitFor([&] { return isOver(app) || page.offersHint(); }, 120'000) ||
                app.label("headline") == "Not quite")
                return false;
        }
        return true;
    }

    static QString tile(WindowDriver& app, const QString& name) {
        return app.find<QPushButton>(name)->accessibleName();
    }

private slots:
    void theKeyboardLeadsThroughALessonAndOnToTheNextThing() {
        WindowDriver app("pente");
        app.press("challenges");
        QCOMPARE(app.label("detail"), "A lesson of one minute: The first capture");
        // The font decides how many rows the lessons take.
        const auto* first = app.find<QPushButton>("pente lesson1");
        const auto rows = std::ranges::count(first->parentWidget()->findChildren<QPushButton*>(),
                                             first->x(), &QWidget::x);
        for (int row = 0; row < rows; ++row)
            app.key(Qt::Key_Down);
        QCOMPARE(app.window().focusWidget()->objectName(), "pente pack1");
        for (int row = 0; row < rows; ++row)
            app.key(Qt::Key_Up);
        app.key(Qt::Key_Return);
        QVERIFY(answer(app, "a1", "Not quite"));
        QCOMPARE(pageOf(app).tree().ply(), 0U);
        app.choose("hint");
        QTRY_COMPARE_WITH_TIMEOUT(app.label("headline"), "Hint: M10", 120'000);
        QVERIFY(answer(app, "m10", "Right"));
        QVERIFY(answer(app, "l15", "Well done!"));
        app.key(Qt::Key_Return);
        QCOMPARE(app.label("headline"), "Five in a row");

        app.restart();
        app.press("challenges");
        QCOMPARE(tile(app, "pente lesson1"), "The first capture, done");
        QCOMPARE(app.label("detail"), "Puzzles: First steps");
        app.model().people().choose(app.profiles().add("Ann").id);
        app.press("challenges");
        QCOMPARE(tile(app, "pente lesson1"), "The first capture");
    }

    void everyLessonCanBePlayedInTheWindow() {
        WindowDriver app;
        for (const char* game : {"naval", "morpion", "pente"}) {
            app.showGame(game);
            app.challenge("lesson1");
            QString last;
            while (dynamic_cast<ui::ExercisePage*>(&app.tab().shownPage()) != nullptr) {
                QVERIFY(solve(app));
                last = app.label("headline");
                app.press("mainAction");
            }
            QCOMPARE(last, "All lessons done!");
        }
    }

    void lessonsDoneInVersion01StayDone() {
        WindowDriver app("pente");
        app.quit();
        QVERIFY(writeFile(app.folders().data + "/notebook.json",
                          contentOf(QUADRILLE_FIXTURES "/notebook-format-1.json")));
        app.launch();
        app.choose("challenges");
        QCOMPARE(tile(app, "pente lesson2"), "Five in a row, done");
        QCOMPARE(tile(app, "pente lesson3"), "Shield your pair");
    }

    void aPackCountsItsStarsAndEndsWithACelebration() {
        WindowDriver app("morpion");
        app.challenge("pack1");
        app.choose("hint");
        QTRY_VERIFY_WITH_TIMEOUT(app.label("headline").startsWith("Hint: "), 120'000);
        for (int puzzle = 1; puzzle <= 10; ++puzzle) {
            QCOMPARE(app.label("status"), QString("First steps: %1 of 10").arg(puzzle));
            QVERIFY(solve(app));
            if (puzzle < 10)
                app.press("mainAction");
        }
        QCOMPARE(tile(app, "item1"), "1, 2 stars out of 3");
        QCOMPARE(app.label("headline"), "Pack finished!");
        QCOMPARE(app.label("detail"), "29 stars out of 30.");
        app.press("mainAction");
        QCOMPARE(tile(app, "morpion pack1"), "First steps, 29 stars out of 30");
    }

    void aRetryInTheStreamDoesNotCountAsSolved() {
        WindowDriver app("morpion");
        app.challenge("endless");
        auto* themes = app.find<QComboBox>("theme");
        emit themes->activated(themes->findText("Defence"));
        pageOf(app).setFocus();
        QVERIFY(answer(app, "a1", "Not quite"));
        QVERIFY(app.label("detail").startsWith("The opponent answers "));
        QVERIFY(app.find<ui::BoardWidget>()->marks().size() >= 3);
        app.press("promptAction");
        QVERIFY(solve(app));
        QCOMPARE(app.label("headline"), "That is it");
        QVERIFY(app.label("status").contains("Solved: 0 of"));
        app.press("mainAction");
        QVERIFY(solve(app));
        app.restart();
        app.challenge("endless");
        QVERIFY(app.label("status").contains("Solved: 1 of"));
    }

    void puzzlesKeepThePiecesOfTheGame() {
        WindowDriver app("morpion");
        const auto pieceOf = [&] {
            return app.find<ui::BoardWidget>()->stateOf(
                lines::boardOf(pageOf(app).tree()).moves.back());
        };
        app.challenge("endless");
        QCOMPARE(app.find<QWidget>("card1")->accessibleName(), "You, Crosses");
        QVERIFY2(pieceOf().startsWith("circle"), qPrintable(pieceOf()));
        app.model().seating().edit(app.table().kind(), [](GameSettings& settings) {
            settings.display["pieces"] = "stones";
        });
        QVERIFY2(pieceOf().contains("stone"), qPrintable(pieceOf()));
    }

    void aDayLeavesAStarAndALineForAFriend() {
        WindowDriver app("pente");
        app.challenge("daily");
        QVERIFY(solve(app));
        app.press("otherAction");
        QCOMPARE(QApplication::clipboard()->text(), "Quadrille, Pente, the challenge of " +
                                                        ui::formatDay(QDate::currentDate()) +
                                                        ": ★★★");
        const std::vector<std::string> today = pageOf(app).exercise()->tree.moves();
        app.press("mainAction");
        QCOMPARE(tile(app, "pente daily"), "Today's challenge, 3 stars out of 3");
        app.press("earlierMonth");
        QVERIFY(tile(app, "pente daily").endsWith("0 stars out of 3"));
        app.press("pente daily");
        QVERIFY(pageOf(app).exercise()->tree.moves() != today);
    }

    void aMissionKeepsItsSecretUntilTheEndAndCanThenBeReviewed() {
        WindowDriver app;
        app.challenge("mission2");
        QVERIFY(!app.find<QWidget>("leftSea")->isVisible());
        app.type("a1\n");
        QCOMPARE(app.label("detail"), "A1 is an island.");
        const auto* sea = app.find<ui::BoardWidget>("rightSea");
        for (const Cell cell : sea->boardSize().cells())
            QVERIFY(sea->stateOf(cell) == "island" || sea->stateOf(cell) == "unknown");
        QVERIFY(!app.window().findChild<QAction*>("review")->isEnabled());
        QVERIFY(solve(app));
        QCOMPARE(app.label("headline"), "Mission accomplished!");
        QCOMPARE(tile(app, "item2"), "2, 3 stars out of 3");
        app.press("otherAction");
        QVERIFY(app.awaitReview());
        QVERIFY(loneHuman(app.tab().shownRecordPage()->record().players));
        app.press("leave");
        app.press("item4");
        QVERIFY(app.find<QWidget>("leftSea")->isVisible());
        QVERIFY(solve(app));
        app.challenge("mission11");
        QVERIFY(solve(app));
        QVERIFY(!app.table().record().hasBeenPlayed());
    }

    void aReviewLeadsToItsMistakesAndBack() {
        WindowDriver app("pente");
        GameTree tree =
            *treeAfter(app.table().kind(), "").withSetUp("first K10 L10 M10 N10, second J10");
        QVERIFY(tree.play("A1") && tree.play("O10"));
        app.local().resumeCopyOf({tree, {PlayerInfo::human(), PlayerInfo::computer("novice")}});
        app.getHelp("review");
        QVERIFY(app.awaitReview());
        app.press("practise");
        QCOMPARE(app.label("detail"), "You played A1 here. Find a better move.");
        QVERIFY(answer(app, "a1", "Not quite"));
        QVERIFY(answer(app, "o10", "That is it"));
        app.press("leave");
        QCOMPARE(app.find<QPushButton>("moment1")->text(), "A missed win: A1");

        app.challenge("mistakes");
        QCOMPARE(app.label("headline"), "Nothing to practise today");
        QVERIFY(app.label("detail").startsWith("The next ones come back on "));
    }
};

QTEST_MAIN(ExercisePagesTest)
#include "tst_exercise_pages.moc"
