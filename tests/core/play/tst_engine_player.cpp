#include "core/base/strings.h"
#include "core/morpion/game.h"
#include "core/naval/game.h"
#include "core/play/engines/engine_player.h"
#include "core/play/local_table.h"
#include "tests/support/games.h"

#include <QLockFile>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;
using namespace std::chrono_literals;

namespace {

constexpr int patience = 60'000;

/// The scripted engine on the first seat, against a player who never moves.
struct Fixture {
    explicit Fixture(const QStringList& answers, const char* rules = "gomoku",
                     std::chrono::milliseconds grace = 30s)
        : controller({treeAfter(morpion::kind(), "", {{rulesKey, rules}})}) {
        player.emplace(
            EngineProgram{"Odd", QUADRILLE_SCRIPTED_ENGINE,
                          QStringList{folder.filePath("lock")} + answers},
            morpion::kind().engines->createClient(),
            [grace] { return EnginePlayer::TimeLimits{10ms, grace}; }, &controller);
        controller.setGame(controller.record(), {&*player, &human});
    }

    bool isRunning(const QString& name = "lock") const {
        QLockFile lock(folder.filePath(name));
        lock.setStaleLockTime(0);
        return !lock.tryLock();
    }
    QString moves() const { return QString::fromStdString(join(controller.tree().moves(), " ")); }

    QTemporaryDir folder;
    GameController controller;
    HumanPlayer human;
    std::optional<EnginePlayer> player;
};

} // namespace

class EnginePlayerTest : public QObject {
    Q_OBJECT

private slots:
    void aFaultyEngineForfeitsWithTheReasonAndIsEnded_data() {
        QTest::addColumn<QString>("reason");
        QTest::newRow("hang") << "It gave no move within";
        QTest::newRow("flood") << "It wrote more than 4 MB";
        QTest::newRow("crash") << "It (crashed|stopped running)";
        QTest::newRow("exit") << "with the exit status 3";
        QTest::newRow("15,0") << "is not on the board";
        QTest::newRow("1,1 2,2") << "It answered \"1,1 2,2\"";
        QTest::newRow("ERROR <b>no") << "It answered \"ERROR <b>no\"";
        QTest::newRow("7,7") << "the illegal move \"H8\". H8 is already marked";
    }

