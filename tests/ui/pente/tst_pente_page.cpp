#include "core/pente/game.h"
#include "tests/support/games.h"
#include "tests/support/window_driver.h"
#include "ui/pages/player_card.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class PentePageTest : public QObject {
    Q_OBJECT

    static QString whitesTally(WindowDriver& app) {
        return app.find<ui::PlayerCard>()->accessibleDescription();
    }
    static QImage picture(WindowDriver& app) {
        auto* board = app.find<ui::BoardWidget>();
        board->animate(false);
        board->clearFocus();
        board->setPlayable(false);
        return board->grab().toImage();
    }
    static void load(WindowDriver& app, std::string_view moves) {
        app.local().resumeCopyOf({treeAfter(pente::kind(), moves), {}});
    }

private slots:
    void aWholeGameWithMouseAndKeys() {
        WindowDriver app("pente");
        for (int turn = 0; !app.table().tree().isOver(); ++turn) {
            const std::string move = moveBy(app.table().tree(), "magazine");
            if (turn % 2 == 0)
                app.click(*lines::parseMove({}, move));
            else
                app.type(QString::fromStdString(move) + '\n');
            QCOMPARE(app.table().tree().moves().back(), move);
            QVERIFY(app.waitForComputer());
        }
        QCOMPARE(app.label("headline"),
                 app.table().tree().outcome() == Outcome::FirstWins ? "You win!" : "Novice wins");
    }

    void theOpeningRulesAreExplained() {
        WindowDriver app("pente");
        app.seatPlayers(PlayerInfo::human(), PlayerInfo::human());
        app.click({0, 0});
        QCOMPARE(app.label("detail"), "The first stone goes on the centre, K10.");
        app.type("k10\nl9\n");
        QCOMPARE(app.label("detail"),
                 "Starting is a big advantage, so this stone must go outside the marked area.");
        app.type("k11\n");
        QVERIFY(app.label("detail").contains("three points"));
        QCOMPARE(app.moves(), "K10 L9");
    }

    void capturesAgreeThroughUndoRedoAndLoading() {
        WindowDriver app("pente");
        load(app, "K10 L10 A1 M10");
        const QImage before = picture(app);
        app.click({9, 12});
        const QImage after = picture(app);
        QCOMPARE(whitesTally(app), "1 pair captured");
        QVERIFY(after != before);
        app.press("undo");
        QCOMPARE(whitesTally(app), "0 pairs captured");
        QCOMPARE(picture(app), before);
        app.press("redo");
        QCOMPARE(whitesTally(app), "1 pair captured");
        QCOMPARE(picture(app), after);
        load(app, "K10 L10 A1 M10");
        QCOMPARE(whitesTally(app), "0 pairs captured");
        QCOMPARE(picture(app), before);
    }

    void inSwap2TheColoursFollowTheChoice() {
        WindowDriver app("pente");
        app.local().resumeCopyOf({treeAfter(pente::kind(), "", {{rulesKey, "swap2"}}),
                                  {PlayerInfo::human("Ann"), PlayerInfo::human("Bob")}});
        app.type("c3\nq16\nd3\n");
        QCOMPARE(app.label("headline"), "Bob to play");
        app.type("q14\ne3\n");
        QCOMPARE(app.label("headline") + app.label("detail"),
                 "Ann to playSwap2 · Choose your colour. Black plays next.");
        app.press("otherAction");
        QCOMPARE(app.find<ui::PlayerCard>()->accessibleName(), "Ann, Black · friendly");
        app.type("t1\nf3\nt3\ng3\n");
        QCOMPARE(app.label("headline"), "Bob wins");
    }

    void theTrayHoldsMoreThanFivePairs() {
        WindowDriver app("pente");
        load(app, "K10 B1 A1 C1 D1 B3 A3 C3 D3 B5 A5 C5 D5 B7 A7 C7 D7 L10 Q10 M10 T1 O10 T3 P10");
        QCOMPARE(whitesTally(app), "4 pairs captured");
        app.click({9, 12});
        QCOMPARE(whitesTally(app), "6 pairs captured. Score: 1 – 0");
        QCOMPARE(app.label("headline"), "Player 1 wins");
    }
};

QTEST_MAIN(PentePageTest)
#include "tst_pente_page.moc"
