#include "core/base/strings.h"
#include "core/pente/magazine.h"
#include "tests/support/games.h"
#include "tests/support/pente.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::pente;
using namespace quadrille::test;

class PenteTeachingTest : public QObject {
    Q_OBJECT

private slots:
    void aTableRoundTripsAndARepeatedRowIsNamed() {
        const auto rows = rowsOf(standardPatternTable());
        QCOMPARE(rowsOf(*parsePatternTable(join(rows, "\r\n"))), rows);
        QCOMPARE(rowsOf(*parsePatternTable("\".xx.x\";20;0;0;150;0")).front(),
                 ".XX.X 20 0 0 150 0");
        QCOMPARE(errorOf(parsePatternTable("# mine\n.XX.X 1 0 0 1 0\nX.XX. 0 1 0 0 1")),
                 "Line 3: An earlier row has this pattern, or the same one backwards.");
    }

    void anEmptyTableLosesToTheOriginal() {
        int reports = 0;
        const Score score = challengeStandardTable({}, 10, {}, [&](const Score&) { ++reports; });
        QCOMPARE(reports, 5);
        QVERIFY(score.losses >= 9);
    }
};

QTEST_GUILESS_MAIN(PenteTeachingTest)
#include "tst_pente_teaching.moc"
