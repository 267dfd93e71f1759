#include "core/base/strings.h"
#include "tests/support/games.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class RecordTest : public QObject {
    Q_OBJECT

    static QByteArray fixture(const QString& game) {
        return contentOf(QUADRILLE_FIXTURES "/" + game + "-format-1.qgame");
    }
    static Result<Record> parse(const QByteArray& text) {
        return parseRecord(text.toStdString(), cli::gameKinds());
    }

private slots:
    void formatOneOpensWhole() {
        for (const char* game : {"naval", "house-rules", "morpion", "pente"}) {
            const auto record = parse(fixture(game));
            QCOMPARE(errorOf(record), "");
            QCOMPARE(QByteArray::fromStdString(formatRecord(*record)), fixture(game));
        }
        const Record pente = *parse(fixture("pente"));
        QCOMPARE(join(pente.match.moves(), " "), "K10 L10 K11 M10 N10");
        QCOMPARE(pente.match.undoneSteps().size(), 1U);
        QCOMPARE(pente.players.second, PlayerInfo::human("Zoé"));
        const Record naval = *parse(fixture("naval"));
        QVERIFY(naval.assisted && naval.match.endedByDeclaration());
    }

    void untidyTextGivesTheSameGame() {
        const QByteArray tidy = fixture("naval");
        for (const QByteArray& untidy :
             {QByteArray("\xEF\xBB\xBF" + tidy), QByteArray(tidy).replace("\n", "\r\n"),
              QByteArray(tidy).replace('\n', '\r'), tidy.toLower(), tidy.toUpper(), tidy.trimmed(),
              QByteArray(tidy).replace("\n", " \t\n\n# note\n  ")}) {
            const auto record = parse(untidy);
            QCOMPARE(errorOf(record), "");
            QCOMPARE(QByteArray::fromStdString(formatRecord(*record)), tidy);
        }
    }

    void aFaultIsNamedWithItsLine_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        QTest::newRow("signature") << "Quadrille record" << "Dear all" << "Line 1: This is not a";
        QTest::newRow("newer") << "record 1" << "record 2" << "It was saved by a newer Quadrille";
        QTest::newRow("game") << "game: pente" << "game: chess"
                              << "Line 2: There is no game \"chess\"";
        QTest::newRow("rules") << "casual" << "odd" << "Line 3: \"odd\" is not one of";
        QTest::newRow("path as id") << "00c0ffee1234" << "../../x" << "Line 4: ";
        QTest::newRow("level") << "magazine" << "oracle" << "Line 6: \"oracle\"";
        QTest::newRow("junk") << "assisted: no" << "hello" << "Line 9: \"hello\" is not understood";
        QTest::newRow("twice") << "assisted: no" << "rules: pente"
                               << "Line 9: \"rules\" is given twice";
        QTest::newRow("no game") << "game: pente\n" << "" << "The line \"game:\" is missing";
        QTest::newRow("result") << "result: *" << "result: 1-0"
                                << "Line 10: The result does not match";
        QTest::newRow("junk move") << "K11" << "oops" << "Line 14: \"oops\" is not on the board";
        QTest::newRow("illegal move")
            << "K11" << "K10" << "Line 14: There is already a stone on K10";
        QTest::newRow("after the end") << "end\n" << "end\nB2\n" << "Line 20: No move may follow";
    }
    void aFaultIsNamedWithItsLine() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, message);
        const QString error = errorOf(parse(fixture("pente").replace(from.toUtf8(), to.toUtf8())));
        QCOMPARE(error.left(message.size()), message);
    }

    void everyTruncationIsNoticed() {
        const QByteArray whole = fixture("naval").trimmed();
        for (qsizetype length = 0; length < whole.size(); ++length)
            QVERIFY(!parse(whole.left(length)));
    }

    void corruptedTextIsRefusedOrStaysARecord() {
        Random random(1);
        for (int trial = 0; trial < 2000; ++trial) {
            QByteArray text = fixture(trial % 2 == 0 ? "naval" : "pente");
            text[random.below(text.size())] = static_cast<char>(random.below(256));
            if (const auto record = parse(text))
                QCOMPARE(errorOf(parseRecord(formatRecord(*record), cli::gameKinds())), "");
        }
    }

    void aNameCannotForgeALine() {
        Record record = *parse(fixture("morpion"));
        record.players.first.name = "A\nend";
        QCOMPARE(parseRecord(formatRecord(record), cli::gameKinds())->players.first.name, "A end");
    }

    void anArgumentIsNotTakenForAPlaceholder() {
        QCOMPARE(phrase("Test", "%2, %1, 100%").with("%2").with(7).english(), "7, %2, 100%");
    }
};

QTEST_GUILESS_MAIN(RecordTest)
#include "tst_record.moc"