    void aFaultyEngineForfeitsWithTheReasonAndIsEnded() {
        QFETCH(QString, reason);
        const QString answer = QTest::currentDataTag();
        Fixture game({"7,7", answer}, "gomoku", answer == "hang" ? 2s : 30s);
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("forfeits.*" + reason));
        QTRY_VERIFY_WITH_TIMEOUT(game.human.isToMove(), patience);
        QVERIFY(game.isRunning());
        QVERIFY(game.human.play("A1"));
        QTRY_COMPARE_WITH_TIMEOUT(game.controller.tree().outcome(), Outcome::SecondWins, patience);
        QVERIFY(QString::fromStdString(game.controller.forfeitReason()->english())
                    .contains(QRegularExpression(reason)));
        QTRY_VERIFY_WITH_TIMEOUT(!game.isRunning(), patience);
    }

    void strayLinesAreSkippedAndASuggestionIsTaken() {
        Fixture game({"MESSAGE 1,1|\x01\x02 depth 3||" + QString(5000, 'x') + "|DEBUG|8, 7",
                      "SUGGEST 1,1", "1,1"});
        QTRY_COMPARE_WITH_TIMEOUT(game.moves(), "I8", patience);
        QVERIFY(game.human.play("A1"));
        QTRY_COMPARE_WITH_TIMEOUT(game.moves(), "I8 A1 B14", patience);
    }

    void oneThatIgnoresTheEndIsKilled() {
        Fixture game({"7,7"});
        QTRY_VERIFY_WITH_TIMEOUT(game.human.isToMove(), patience);
        game.player.reset();
        QTRY_VERIFY_WITH_TIMEOUT(!game.isRunning(), patience);
    }

    void undoWhileItThinksEndsItAndWhatItStarted() {
        Fixture game({"7,7", "spawn"});
        QTRY_VERIFY_WITH_TIMEOUT(game.human.isToMove(), patience);
        QVERIFY(game.human.play("A1"));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(game.folder.filePath("lock-child")), patience);
        game.controller.goTo(game.controller.tree().nodeAt(1));
        QTRY_VERIFY_WITH_TIMEOUT(!game.isRunning() && !game.isRunning("lock-child"), patience);
        QVERIFY(game.human.isToMove());
    }

    void itDoesNotOutliveAQuadrilleThatIsKilled() {
        const Fixture game({});
        const QString lock = game.folder.filePath("orphan");
        QProcess arena;
        arena.start(QUADRILLE_PROGRAM,
                    {"arena", "morpion",
                     QString(R"(engine:"%1" "%2" spawn)").arg(QUADRILLE_SCRIPTED_ENGINE, lock),
                     "easy", "--games", "1", "--grace", "60000"});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(lock + "-child"), patience);
        arena.kill();
        QTRY_VERIFY_WITH_TIMEOUT(!game.isRunning("orphan") && !game.isRunning("orphan-child"),
                                 patience);
    }

    void oneWithoutSwap2StillOpensStoneByStone() {
        Fixture game({"7,7"}, "gomoku-swap2");
        QTRY_VERIFY_WITH_TIMEOUT(game.moves().startsWith("H8"), patience);
    }

    void aNavalEngineTakesOverAGameUnderWayAndWastesNoShot_data() {
        QTest::addColumn<int>("moves");
        QTest::newRow("no") << 62;
        QTest::newRow("yes") << 10;
    }

    // The rows are named by the salvo rule.
    void aNavalEngineTakesOverAGameUnderWayAndWastesNoShot() {
        QFETCH(int, moves);
        Random random(1);
        GameTree tree = treeAfter(naval::kind(), join({topFleet, otherFleet}, " "),
                                  {{"salvo", QTest::currentDataTag()}});
        while (std::cmp_less(tree.ply(), moves))
            QVERIFY(tree.play(moveBy(tree, "sailor", {random.next()})));
        GameController controller({tree});
        EnginePlayer engine(
            {"Ours", QUADRILLE_PROGRAM, {"engine", "naval", "--level", "captain", "--seed", "1"}},
            naval::kind().engines->createClient(), [] { return EnginePlayer::TimeLimits{1s, 30s}; },
            &controller);
        HumanPlayer idler;
        controller.setGame(controller.record(), {&engine, &idler});
        while (!controller.tree().isOver()) {
            const auto before = viewOf<naval::View>(controller.tree());
            QVERIFY(QTest::qWaitFor([&] { return !engine.isToMove(); }, patience));
            const auto after = viewOf<naval::View>(controller.tree());
            QVERIFY(std::ssize(after.enemy.lastShots()) == before.salvoSize);
            for (const naval::Shot& shot : after.enemy.lastShots())
                QCOMPARE(before.enemy.marks()[shot.target], naval::Mark::Unknown);
            QVERIFY(controller.tree().isOver() ||
                    idler.play(moveBy(controller.tree(), "deckhand")));
        }
        QCOMPARE(controller.tree().endReason(), "fleet sunk");
    }

    void onlyTheSettingsDecideWhatRuns() {
        const QTemporaryDir folder;
        GameSettings settings = GameSettings::defaultsFor(morpion::kind());
        settings.engines = {{"Odd", QUADRILLE_SCRIPTED_ENGINE, {folder.filePath("lock"), "0,0"}}};
        LocalTable table(morpion::kind(), settings);
        table.setReplyDelay({});
        Record record{treeAfter(morpion::kind(), "B2"),
                      {PlayerInfo::human(), PlayerInfo::engine(QUADRILLE_SCRIPTED_ENGINE)}};
        table.resumeCopyOf(record);
        QCOMPARE(table.record().players.second, PlayerInfo::computer("medium"));
        record.players.second = PlayerInfo::engine("Odd");
        record.imported = true;
        table.resumeCopyOf(record);
        QCOMPARE(table.record().players.second, PlayerInfo::computer("medium"));
        record.imported = false;
        table.resumeCopyOf(record);
        QTRY_COMPARE_WITH_TIMEOUT(table.tree().currentNode().move, "A3", patience);
        QVERIFY(QFile::exists(folder.filePath("lock")));
    }
};

QTEST_GUILESS_MAIN(EnginePlayerTest)
#include "tst_engine_player.moc"
