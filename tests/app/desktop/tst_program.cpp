#include "core/storage/files.h"
#include "tests/support/games.h"
#include "tests/support/test_relay.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

/// The built program, as a process.
class ProgramTest : public QObject {
    Q_OBJECT

    static void startIn(const QTemporaryDir& home, QProcess& program,
                        const QStringList& arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", home.path());
        environment.insert("XDG_CONFIG_HOME", home.path());
        program.setProcessEnvironment(environment);
        program.setWorkingDirectory(home.path());
        program.start(QUADRILLE_PROGRAM, arguments);
    }

private slots:
    void theCommandLineIsAnsweredWithoutADisplay() {
        for (const auto& [call, status] :
             {std::pair{"--help", 0},
              {"--version", 0},
              {"-style fusion -reverse -platformtheme=gtk3 -geometry 900x600 --version", 0},
              {"--game chess", 2},
              {"--language de", 2},
              {"--nonsense", 2},
              {"--host 0", 2},
              {"--join 5000", 2},
              {"--host 5000 --join a:1", 2},
              {"--invite --host 5000", 2},
              {"--join quadrille:invitation/AAAA", 2},
              {"--relay ws://a.invalid", 2},
              {"-- quadrille:move/ --invite", 2},
              {"one two", 2}}) {
            QProcess program;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("QT_QPA_PLATFORM", "none");
            program.setProcessEnvironment(environment);
            program.start(QUADRILLE_PROGRAM, QString(call).split(' '));
            QVERIFY(program.waitForFinished());
            QCOMPARE(program.exitCode(), status);
            QCOMPARE(program.readAllStandardOutput().isEmpty(), status != 0);
        }
    }

    void aKillCostsNoSavedMoveAndLeavesNoLock() {
#ifndef Q_OS_LINUX
        QSKIP("Only here can the environment move the program's folders.");
#endif
        const QTemporaryDir home;
        const QString autosave = home.filePath("quadrille/current/pente.qgame");
        const auto savedMoves = [&] {
            const auto record = readRecord(autosave, cli::gameKinds());
            return record ? record->tree.moves() : std::vector<std::string>();
        };

        // Each round adds a human move to the saved game, which the program must resume and answer.
        Record record{*GameTree::start(**findGame(cli::gameKinds(), "pente")),
                      {PlayerInfo::human(), PlayerInfo::computer("novice")}};
        for (std::size_t round = 1; round <= 3; ++round) {
            QVERIFY(record.tree.play(moveBy(record.tree, "novice")));
            QVERIFY(writeRecord(autosave, record));
            QProcess program;
            startIn(home, program, {"--game", "pente"});
            QTRY_COMPARE_WITH_TIMEOUT(savedMoves().size(), 2 * round, 60'000);
            program.kill();
            QVERIFY(program.waitForFinished());
            QVERIFY(record.tree.play(savedMoves().back()));
            QCOMPARE(savedMoves(), record.tree.moves());
        }
    }

    void aSignalToEndClosesTheWindowInTheUsualWay() {
#ifndef Q_OS_LINUX
        QSKIP("Only here can the environment move the program's folders.");
#endif
        const QTemporaryDir home;
        QVERIFY(writeFile(home.filePath("game"), "K10 L9"));
        QProcess program;
        startIn(home, program, {"game"});
        QTRY_VERIFY_WITH_TIMEOUT(
            contentOf(home.filePath("quadrille/current/pente.qgame")).contains("L9"), 60'000);
        program.terminate();
        QVERIFY(program.waitForFinished(60'000));
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QVERIFY(!QFile::exists(home.filePath("quadrille/lock")));
    }

    void anInvitationIsPrintedAndTakenThroughARelay() {
#ifndef Q_OS_LINUX
        QSKIP("Only here can the environment move the program's folders.");
#endif
        const TestRelay relay;
        const std::array<QTemporaryDir, 2> homes;
        std::array<QProcess, 2> programs;
        startIn(homes[0], programs[0],
                {"--game", "pente", "--invite", "--relay", relay.url().toString()});
        QTRY_VERIFY_WITH_TIMEOUT(programs[0].canReadLine(), 60'000);
        startIn(homes[1], programs[1],
                {"--join", programs[0].readLine(), "--relay", relay.url().toString()});
        const QDir tables(homes[0].filePath("quadrille/tables"), "*.json");
        QTRY_VERIFY_WITH_TIMEOUT(contentOf(tables.filePath(tables.entryList({"*.json"}).value(0)))
                                     .contains("\"seated\": true"),
                                 60'000);
        for (QProcess& program : programs) {
            program.terminate();
            QVERIFY(program.waitForFinished(60'000));
            QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        }
    }

    void aDoubleClickedGameOpensInTheRunningCopy() {
#ifndef Q_OS_LINUX
        QSKIP("Only here can the environment move the program's folders.");
#endif
        const QTemporaryDir home;
        QProcess running;
        startIn(home, running, {});
        // The file is handed over as soon as the lock is taken, while that copy is still starting.
        while (!QFile::exists(home.filePath("quadrille/lock")))
            QVERIFY(!running.waitForFinished(1));
        const GameTree tree = treeAfter(**findGame(cli::gameKinds(), "pente"), "K10 L9");
        QVERIFY(writeRecord(home.filePath("my gâme 100%.qgame"), {tree, {}}));
        QProcess second;
        startIn(home, second, {"my gâme 100%.qgame"});
        QVERIFY(second.waitForFinished(60'000));
        QCOMPARE(second.exitCode(), 0);
        QTRY_VERIFY(
            contentOf(home.filePath("quadrille/current/pente.qgame")).contains("K10\nL9\n"));
        running.kill();
        QVERIFY(running.waitForFinished());
    }
};

QTEST_GUILESS_MAIN(ProgramTest)
#include "tst_program.moc"
