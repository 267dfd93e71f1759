#include "core/arena/series.h"
#include "core/base/best.h"
#include "core/lines/levels/humanlike.h"
#include "core/morpion/game.h"
#include "core/pente/game.h"
#include "tests/support/games.h"
#include "tests/support/pente.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::lines;
using namespace quadrille::test;

class LevelsTest : public QObject {
    Q_OBJECT

    static GameTree emptyTree() {
        return QByteArray(QTest::currentDataTag()) == "pente"
                   ? *GameTree::start(pente::kind())
                   : *GameTree::start(morpion::kind(), {{rulesKey, QTest::currentDataTag()}});
    }

    static void addRules() {
        QTest::addColumn<int>("unused");
        QTest::newRow("pente") << 0;
        QTest::newRow("five") << 0;
    }

    static double shareOf(const AnyStrategy& player, const std::string& level, int games) {
        const GameTree empty = emptyTree();
        return playSeries({player, empty.kind().strategies.at(level),
                           [](Random&) { return emptyTree(); }, games, 1, 1},
                          [](const Score&) { return true; })
            ->share();
    }

    /// Lengthens its longest line, and blocks nothing but fives.
    static std::string playLikeAChild(const Position& position, const MoveRequest& request) {
        const auto state = position.viewOfMover<State>();
        return formatMove(
            state.rules,
            Random(request.seed).pick(allBest(movesNearStones(state, 1), [&](Cell point) {
                return std::tuple(winsAtOnce(state, point, state.toMove),
                                  winsAtOnce(state, point, opponent(state.toMove)),
                                  longestRow(state, point, state.toMove));
            })));
    }

    /// Out of 400 tries. The last two stones were played on `last`.
    static int timesPlayed(double strength, State state, const char* last,
                           std::string_view answers) {
        state.moves.assign(10, pentePoint(last));
        int count = 0;
        for (std::uint64_t seed = 0; seed < 400; ++seed)
            count += std::ranges::count(words(answers),
                                        formatMove({}, Humanlike{strength}(state, {seed}))) > 0
                         ? 1
                         : 0;
        return count;
    }

private slots:
    void aChildBeatsNoviceButNotApprentice_data() { addRules(); }
    void aChildBeatsNoviceButNotApprentice() {
        QVERIFY(shareOf(playLikeAChild, "novice", 200) > 0.55);
        QVERIFY(shareOf(playLikeAChild, "apprentice", 300) < 0.1);
    }

    void eachLowerLevelBeatsTheOneBelowButNotAlways_data() { addRules(); }
    void eachLowerLevelBeatsTheOneBelowButNotAlways() {
        const GameKind& kind = emptyTree().kind();
        const std::vector<std::string>& levels = kind.ladderFor(emptyTree().options()).levels;
        for (std::size_t rank = 1; rank < 5; ++rank) {
            const double share = shareOf(kind.strategies.at(levels[rank]), levels[rank - 1], 200);
            QVERIFY2(share >= 0.6 && share <= 0.8, levels[rank].c_str());
        }
    }

    void aWeakPlayerMissesGapsAndWhatIsFarAway() {
        const State solid = pentePosition("C3 C17", "K10 L10 M10");
        const State broken = pentePosition("C3 C17", "K10 L10 N10");
        const int plain = timesPlayed(0.05, solid, "M10", "J10 N10");
        QVERIFY(plain > 300 && plain < 390);
        QVERIFY(timesPlayed(0.05, broken, "N10", "J10 M10 O10") < plain - 40);
        QVERIFY(timesPlayed(0.05, solid, "C3", "J10 N10") < plain - 40);
        QCOMPARE(timesPlayed(0.6, solid, "C3", "J10 N10"), 400);
    }

    void aWeakPlayerMissesCapturesMoreThanFours() {
        const int blocks = timesPlayed(0, pentePosition("J10 C3", "K10 L10 M10 N10"), "N10", "O10");
        const int captures = timesPlayed(0, pentePosition("J10 C3", "K10 L10"), "L10", "M10");
        QVERIFY(blocks > 300 && captures > 80 && captures < 240);
    }

    void noLevelFoulsInRenju() {
        const GameTree tree =
            treeAfter(morpion::kind(), "H8 A1 I8 A3 G7 A5 G6 O1", {{rulesKey, "renju"}});
        for (const std::string& level : std::span(morpion::kind().ladders.back().levels).first(8))
            for (std::uint64_t seed = 0; seed < 30; ++seed)
                QVERIFY(moveBy(tree, level, {seed}) != "G8");
    }

    void theLevelsOfTheSmallGridsPlayAsTheirEquivalents() {
        const GameTree tree = treeAfter(morpion::kind(), "H8 J9 J8", {{rulesKey, "five"}});
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            QCOMPARE(moveBy(tree, "easy", {seed}), moveBy(tree, "novice", {seed}));
            QCOMPARE(moveBy(tree, "medium", {seed}), moveBy(tree, "pupil", {seed}));
        }
        const auto& [small, five] =
            std::tie(morpion::kind().ladders[0], morpion::kind().ladders[1]);
        for (const std::string& level : small.levels)
            QCOMPARE(small.levelFor(five.levelFor(level)), level);
    }
};

QTEST_GUILESS_MAIN(LevelsTest)
#include "tst_levels.moc"
