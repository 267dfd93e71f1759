#include "core/lines/gomocup/limits.h"
#include "core/lines/gomocup/server.h"
#include "core/morpion/game.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <sstream>

using namespace quadrille;
using namespace quadrille::lines;
using namespace std::chrono_literals;

class GomocupServerTest : public QObject {
    Q_OBJECT

    /// Takes and gives lines that are separated by "|".
    static QString answersTo(const QString& commands) {
        std::istringstream in(
            QString("INFO timeout_turn 30|" + commands + '|').replace('|', "\r\n").toStdString());
        std::ostringstream out;
        const auto rulesFor = [](Size board, Overlines overlines) {
            return board.rows >= 5 && board.rows <= 20
                       ? std::optional(morpion::fiveInARow(board, overlines))
                       : std::nullopt;
        };
        gomocup::serve(in, out,
                       {rulesFor, "5 to 20", true, morpion::Morpion::levels().back().strategy});
        return QString::fromStdString(out.str()).trimmed().replace('\n', '|');
    }

    /// The same with "xy" for each point, and without the text of a complaint.
    static QString gistOf(const QString& commands) {
        static const QRegularExpression complaint("(ERROR|UNKNOWN) [^|]*");
        static const QRegularExpression point(R"(\d+,\d+)");
        return answersTo(commands).replace(complaint, "\\1").replace(point, "xy");
    }

private slots:
    void eachDialogueGetsItsAnswers_data() {
        QTest::addColumn<QString>("expected");
        for (const auto& [commands, expected] :
             std::initializer_list<std::pair<const char*, const char*>>{
                 {"START 20|TURN 19,19|RESTART|BEGIN", "OK|xy|OK|xy"},
                 {"RECTSTART 12,7|TURN 11,6|TURN 6,11", "OK|xy|ERROR"},
                 {"START 21|BEGIN|RESTART|TAKEBACK 1,1", "ERROR|ERROR|ERROR|ERROR"},
                 {"DANCE|start 15|\xff\x01|begin|end|BEGIN", "UNKNOWN|OK|UNKNOWN|xy"},
                 {"INFO|INFO folder x y|INFO evaluate 1,1|INFO time_left -5|START 15|BEGIN",
                  "OK|xy"},
                 {"START 15|INFO timeout_turn soon|RESTART|TURN 1,1|TURN 1,1", "OK|OK|ERROR|xy"},
                 {"INFO rule 8|START 15|BEGIN|BEGIN|INFO rule 4|BEGIN", "OK|ERROR|ERROR|xy"},
                 {"START 15|BEGIN|TAKEBACK 0,0|TAKEBACK 7,7|TAKEBACK 7,7|BEGIN",
                  "OK|xy|ERROR|OK|ERROR|xy"},
                 {"START 15|PLAY 3,3|PLAY 3,3|TURN 4,4", "OK|xy|ERROR|xy"},
                 {"START 15|BOARD|DONE|BOARD|1,1,3|DONE|BOARD|1,1,2", "OK|xy|ERROR|ERROR"},
                 {"START 15|SWAP2BOARD|DONE|BOARD|1,1,2|DONE", "OK|xy xy xy|xy"},
                 {"START 15|SWAP2BOARD|7,7|0,0|7,8|DONE", "OK|SWAP"},
                 {"START 15|SWAP2BOARD|0,0|7,7|14,14|DONE|TURN 0,14", "OK|xy|xy"},
                 {"START 15|SWAP2BOARD|7,7|0,0|7,8|14,14|8,8|DONE", "OK|SWAP"},
                 {"START 15|SWAP2BOARD|0,0|7,7|14,14|7,8|0,14|DONE", "OK|xy"},
                 {"START 15|SWAP2BOARD|7,7|DONE|SWAP2BOARD|7,7|7,7|1,1|DONE", "OK|ERROR|ERROR"}})
            QTest::newRow(commands) << expected;
    }

    void eachDialogueGetsItsAnswers() {
        QFETCH(QString, expected);
        QCOMPARE(gistOf(QString::fromLatin1(QTest::currentDataTag())), expected);
    }

    void theRuleDecidesWhetherSixWin() {
        const QString own =
            "BOARD|0,0,1|1,0,1|2,0,1|4,0,1|5,0,1|0,14,2|1,14,2|2,14,2|3,14,2|9,9,2|";
        QCOMPARE(answersTo("START 15|" + own + "DONE"), "OK|3,0");
        QCOMPARE(answersTo("INFO rule 1|START 15|" + own + "DONE"), "OK|4,14");
        QCOMPARE(answersTo("START 15|INFO rule 4|" + own + "DONE"), "OK|4,14");
        QCOMPARE(answersTo("START 15|INFO rule 4|" + own + "11,5,2|DONE"), "OK|3,0");
    }

    void theStonesOfABoardMayComeInAnyOrder() {
        // In this order, the row of six was once a five.
        const QString board = "INFO rule 1|START 15|BOARD|0,0,2|1,0,2|2,0,2|3,0,2|4,0,2|5,0,2|"
                              "0,14,1|1,14,1|2,14,1|3,14,1|9,9,1|DONE";
        QCOMPARE(answersTo(board + "|TAKEBACK 4,14|TAKEBACK 9,9|TAKEBACK 2,0|TURN 2,0"),
                 "OK|4,14|OK|ERROR 9,9 is not the last stone|OK|4,14");
    }

    void zeroMeansAtOnceForATurnAndNoLimitForTheRest() {
        gomocup::Limits limits;
        for (const char* info :
             {"timeout_turn 0", "timeout_match 0", "max_memory 0", "time_left 2147483647"})
            limits.read(info);
        QVERIFY(limits.takeComplaint());
        QVERIFY(limits.budget(1).time == 0ms && !limits.budget(1).clock &&
                limits.budget(1).memory == defaultMemory);
        limits.read("timeout_match 9000");
        limits.read("max_memory 70000000");
        limits.spend(1s);
        QVERIFY(limits.budget(1).clock == 8s && limits.budget(1).memory == 70'000'000);
        limits.startGame();
        QVERIFY(limits.budget(1).clock == 9s);
    }

    void theTournamentProgramNeedsNoArgumentsAndNoFiles() {
        const QTemporaryDir folder;
        QProcess program;
        program.setWorkingDirectory(folder.path());
        program.start(QUADRILLE_PROGRAM, {});
        program.write("START 20\r\nINFO timeout_turn 0\r\nBEGIN\r\nEND\r\n");
        QVERIFY(program.waitForFinished(120'000));
        QCOMPARE(program.readAll().simplified(), "OK 10,10");
    }
};

QTEST_GUILESS_MAIN(GomocupServerTest)
#include "tst_gomocup_server.moc"
