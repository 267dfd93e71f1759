#include "core/morpion/game.h"
#include "tests/support/games.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

/// What version 0.2 stored under the rules `five` keeps its squares.
class OldLetteringTest : public QObject {
    Q_OBJECT

private slots:
    void aRecordKeepsItsSquaresAndItsWords() {
        const auto record =
            parseRecord("Quadrille record 2\ngame: morpion\nrules: five\nsetup: first "
                        "H1 P1, second J9, turn second\nfirst: human K9\ntag Board: "
                        "K9\nmoves:\n1.K10 @1.000s\ncomment: K9\nmark: label P15 "
                        "K9\n(\nj8\n)\nend\n",
                        cli::gameKinds());
        const QString text = QString::fromStdString(formatRecord(*record));
        for (const char* part :
             {"record 3", "setup: first H1 O1, second I9,", "human K9", "Board: K9",
              "J10 @1.000s\ncomment: K9\nmark: label O15 K9\n(\nI8\n)"})
            QVERIFY2(text.contains(part), part);
        QCOMPARE(formatRecord(*parseRecord(text.toStdString(), cli::gameKinds())),
                 text.toStdString());
    }

    void onlyThoseRulesAreRenamed() {
        const auto moves = [](const QByteArray& rules, const char* points) {
            return digest("Quadrille record 1\ngame: morpion\nrules: " + rules + "\nmoves:\n" +
                          points + "\nend");
        };
        QCOMPARE(moves("five", "H8 J8 P8"), "five H8 I8 O8 *");
        QCOMPARE(moves("renju", "H8 J8 I8"), "renju H8 J8 I8 *");
        QCOMPARE(moves("five", "H8 I8"), " ! Line 5: \"I8\" is not on the board.");
    }

    void anExportKeepsItsSetUp() {
        const Record record =
            *gamesIn("[Game \"Five in a row\"]\n[Size \"15\"]\n[Columns \"without "
                     "I\"]\n[SetUp \"1\"]\n[StartPosition \"first P1, turn "
                     "second\"]\n1. J9 ?")
                 ->front()
                 .record;
        QCOMPARE(record.tree.setUp(), "first O1, turn second");
        QCOMPARE(record.tree.moves(), std::vector<std::string>{"I9"});
    }
};

QTEST_GUILESS_MAIN(OldLetteringTest)
#include "tst_old_lettering.moc"
