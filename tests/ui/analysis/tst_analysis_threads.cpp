#include "app/desktop/presenters/analysis_navigator.h"
#include "core/formats/record_text.h"
#include "core/storage/files.h"
#include "tests/support/games.h"
#include "tests/support/window_driver.h"
#include "ui/analysis/engine_panel.h"
#include "ui/analysis/library_page.h"
#include "ui/analysis/variation_view.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabBar>
#include <QTableWidget>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class StudyTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    static QString treeText(WindowDriver& app) {
        return app.find<ui::VariationView>()->toPlainText().simplified();
    }

    static void chooseFromMenu(WindowDriver& app, const QString& name) {
        app.press("more");
        QWidget* menu = QApplication::activePopupWidget();
        menu->close();
        menu->findChild<QAction*>(name)->trigger();
    }

    static bool awaitList(WindowDriver& app) {
        return QTest::qWaitFor(
            [&] {
                const auto* page = qobject_cast<ui::LibraryPage*>(&app.tab().shownPage());
                return page != nullptr && !page->isSearching() &&
                       !app.model().library().isImporting();
            },
            patience);
    }

    static bool importClubGames(WindowDriver& app) {
        QApplication::clipboard()->setText(
            "[White \"Ann\"] [Date \"2020.01.01\"] K10 L9 N10 1-0\n"
            "[White \"<b>Bob\"] [Date \"2019.01.01\"] K10 J11 K14 0-1\n"
            "[White \"Bob\"] [Date \"2018.01.01\"] K10 L10 0-1");
        app.choose("paste");
        return awaitList(app);
    }

