#include "core/import/record_import.h"
#include "tests/support/games.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class RenjuFilesTest : public QObject {
    Q_OBJECT

    static Record recordIn(const QByteArray& content) { return *gamesIn(content)->front().record; }

    static QString treeOf(const Record& record) {
        const QString text = QString::fromStdString(formatRecord(record));
        return text.mid(text.indexOf("moves:") + 7).chopped(5).replace('\n', ' ');
    }

    static QByteArray library(const char* nodesInHex) {
        return "\xFFRenLib\xFF\x03\x04" + QByteArray(10, '\xFF') + QByteArray::fromHex(nodesInHex);
    }

    const QByteArray rif_ = R"(<?xml version="1.0"?>
<database><rules><rule id="3" name="Yamaguchi" category="1"/><rule id="4" name="New" category="1"/>
<rule id="9" name="Gomoku - Swap 2" category="2"/></rules>
<players><player id="1" name="Zoé" surname="Roux"/><player id="2" name="Max" surname=""/></players>
<tournaments><tournament id="5" name="Cup &amp; Plate" year="1996" start="0000-00-00"/></tournaments>
<games><game id="1" tournament="5" round="2" rule="3" black="1" white="2" bresult="0" alt="g7">
<move>h8 i9 j10</move><info>Flag fell</info></game>
<game id="2" rule="9" bresult="0.5"><move>a1</move></game>
<game id="3" rule="4" bresult="1"><move></move></game></games></database>)";

