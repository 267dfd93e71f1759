#include "core/morpion/game.h"
#include "core/play/game_controller.h"
#include "tests/support/games.h"

#include <QRegularExpression>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;
using namespace std::chrono_literals;

namespace {

/// Answers whatever the test tells it to, whether or not it was asked.
struct ScriptedPlayer : Player {
    using Player::answer;
};

struct Fixture {
    explicit Fixture(const char* moves = "") : controller({treeAfter(morpion::kind(), moves)}) {
        controller.setGame(controller.record(), {&first, &second});
        QObject::connect(&controller, &GameController::moved, [this] { heard += "moved "; });
        QObject::connect(&controller, &GameController::finished, [this] { heard += "finished "; });
        QObject::connect(&controller, &GameController::changed, [this] { heard += "changed "; });
    }

    ScriptedPlayer first;
    ScriptedPlayer second;
    GameController controller;
    QString heard;
};

} // namespace

class GameControllerTest : public QObject {
    Q_OBJECT

private slots:
    void anAnswerIsAppliedWithItsTimeAndTheOtherPlayerIsAsked() {
        Fixture game;
        QVERIFY(game.first.isToMove() && !game.second.isToMove());
        game.first.answer("b2", 70ms);
        QCOMPARE(game.controller.tree().currentNode().move, "B2");
        QVERIFY(game.controller.tree().annotations(game.controller.tree().current()).time == 70ms);
        QVERIFY(game.second.isToMove() && !game.first.isToMove());
        QCOMPARE(game.heard, "moved changed ");
    }

    void aPlayerWhoIsNoLongerAskedIsNotHeard() {
        Fixture game("B2");
        game.controller.goTo(NodeId::Root);
        QVERIFY(!game.second.isToMove());
        game.second.answer("A1");
        QCOMPARE(game.controller.tree().size(), 2U);
        QCOMPARE(game.heard, "changed ");
    }

    void anIllegalMoveForfeitsAndIsLogged() {
        Fixture game("B2");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("illegal move .B2.*already marked"));
        game.second.answer("B2");
        QCOMPARE(game.controller.tree().outcome(), Outcome::FirstWins);
        QCOMPARE(game.controller.tree().endReason(), "forfeit");
        QCOMPARE(game.heard, "moved finished changed ");
    }

    void goingBackToAnEndingDoesNotFinishTheGameAgain() {
        Fixture game("A1 B1 A2 B2 A3");
        const NodeId end = game.controller.tree().current();
        game.controller.goTo(NodeId::Root);
        game.controller.goTo(end);
        QCOMPARE(game.controller.tree().endReason(), "line");
        QCOMPARE(game.heard, "changed changed ");
    }
};

QTEST_GUILESS_MAIN(GameControllerTest)
#include "tst_game_controller.moc"