private slots:
    void editsAreSavedUndoneAndLeaveTheGameAlone() {
        WindowDriver app("pente");
        app.local().resumeCopyOf({treeAfter(app.table().kind(), "K10 L9 N10")});
        app.getHelp("analyse");
        QVERIFY(app.table().record().assisted);
        app.choose("earlier");
        app.type("a1\n");
        app.press("triangleTool");
        app.click({0, 0});
        app.find<QPlainTextEdit>("comment")->setPlainText("<i>Odd");
        app.restart();

        QCOMPARE(app.moves(), "K10 L9 N10");
        app.getHelp("analyse");
        QCOMPARE(treeText(app), "1. K10 L9 2. N10 ↳ 2. A1*");
        auto* moves = app.find<ui::VariationView>();
        QTest::keyClick(moves, Qt::Key_Down);
        QCOMPARE(app.find<QPlainTextEdit>("comment")->toPlainText(), "<i>Odd");
        QCOMPARE(app.find<ui::BoardWidget>()->describe({0, 0}), "A19, empty, △");
        chooseFromMenu(app, "promote");
        QCOMPARE(treeText(app), "1. K10 L9 2. A1* ↳ 2. N10");
        chooseFromMenu(app, "deleteLine");
        QCOMPARE(treeText(app), "1. K10 L9 2. N10");
        app.choose("undo");
        app.choose("undo");
        QCOMPARE(treeText(app), "1. K10 L9 2. N10 ↳ 2. A1*");
        QTest::mouseClick(moves->viewport(), Qt::LeftButton, {}, moves->positionOf(NodeId{1}));
        app.press("numbers");
        QCOMPARE(app.find<ui::BoardWidget>()->describe({9, 9}),
                 "K10, white stone, last move, move 1");
    }

    void anotherVersionOfTheGameOnShowOpensWithTheEditsSoFar() {
        WindowDriver app("pente");
        const auto paste = [&](const QString& moves) {
            QApplication::clipboard()->setText("[Annotator \"Ann\"] " + moves);
            app.choose("paste");
        };
        paste("K10 L9 N10 1-0");
        QTRY_VERIFY(app.find<ui::VariationView>() != nullptr);
        app.choose("earlier");
        app.find<QPlainTextEdit>("comment")->setPlainText("Mine");
        paste("K10 L9 (J9) N10 1-0");
        QTRY_COMPARE(treeText(app), "1. K10 L9 ↳ 1… J9 2. N10* Resigns");
        QCOMPARE(app.tab().otherPages().size(), 1U);
    }

    void theArrowsWalkTheMovesUntilTheCursorIsShown() {
        WindowDriver app("pente");
        QVERIFY(QTest::qWaitForWindowActive(&app.window()));
        app.local().resumeCopyOf({treeAfter(app.table().kind(), "K10 L9 N10")});
        app.getHelp("analyse");
        const auto shownPly = [&] {
            const ui::RecordPage& page = *app.tab().shownRecordPage();
            return page.tree().node(page.shownNode()).ply;
        };
        app.key(Qt::Key_Left);
        QCOMPARE(shownPly(), 2U);
        app.key(Qt::Key_Up);
        app.key(Qt::Key_Left);
        QCOMPARE(shownPly(), 2U);
        QCOMPARE(app.find<ui::BoardWidget>()->cursorCell(), (Cell{8, 8}));
    }

    void verdictsOutliveAPromotion() {
        WindowDriver app("pente");
        app.local().resumeCopyOf({treeAfter(app.table().kind(), "K10 L9 A1")});
        app.getHelp("review");
        QVERIFY(app.awaitReview());
        app.choose("earlier");
        app.type("n10\n");
        chooseFromMenu(app, "promote");
        QVERIFY2(treeText(app).contains("N10 ↳ 2. A1?"), qPrintable(treeText(app)));
    }

    void aLargeTreeUnfoldsWhereTheCursorGoes() {
        WindowDriver app("pente");
        GameTree tree = treeAfter(app.table().kind(), "K10 L9");
        const NodeId first = *tree.addMove(tree.nodeAt(1), "A1");
        const NodeId second = *tree.addMove(tree.nodeAt(1), "T1");
        QVERIFY(tree.addMove(first, "N10"));
        for (const NodeId fork : {*tree.addMove(second, "N10"), *tree.addMove(second, "O10")})
            for (const Cell point : Size{19, 19}.cells())
                std::ignore = tree.addMove(fork, tree.position().formatCell(point));
        app.analysis().analyse({tree}, desktop::AnalysisNavigator::View::Analysis);
        QCOMPARE(treeText(app), "1. K10 L9 ↳ 1… A1 … ↳ 1… T1 …");
        QTest::keyClick(app.find<ui::VariationView>(), Qt::Key_Down);
        QCOMPARE(treeText(app), "1. K10 L9 ↳ 1… A1 2. N10 ↳ 1… T1 …");
    }

    void anAnalysisFollowsItsGameAndCanBeDeleted() {
        WindowDriver app("pente");
        app.local().resumeCopyOf({treeAfter(app.table().kind(), "K10 L9")});
        app.getHelp("analyse");
        app.type("a1\n");
        app.press("leave");
        app.type("n10\n");
        app.getHelp("analyse");
        QCOMPARE(treeText(app), "1. K10 L9 2. N10 ↳ 2. A1");
        chooseFromMenu(app, "deleteLine");
        app.analysis().analyse(app.table().record(), desktop::AnalysisNavigator::View::Review);
        QCOMPARE(app.tab().otherPages().size(), 1U);
        QVERIFY(treeText(app).startsWith("1. K10 L9") && treeText(app).contains("N10"));

        chooseFromMenu(app, "deleteAnalysis");
        app.press("confirm");
        app.getHelp("analyse");
        QCOMPARE(treeText(app), "1. K10 L9 2. N10");
    }

    void reachingTheGameUnderWayFromAnotherIsHelpThatMustBeAskedFor() {
        WindowDriver app("pente");
        app.local().resumeCopyOf({treeAfter(app.table().kind(), "K10 L9 N10")});
        app.analysis().analyse({treeAfter(app.table().kind(), "K10 J11")},
                               desktop::AnalysisNavigator::View::Analysis);
        QVERIFY(!app.table().record().assisted);
        app.type("g10\n");
        QVERIFY(!app.table().record().assisted);
        QVERIFY(!app.find<QWidget>("engineLines")->isVisible());
        app.press("promptAction");
        QVERIFY(app.table().record().assisted);
        QVERIFY(app.find<QWidget>("engineLines")->isVisible());
    }

    void theEngineShowsItsLinesAndRestsOutOfSight() {
        WindowDriver app("pente");
        app.local().resumeCopyOf({treeAfter(app.table().kind(), "K10 L9")});
        app.getHelp("analyse");
        const auto* engine = app.find<ui::EnginePanel>();
        QTRY_VERIFY_WITH_TIMEOUT(engine->lines().size() == 3 && engine->lines().front().depth > 2,
                                 patience);
        auto* table = app.find<QTableWidget>("engineLines");
        table->setFocus(Qt::TabFocusReason);
        QCOMPARE(app.find<ui::BoardWidget>()->marks(), engine->lines().front().marks);
        const QString first = QString::fromStdString(engine->lines().front().moves.front());
        app.key(Qt::Key_Return);
        QCOMPARE(treeText(app), "1. K10 L9 2. " + first);

        app.showGame("naval");
        QVERIFY(!engine->isThinking());
        app.showGame("pente");
        QVERIFY(engine->isThinking());
        app.find<QTabBar>("views")->setCurrentIndex(0);
        QVERIFY(!engine->isThinking());
    }

    void aPositionIsSetUpAndPlayedOnAgainstALevel() {
        WindowDriver app("pente");
        app.getHelp("analyse");
        chooseFromMenu(app, "editPosition");
        app.type("a1\nb2\nb2\n");
        app.press("blackStones");
        app.type("c3\n");
        app.find<QSpinBox>("capturedByBlack")->setValue(7);
        app.press("mainAction");
        QVERIFY(app.label("detail").contains("in pairs"));
        app.find<QSpinBox>("capturedByBlack")->setValue(8);
        app.find<QComboBox>("toMove")->setCurrentIndex(1);
        app.press("mainAction");
        app.press("playOn");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Down);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QCOMPARE(app.table().tree().setUp(), "first A1, second C3, captured 0 8, turn second");
        QCOMPARE(app.table().record().players.first, PlayerInfo::computer("novice"));
        QCOMPARE(app.label("headline"), "Your turn");

        app.choose("analyses");
        QTRY_COMPARE_WITH_TIMEOUT(app.label("detail"), "1 saved", patience);
    }

    void aGameWonByCapturesIsEditedOnePairShort() {
        WindowDriver app("pente");
        GameTree tree =
            *treeAfter(app.table().kind(), "").withSetUp("first A1, second A2 A3, captured 8 0");
        QVERIFY(tree.play("A4") && tree.isOver());
        app.analysis().analyse({tree}, desktop::AnalysisNavigator::View::Analysis);
        chooseFromMenu(app, "editPosition");
        app.press("mainAction");
        QCOMPARE(app.tab().shownRecordPage()->tree().setUp(),
                 "first A4 A1, captured 8 0, turn second");
    }

    void severalGamesGoToTheLibraryWhichKeepsItsList() {
        WindowDriver app;
        QVERIFY(!QFile::exists(library::Location::inDataFolder(app.folders().data).file));
        QVERIFY(importClubGames(app));
        QCOMPARE(app.table().kind().id, "pente");
        QCOMPARE(app.label("detail"), "3 games");
        app.find<QLineEdit>("player")->setText("bo");
        QVERIFY(awaitList(app));
        auto* list = app.find<QTableView>("libraryGames");
        QCOMPARE(list->model()->index(0, 1).data(), "<b>Bob");
        list->selectRow(1);
        app.press("promptAction");
        QTRY_VERIFY_WITH_TIMEOUT(qobject_cast<ui::AnalysisPage*>(&app.tab().shownPage()), patience);
        QCOMPARE(treeText(app), "1. K10 L10 2. Resigns");
        app.press("leave");
        QVERIFY(awaitList(app));
        QCOMPARE(app.label("detail"), "2 games");
        QCOMPARE(list->currentIndex().row(), 1);

        app.find<QLineEdit>("firstDay")->setText("3/4/2019");
        QVERIFY(app.label("detail").startsWith("\"3/4/2019\" is not a date."));
    }

    void theExplorerSaysHowToGetGamesAndThenShowsThem() {
        WindowDriver app("pente");
        app.getHelp("analyse");
        app.type("k10\n");
        app.find<QTabBar>("views")->setCurrentIndex(2);
        QTRY_VERIFY_WITH_TIMEOUT(app.label("explorerMessage").contains("pente.org"), patience);
        QVERIFY(importClubGames(app));
        app.press("leave");
        auto* table = app.find<QTableWidget>("explorer");
        QTRY_COMPARE_WITH_TIMEOUT(table->rowCount(), 5, patience);
        QCOMPARE(table->item(0, 1)->text(), "2");
        app.find<QLineEdit>("explorerPlayer")->setText("Ann");
        QCOMPARE(app.find<QComboBox>("explorerSide")->currentText(), "Their games as Black");
        QTRY_VERIFY_WITH_TIMEOUT(table->isHidden(), patience);
        app.find<QComboBox>("explorerSide")->setCurrentIndex(1);
        QTRY_COMPARE_WITH_TIMEOUT(table->rowCount(), 2, patience);
        table->setFocus(Qt::TabFocusReason);
        app.key(Qt::Key_Return);
        QCOMPARE(treeText(app), "1. K10 L9");

        // The move that the tree has stands for those that are alike.
        chooseFromMenu(app, "deleteLine");
        app.click({8, 10});
        app.choose("earlier");
        QTRY_VERIFY_WITH_TIMEOUT(table->rowCount() == 2 && table->item(0, 0)->text() == "L11",
                                 patience);
    }

    void theFiltersAndTheEnginesSwitchStayWhenOneComesBack() {
        WindowDriver app("pente");
        app.getHelp("analyse");
        app.find<QCheckBox>("engineSwitch")->click();
        app.find<QTabBar>("views")->setCurrentIndex(2);
        app.find<QLineEdit>("explorerPlayer")->setText("Ann");
        app.find<QComboBox>("explorerSide")->setCurrentIndex(2);
        app.press("leave");

        app.getHelp("analyse");
        QVERIFY(!app.find<QCheckBox>("engineSwitch")->isChecked());
        QVERIFY(!app.find<ui::EnginePanel>()->isThinking());
        app.find<QTabBar>("views")->setCurrentIndex(2);
        QCOMPARE(app.find<QLineEdit>("explorerPlayer")->text(), "Ann");
        QCOMPARE(app.find<QComboBox>("explorerSide")->currentIndex(), 2);
    }

    void chancesAreGivenForOneSideWhoeverIsToMove() {
        WindowDriver app("morpion");
        app.analysis().analyse(
            {treeAfter(app.table().kind(), "H8 A1 I8 A15 J8 O1 K8", {{rulesKey, "gomoku"}})},
            ui::AnalysisView::Analysis);
        const auto firstValue = [&] {
            return app.find<QTableWidget>("engineLines")->item(0, 0)->text();
        };
        QTRY_COMPARE_WITH_TIMEOUT(firstValue(), "Win in 1", patience);
        app.choose("earlier");
        QTRY_COMPARE_WITH_TIMEOUT(firstValue(), "Win in 2", patience);

        app.analysis().analyse(
            {treeAfter(app.table().kind(), "H8 A1 I8", {{rulesKey, "gomoku-swap2"}})},
            ui::AnalysisView::Analysis);
        QCOMPARE(app.label("headline"), "Choice of colours");
    }

    void aProofIsWalkedToTheEnd() {
        WindowDriver app("pente");
        app.analysis().analyse({treeAfter(app.table().kind(), "K10 A1 N10 A19 L10 T1")},
                               ui::AnalysisView::Analysis);
        app.press("prove");
        QVERIFY(!app.find<ui::EnginePanel>()->isThinking());
        auto* table = app.find<QTableWidget>("proof");
        for (const char* verdict :
             {"Proved: a win for White within two moves.",
              "Proved: a win for White within one move, whatever the defence."}) {
            QTRY_COMPARE_WITH_TIMEOUT(app.label("proofVerdict"), verdict, patience);
            table->setCurrentCell(0, 0);
            QTest::keyClick(table, Qt::Key_Return);
        }
        QCOMPARE(app.tab().shownRecordPage()->tree().outcome(), Outcome::FirstWins);
    }

    void aRepertoireIsNamedListedPractisedAndSetBesideAPlayersGames() {
        WindowDriver app("pente");
        QVERIFY(importClubGames(app));
        app.choose("analyses");
        app.press("promptAction");
        app.type("k10\nl9\nn10\n");
        chooseFromMenu(app, "nameAnalysis");
        app.find<QInputDialog>()->setTextValue("<b>Wedge");
        app.find<QInputDialog>()->accept();
        chooseFromMenu(app, "firstRepertoire");
        app.restart();

        app.choose("analyses");
        auto* list = app.find<QTableWidget>("analyses");
        QTRY_COMPARE_WITH_TIMEOUT(list->rowCount(), 1, patience);
        QCOMPARE(list->item(0, 0)->text(), "<b>Wedge");
        list->setCurrentCell(0, 0);
        QTest::keyClick(list, Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(app.find<QTableWidget>("departures") != nullptr, patience);
        QTRY_COMPARE_WITH_TIMEOUT(app.find<QTableWidget>("departures")->rowCount(), 1, patience);
        QCOMPARE(app.find<QTableWidget>("departures")->item(0, 1)->text(), "L10");

        app.press("practiseRepertoire");
        app.type("k10\n");
        QTRY_COMPARE_WITH_TIMEOUT(app.label("headline"), "Right", patience);
        app.type("a1\n");
        QTRY_COMPARE_WITH_TIMEOUT(app.label("headline"), "Not quite", patience);
        app.restart();
        const auto missed =
            app.profiles().progressOf(app.model().people().playing().id, "pente").missedMoves;
        QCOMPARE(missed.size(), 1U);
        QVERIFY(missed.front().due.isValid());
    }

    void aDamagedLibraryIsReported() {
        WindowDriver app("pente");
        QVERIFY(writeFile(library::Location::inDataFolder(app.folders().data).file,
                          QByteArray(5000, 'x')));
        app.choose("library");
        QTRY_VERIFY_WITH_TIMEOUT(app.label("noticeText").startsWith("The library was damaged."),
                                 patience);
    }

    void nothingIsToldAboutANetworkGame() {
        WindowDriver host("pente");
        WindowDriver guest("pente");
        guest.getHelp("analyse");
        const net::Endpoint endpoint = freeEndpoint();
        QVERIFY(host.model().network().host({"pente"}, endpoint, {}));
        guest.model().network().join(endpoint, {});
        QVERIFY(host.table().play("K10"));
        QTRY_COMPARE_WITH_TIMEOUT(guest.moves(), "K10", patience);
        for (const char* command : {"analyse", "review", "library"})
            guest.choose(command);
        QVERIFY(!guest.tab().showsOtherPage());
        QVERIFY(!guest.find<QPushButton>("study")->isVisible());
        guest.analysis().analyse({treeAfter(guest.table().kind(), "K10 L9")},
                                 ui::AnalysisView::Analysis);
        QVERIFY(guest.find<QWidget>("engineLines")->isVisible());
        QVERIFY(guest.model().network().couriers().front()->table().play("L9"));
        guest.choose("earlier");
        guest.choose("later");
        QCOMPARE(guest.label("detail"), "There is no help in a network game.");
        QVERIFY(!guest.find<QWidget>("engineLines")->isVisible());
    }
};

QTEST_MAIN(StudyTest)
#include "tst_analysis_threads.moc"