private slots:
    void eachTextGivesItsGame_data() {
        QTest::addColumn<QString>("expected");
        const auto row = [](const QByteArray& text, const char* expected) {
            QTest::newRow(text.constData()) << expected;
        };
        const QByteArray judged = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,5\n";
        row(judged + "A.zip\nB.zip\n-1\n0,Renju", "renju H8 I9 1/2-1/2");
        row(judged + "A.zip\nB.zip\n-1\n1,Standard", "gomoku H8 I9 0-1");
        row(judged + "1,1,5\nA.zip\nB.zip\n-1\n2,Freestyle15", "five H8 I9 A15 1-0");
        row(judged + "9,7,5\nA.zip\nB.zip\n-1\n2,Renju", "renju H8 I9 0-1");
        row(judged + "A\nB\n-1", "five H8 I9 *");
        row("Piskvorky 15x15, 0:0, 0\n8,8,0\nA\nB\n-1\n0,Renju", "renju H8 *");

        row("(;GM[4]GN[a-b(B) : Jonsson rule]5A[aa]RE[B+Draw];B[hh];)\n---", "renju H8 1/2-1/2");
        row("(;GM[4]GN[a - b, RIF rule];B[hh])", "renju H8 *");
        row("(;GM[4]RE[Black resigned];B[hh])",
            "five H8 * ? Line 1: \"RE[Black resigned]\" is not understood.");
        row("(;GM[1]SZ[15]RE[B+3.5];B[dd])",
            " ! Line 1: This is a game of Go, which Quadrille does not play.");
        row("<database><game rule='7'/></database>",
            "renju  * ! Line 1: The rule number 7 is not listed above it.");
        row("(;GM[5]AP[ZJRenju]SZ[15]RE[W+Time];B[hh])", "renju H8 0-1");
        row("(;GM[1]SZ[15]RU[Japanese]RE[B+R];B[hh])", "five H8 1-0");
        row("(;GM[1]SZ[19];B[hh])",
            " ! Line 1: This is a game of Go, which Quadrille does not play.");
        row("(;GM[1]SZ[15]RU[basicruleSTANDARDvcnruleNOVCfirstpasswin0];B[hh])", "gomoku H8 *");
        row("(;GM[4]RU[Taraguchi-10];B[aa])", "renju A15 *");
        row("(;GM[4]RU[Gomoku - Swap];B[aa])", "gomoku A15 *");
        row("[Game \"Renju\"]\n[Rules \"Swap-5 free\"] h8", "renju H8 *");
        row("(;GM[4]SZ[15];QPR[hh,hg,ii];QSLW[aa];B[bb])", "renju H8 H9 I7 A15 B14 *");

        row("(;GM[4]RU[Renju];B[hh];W[tt];B[ii];W[aa])", "renju H8 pass I7 A15 *");
        row("(;GM[4];B[hh];W[];B[])", "five H8 pass pass 1/2-1/2");
        row("(;GM[4]SZ[20];B[tt])", "five-20 T1 *");
        row("[Game \"Renju\"]\n1. h8 Pass 2. i9", "renju H8 pass I9 *");
        row("(;GM[4];B[];W[];B[])",
            "five pass pass * ! Line 1: Move 3, pass: Both players have just passed.");

        row("Have a look at <https://example.org/p/?g=gm+k10i9j7#2>, then call me.",
            "gomoku K10 I9 J7 *");
        row("20\n20\n1\n19 0\n", "five-20 A1 *");
        row("15\n15\n2\n7 7\n", "five H8 * ! Line 5: It should have 2 moves, and has 1.");
    }
    void eachTextGivesItsGame() { QTEST(digest(QTest::currentDataTag()), "expected"); }

    void whatAnOpeningRuleLeavesBehindIsKeptInTags() {
        const Record record = recordIn("(;GM[4]RU[Soosyrv-8]5A[aa];B[hh]5A[bb])");
        QCOMPARE(record.tag("Opening rule"), "Soosyrv-8");
        QCOMPARE(record.tag("Other fifth moves"), "A15 B14");
    }

    void aPositionIsAListOfPoints() {
        QCOMPARE(digest(QByteArray::fromHex("03 70 00 e0")), "five H8 A15 O1 *");
    }

    void aLibraryKeepsItsTreeAndItsTexts() {
        // A root with a comment, H8, then I9 with a label and a pass after it, or else a marked A15
        // with an old comment. The last node only labels O1.
        const Record record = recordIn(library("0008 4108 4200 7800 6981 0001 6100 0040 01f0 4feb "
                                               "ef43 0001 7a7a 0000"));
        QCOMPARE(treeOf(record), "comment: A comment: B H8 mark: circle A15 mark: label I9 a mark: "
                                 "label O1 zz I9 ( A15 comment: Ok ) pass");
        QVERIFY(record.isAnalysis());
        QCOMPARE(record.tree.options().at(rulesKey), "renju");
        QCOMPARE(digest(QByteArray::fromHex("7800 6940")), "renju H8 I9 *");
    }

    void aDamagedLibrarySaysSo() {
        QCOMPARE(digest(library("7800 6900")), "renju H8 I9 * ! The file is cut short.");
        QCOMPARE(digest(library("7800 f040")), "renju H8 * ! The file is damaged.");
        QCOMPARE(digest(library("7800 7840")),
                 "renju H8 * ? A variation is cut short. Move 2, H8: H8 is already marked.");
    }

    void theCharsetOfALibraryIsTheUsersToName() {
        const QByteArray content = library("7848 df00");
        QCOMPARE(digest(content), "Its comments are not UTF-8 text.");
        QVERIFY(
            findGames(content, {{cli::gameKinds()}, {"windows-1251"}}, [](const FoundGame& game) {
                return QTest::qCompare(treeOf(*game.read().record), "H8 comment: Я", "read",
                                       "meant", __FILE__, __LINE__);
            }));
    }

    void aDatabaseGivesEachGameItsRows() {
        QCOMPARE(digest(rif_), "renju H8 I9 J10 0-1 | gomoku A1 1/2-1/2 | renju  1-0");
        const Record first = recordIn(rif_);
        QCOMPARE(first.players,
                 (PerSeat<PlayerInfo>{PlayerInfo::human("Zoé Roux"), PlayerInfo::human("Max")}));
        QCOMPARE(first.started, "1996");
        QCOMPARE(first.tag("Event"), "Cup & Plate");
        QCOMPARE(first.tag("Other fifth moves"), "G7");
        QCOMPARE(first.tree.annotations(NodeId::Root).comment, "Flag fell");
        QCOMPARE(digest(rif_.left(rif_.indexOf("a1"))),
                 "renju H8 I9 J10 0-1 |  ! Line 8: The file is cut short.");
    }

    void aGzippedFileOpens() {
        const QByteArray packed = contentOf(QUADRILLE_FIXTURES "/database.rif.gz");
        QCOMPARE(digest(packed), "renju H8 I9 1-0");
        QCOMPARE(digest(packed.chopped(5)), "The file is damaged.");
    }
};

QTEST_GUILESS_MAIN(RenjuFilesTest)
#include "tst_renju_files.moc"
