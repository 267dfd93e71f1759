#include "core/storage/files.h"
#include "tests/support/games.h"
#include "tests/support/window_driver.h"
#include "ui/lines/training/exercise_page.h"

#include <QComboBox>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class TrainingPagesTest : public QObject {
    Q_OBJECT

    static bool answer(WindowDriver& app, const QString& move, const char* headline) {
        app.type(move + '\n');
        return QTest::qWaitFor([&] { return app.label("headline") == headline; }, 120'000);
    }

    static QString solutionOn(WindowDriver& app) {
        const lines::Exercise& exercise =
            *dynamic_cast<ui::ExercisePage&>(app.tab().shownPage()).exercise();
        return QString::fromStdString(
                   formatMove(exercise.start().rules, *solutionOf(exercise, exercise.start())))
            .toLower();
    }

private slots:
    void theLessonsAreOfferedOnceAndResumed() {
        WindowDriver app("pente");
        app.press("acceptSuggestion");
        QVERIFY(answer(app, "a1", "Not quite"));
        app.press("promptAction");
        QVERIFY(answer(app, "a2", "Not quite"));
        app.choose("hint");
        QTRY_COMPARE_WITH_TIMEOUT(app.label("headline"), "Hint: M10", 120'000);
        QVERIFY(answer(app, "a3", "Not quite"));
        QVERIFY(answer(app, "m10", "Well done!"));

        app.restart();
        QCOMPARE(app.label("suggestionReason"), "");
        app.choose("lessons");
        QCOMPARE(app.label("headline"), "Five in a row");
    }

    void lessonsDoneInVersion01StayDone() {
        WindowDriver app("pente");
        app.quit();
        QVERIFY(writeFile(app.folders().data + "/notebook.json",
                          contentOf(QUADRILLE_FIXTURES "/notebook-format-1.json")));
        app.launch();
        app.choose("lessons");
        QCOMPARE(app.label("headline"), "Shield your pair");
    }

    void aRetryDoesNotCountAsSolved() {
        WindowDriver app;
        app.choose("fivePuzzles");
        auto* themes = app.find<QComboBox>("choices");
        emit themes->activated(themes->findText("Defence"));
        QVERIFY(answer(app, "a1", "Not quite"));
        QVERIFY(app.label("detail").startsWith("The opponent answers ") &&
                app.find<ui::BoardWidget>()->marks().size() >= 3);
        QVERIFY(answer(app, solutionOn(app), "That is it"));
        QVERIFY(app.label("status").contains("Solved: 0 of"));
        app.press("promptAction");
        QVERIFY(answer(app, solutionOn(app), "Well done!"));
        app.restart();
        app.choose("fivePuzzles");
        QVERIFY(app.label("status").contains("Solved: 1 of"));
    }

    void puzzlesKeepThePiecesOfTheGame() {
        WindowDriver app("morpion");
        const auto pieceOf = [&] {
            const lines::State start =
                dynamic_cast<ui::ExercisePage&>(app.tab().shownPage()).exercise()->start();
            return app.find<ui::BoardWidget>()->stateOf(start.moves.back());
        };
        app.choose("fivePuzzles");
        QVERIFY(app.label("detail").startsWith("You play the crosses."));
        QVERIFY2(pieceOf().startsWith("circle"), qPrintable(pieceOf()));
        app.model().seating().edit(app.table().kind(), [](GameSettings& settings) {
            settings.display["pieces"] = "stones";
        });
        QVERIFY2(pieceOf().contains("stone"), qPrintable(pieceOf()));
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
        QCOMPARE(app.label("detail"), "You play White. You played A1 here. Find a better move.");
        QVERIFY(answer(app, "a1", "Not quite"));
        QVERIFY(answer(app, "o10", "That is it"));
        app.press("leave");
        QCOMPARE(app.find<QPushButton>("moment1")->text(), "A missed win: A1");

        app.choose("mistakes");
        QCOMPARE(app.label("headline"), "Nothing to practise today");
        QVERIFY(app.label("detail").startsWith("The next ones come back on "));
    }
};

QTEST_MAIN(TrainingPagesTest)
#include "tst_training_pages.moc"
