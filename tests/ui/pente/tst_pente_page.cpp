#include "core/pente/game.h"
#include "tests/support/desk.h"
#include "tests/support/games.h"
#include "ui/common/player_card.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class PentePageTest : public QObject {
    Q_OBJECT

    static QString whitesTally(Desk& desk) {
        return desk.find<ui::PlayerCard>()->accessibleDescription();
    }
    static QImage picture(Desk& desk) {
        auto* board = desk.find<ui::BoardWidget>();
        board->animate(false);
        board->clearFocus();
        board->setPlayable(false);
        return board->grab().toImage();
    }
    static void load(Desk& desk, std::string_view moves) {
        desk.table().resumeCopyOf({matchAfter(pente::kind(), moves), {}});
    }

private slots:
    void aWholeGameWithMouseAndKeys() {
        Desk desk("pente");
        for (int turn = 0; !desk.table().match().isOver(); ++turn) {
            const std::string move = moveBy(desk.table().match(), "magazine");
            if (turn % 2 == 0)
                desk.click(*lines::parseMove({}, move));
            else
                desk.type(QString::fromStdString(move) + '\n');
            QCOMPARE(desk.table().match().moves().back(), move);
            QVERIFY(desk.settle());
        }
        QCOMPARE(desk.label("headline"), desk.table().match().outcome() == Outcome::FirstWins
                                             ? "You win!"
                                             : "The computer wins");
    }

    void theOpeningRulesAreExplained() {
        Desk desk("pente");
        desk.seat(Seat::human(), Seat::human());
        desk.click({0, 0});
        QCOMPARE(desk.label("detail"), "The first stone goes on the centre, K10.");
        desk.type("k10\nl9\n");
        QCOMPARE(desk.label("detail"), "Place this stone outside the marked area.");
        desk.type("k11\n");
        QVERIFY(desk.label("detail").contains("three points"));
        QCOMPARE(desk.moves(), "K10 L9");
    }

    void capturesAgreeThroughUndoRedoAndLoading() {
        Desk desk("pente");
        load(desk, "K10 L10 A1 M10");
        const QImage before = picture(desk);
        desk.click({9, 12});
        const QImage after = picture(desk);
        QCOMPARE(whitesTally(desk), "1 pair captured");
        QVERIFY(after != before);
        desk.press("undo");
        QCOMPARE(whitesTally(desk), "0 pairs captured");
        QCOMPARE(picture(desk), before);
        desk.press("redo");
        QCOMPARE(whitesTally(desk), "1 pair captured");
        QCOMPARE(picture(desk), after);
        load(desk, "K10 L10 A1 M10");
        QCOMPARE(whitesTally(desk), "0 pairs captured");
        QCOMPARE(picture(desk), before);
    }

    void inSwap2TheColoursFollowTheChoice() {
        Desk desk("pente");
        desk.table().resumeCopyOf({matchAfter(pente::kind(), "", {{rulesKey, "swap2"}}),
                                   {Seat::human("Ann"), Seat::human("Bob")}});
        desk.type("c3\nq16\nd3\n");
        QCOMPARE(desk.label("headline"), "Bob to play");
        desk.type("q14\ne3\n");
        QCOMPARE(desk.label("headline") + desk.label("detail"),
                 "Ann to playSwap2 · Choose your colour. Black plays next.");
        desk.press("otherAction");
        QCOMPARE(desk.find<ui::PlayerCard>()->accessibleName(), "Ann, Black");
        desk.type("t1\nf3\nt3\ng3\n");
        QCOMPARE(desk.label("headline"), "Bob wins");
    }

    void theTrayHoldsMoreThanFivePairs() {
        Desk desk("pente");
        load(desk, "K10 B1 A1 C1 D1 B3 A3 C3 D3 B5 A5 C5 D5 B7 A7 C7 D7 L10 Q10 M10 T1 O10 T3 P10");
        QCOMPARE(whitesTally(desk), "4 pairs captured");
        desk.click({9, 12});
        QCOMPARE(whitesTally(desk), "6 pairs captured");
        QCOMPARE(desk.label("headline"), "Player 1 wins");
    }
};

QTEST_MAIN(PentePageTest)
#include "tst_pente_page.moc"
