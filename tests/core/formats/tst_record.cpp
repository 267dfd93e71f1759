#include "core/base/strings.h"
#include "core/import/record_import.h"
#include "core/lines/rules.h"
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

    /// For a record that holds nothing that format 1 could not.
    static QByteArray asFormatOne(const Record& record) {
        return QString::fromStdString(formatRecord(record))
            .replace("record 3", "record 1")
            .remove(QRegularExpression("reason: .*\n"))
            .toUtf8();
    }

    static QByteArray annotated() { return contentOf(QUADRILLE_FIXTURES "/pente-format-2.qgame"); }

private slots:
    void formatThreeOpensWhole() {
        const QByteArray text = contentOf(QUADRILLE_FIXTURES "/morpion-format-3.qgame");
        QCOMPARE(QByteArray::fromStdString(formatRecord(*parse(text))), text);
        QCOMPARE(parse(text)->tree.position().parseCell(parse(text)->tree.moves().back())->column,
                 8);
    }

    void formatTwoOpensWhole() {
        const auto record = parse(annotated());
        QCOMPARE(errorOf(record), "");
        QCOMPARE(QByteArray::fromStdString(formatRecord(*record)),
                 annotated().replace("record 2", "record 3"));
        const GameTree& tree = record->tree;
        QCOMPARE(record->tags,
                 std::vector<Tag>({{"Event", "Club “night”"}, {"Moon phase", "full"}}));
        QCOMPARE(join(tree.moves(), " "), "M10 H8");
        QCOMPARE(tree.endReason(), "time");
        QCOMPARE(viewOf<lines::State>(tree).captured.first, 4);
        const Annotations expected{
            "Bien joué\u00a0!\n\nend",
            {{Markup::Shape::Triangle, {9, 9}}, {Markup::Shape::Label, {9, 10}, "a b"}},
            std::chrono::milliseconds(1250)};
        QVERIFY(tree.annotations(tree.nodeAt(1)) == expected);
        QCOMPARE(tree.children(NodeId::Root).size(), 3U);
    }

    void aFaultOfFormatTwoIsNamed() {
        for (const auto& [from, to, message] : std::vector<std::array<const char*, 3>>{
                 {"tag Moon phase", "overlines", "Line 10: This game has no rule \"overlines\""},
                 {"reason: time", "reason: line", "Line 12: The reason \"line\" does not match"},
                 {"first J10", "first J10 K10", "Line 4: \"K10\" is given twice"},
                 {"first J10", "first A1 A2 A3 A4 A5",
                  "Line 4: In this position the game is already over"},
                 {"turn first", "turn red", "Line 4: \"turn red\" is not understood"},
                 {"@1.250s", "@soon", "Line 15: \"@soon\" is not understood"},
                 {"triangle K10", "triangle Z99", "Line 19: \"Z99\" is not on the board"},
                 {"triangle", "heart", "Line 19: \"heart K10\" is not understood"},
                 {"H8\n", "H8\n)\n", "Line 33: \")\" is out of place"},
                 {"time\nend", "time\n(\nend", "Line 34: This variation is not closed"},
                 {"game: pente\nrules: pente", "game: naval\n",
                  "Line 4: \"j10\" is not a straight line"}})
            QCOMPARE(
                errorOf(parse(annotated().replace(from, to))).left(qsizetype(qstrlen(message))),
                message);
    }

    void anyTreeSurvivesARoundTrip() {
        Random random(1);
        for (int trial = 0; trial < 60; ++trial) {
            Record record{*GameTree::start(*random.pick(cli::gameKinds()))};
            GameTree& tree = record.tree;
            for (int edit = 0; edit < 40; ++edit) {
                if (tree.isOver() || random.chance(0.3))
                    tree.goTo(static_cast<NodeId>(random.below(tree.size())));
                else if (random.chance(0.1))
                    QVERIFY(tree.terminate(static_cast<Termination>(random.below(4)),
                                           random.pick(bothSeats)));
                else
                    QVERIFY(tree.play(moveBy(tree, tree.kind().levels[0].id, {random.next()})));
                Annotations& annotations = tree.annotate(tree.current());
                annotations.comment = random.pick(std::array{"", "end", "a\n(\n# b", "moves: K10"});
                annotations.marks.assign(random.below(2), {Markup::Shape::Cross, {1, 2}});
                if (!tree.currentNode().move.empty())
                    annotations.time = std::chrono::milliseconds(random.below(100'000));
            }
            const auto read = parseRecord(formatRecord(record), cli::gameKinds());
            QCOMPARE(errorOf(read), "");
            QCOMPARE(formatRecord(*read), formatRecord(record));
            QCOMPARE(read->tree.size(), tree.size());
            QCOMPARE(read->tree.moves(), tree.moves());
            QVERIFY(read->tree.annotations(read->tree.current()) ==
                    tree.annotations(tree.current()));
        }
    }

    void aCommentIsNotTakenForAnotherGame() {
        Record record = *parse(annotated());
        record.tree.annotate(NodeId::Root).comment =
            "(;GM[101]SZ[19];W[jj])\n[Game \"Pente\"]\n1. K10 1-0";
        const auto found = gamesIn(QByteArray::fromStdString(formatRecord(record)));
        QCOMPARE(found->size(), 1U);
        QCOMPARE(formatRecord(*found->front().record), formatRecord(record));
    }

    void formatOneOpensWhole() {
        for (const char* game : {"naval", "house-rules", "morpion", "pente"}) {
            const auto record = parse(fixture(game));
            QCOMPARE(errorOf(record), "");
            QCOMPARE(asFormatOne(*record), fixture(game));
        }
        const Record pente = *parse(fixture("pente"));
        QCOMPARE(join(pente.tree.moves(), " "), "K10 L10 K11 M10 N10");
        QVERIFY(pente.tree.next());
        QCOMPARE(pente.players.second, PlayerInfo::human("Zoé"));
        const Record naval = *parse(fixture("naval"));
        QVERIFY(naval.assisted && naval.tree.termination().has_value());
    }

    void untidyTextGivesTheSameGame() {
        const QByteArray tidy = fixture("naval");
        for (const QByteArray& untidy :
             {QByteArray("\xEF\xBB\xBF" + tidy), QByteArray(tidy).replace("\n", "\r\n"),
              QByteArray(tidy).replace('\n', '\r'), tidy.toLower(), tidy.toUpper(), tidy.trimmed(),
              QByteArray(tidy).replace("\n", " \t\n\n# note\n  ")}) {
            const auto record = parse(untidy);
            QCOMPARE(errorOf(record), "");
            QCOMPARE(asFormatOne(*record), tidy);
        }
    }

    void aFaultIsNamedWithItsLine_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        QTest::newRow("signature") << "Quadrille record" << "Dear all" << "Line 1: This is not a";
        QTest::newRow("newer") << "record 1" << "record 4" << "It was saved by a newer Quadrille";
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
            QByteArray text = trial % 2 == 0 ? fixture("naval") : annotated();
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
