#include "tests/support/games.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class ForeignSetUpsTest : public QObject {
    Q_OBJECT

private slots:
    void aSetUpOpens_data() {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* text, const char* expected) {
            QTest::newRow(text) << expected;
        };
        row("(;GM[4]AB[aa];B[hh])", "first A15, turn first");
        row("(;GM[4]AB[aa][bb]AW[cc];W[hh];B[ii])", "first A15 B14, second C13, turn second");
        row("(;GM[4]PL[W]AB[aa:ab])", "first A15 A14, turn second");
        row("(;GM[4];AB[aa]AW[cc])", "first A15, second C13, turn first");
        row("(;GM[101]AB[K10]AW[L9]CAPB[2]PL[B])",
            "first K10, second L9, captured 2 0, turn first");
        row("[board]g=Pente wm=K10 bm=L9,M9 wc=2[/board]",
            "first K10, second L9 M9, captured 0 2, turn second");
        row("[board]g=Pente wm=K10 bm=L9,M9[/board]", "first K10, second L9 M9, turn first ?");
        row("(;GM[4]AB[aa]AW[aa])", "Line 1: \"A15\" is given twice.");
        row("(;GM[4]AB[zz])", "Line 1: \"zz\" is not on the board.");
        row("(;GM[4]AB[aa:ae])", "Line 1: In this position the game is already over.");
        row("(;GM[4]AB[aa]PL[B];W[hh])", "Line 1: hh is played out of turn.");
        row("(;GM[4];B[hh];AW[aa])",
            "Line 1: Stones that are set up in the middle of a game cannot be read.");
        row("[board]g=Pente wm=K10 wc=two[/board]", "Line 1: \"two\" is not understood.");
    }
    void aSetUpOpens() {
        const ReadResult read = gamesIn(QTest::currentDataTag())->front();
        QTEST(QString::fromStdString(read.fault
                                         ? read.fault->english()
                                         : read.record->tree.setUp() + (read.warning ? " ?" : "")),
              "expected");
    }
};

QTEST_GUILESS_MAIN(ForeignSetUpsTest)
#include "tst_foreign_set_ups.moc"
