#include "core/base/best.h"
#include "core/pente/game.h"
#include "core/pente/magazine.h"
#include "tests/support/games.h"

#include <QTest>

#include <set>

using namespace quadrille;
using namespace quadrille::pente;
using namespace quadrille::test;
using namespace std::chrono_literals;

class PentePlayersTest : public QObject {
    Q_OBJECT

    static GameTree casual(std::string_view moves) {
        return treeAfter(kind(), moves, {{rulesKey, "casual"}});
    }

    static std::int64_t valueAfter(std::string_view moves, const char* point, const char* table) {
        const auto state = viewOf<State>(casual(moves));
        return magazineValues(state, Colour::First,
                              *parsePatternTable(table))[*parseMove({}, point)];
    }

    static constexpr Budget brisk{.time = 100ms};
    const Strategy<State, Cell> novice_ = stoneLevels().front().strategy;

private slots:
    void magazineFollowsTheArticlesExample() {
        const char* row = ".XX.X 20 0 0 150 0";
        QCOMPARE(valueAfter("", "K10", row), 501);
        QCOMPARE(valueAfter("", "M10", row), 500);
        QCOMPARE(valueAfter("K10 A1 L10 A2", "M10", row), 507);
        QCOMPARE(valueAfter("K10 A1 L10 A2 N10", "M10", row), 657);
        QCOMPARE(valueAfter("K10 A1 L10 A2 N10", "J10", row), 527);
        QCOMPARE(valueAfter("K10 A1 J10 A2 G10", "H10", row), 657);
    }

    void theStandardTableHoldsTheArticlesRow() {
        const Pattern printed = parsePatternTable(".XX.X 20 0 0 150 0")->front();
        QCOMPARE(std::ranges::find(standardPatternTable(), printed.run, &Pattern::run)->marks,
                 printed.marks);
    }

    void magazineForgetsCapturedStones() {
        QCOMPARE(valueAfter("K10 L11 A1 M12", "M14", ""), 503);
        QCOMPARE(valueAfter("K10 L11 A1 M12 N13", "M14", ""), 504);
    }

    void aBadRowIsNamed() {
        QCOMPARE(errorOf(parsePatternTable("# note\n.XX.X 1 2 3")),
                 "Line 2: A pattern needs five marks.");
        QVERIFY(errorOf(parsePatternTable(".XZ.X 1 2 3 4 5")).startsWith("Line 1: A pattern is"));
        QVERIFY(errorOf(parsePatternTable(".XX.X 1 2 3 4 five")).contains("\"five\""));
    }

    void magazineKnowsItsShapes_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("answers");
        QTest::newRow("captures") << "K10 L10 A1 M10" << "N10";
        QTest::newRow("blocks an open three") << "K10 A1 L10 A19 M10" << "J10 N10";
        QTest::newRow("blocks a split three") << "K10 A1 L10 A19 N10" << "M10";
        QTest::newRow("makes an open four") << "K10 A1 L10 A19 M10 T1" << "J10 N10";
        QTest::newRow("blocks before it captures")
            << "K10 J10 L10 A1 M10 C3 C4 T1 C5 T19 N10" << "O10";
    }
    void magazineKnowsItsShapes() {
        QFETCH(QString, moves);
        QFETCH(QString, answers);
        const std::string move = moveBy(casual(moves.toStdString()), "magazine");
        QVERIFY2(answers.split(' ').contains(QString::fromStdString(move)), move.c_str());
    }

    void everyLevelTakesAWinInOne() {
        Random random(1);
        std::set<bool> byLine;
        for (int game = 0; game < 40; ++game) {
            State before;
            State after;
            while (after.outcome == ColourOutcome::Undecided)
                before = std::exchange(after, *play(after, novice_(after, {random.next()})));
            byLine.insert(!after.winningLines.empty());
            for (const auto& level : stoneLevels())

                QVERIFY2(winsAtOnce(before, level.strategy(before, {random.next(), brisk}),
                                    before.toMove),
                         level.choice.id.c_str());
        }
        QCOMPARE(byLine.size(), 2U);
    }

    void repliesVary() {
        for (const Choice& level : kind().levels) {
            std::set<std::string> replies;
            // The master has a choice only once its first search is done, so a slow or busy machine
            // gets more time.
            for (std::chrono::milliseconds time(200); replies.size() <= 2 && time.count() <= 5000;
                 time *= 5) {
                replies.clear();
                for (std::uint64_t seed = 0; seed < 8; ++seed)
                    replies.insert(moveBy(treeAfter(kind(), "K10"), level.id, {seed, {time}}));
            }
            QVERIFY2(replies.size() > 2, level.id.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(PentePlayersTest)
#include "tst_pente_players.moc"
