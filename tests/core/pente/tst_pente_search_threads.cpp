
#include "core/lines/engine/openings.h"
#include "core/lines/engine/search.h"
#include "core/lines/engine/time_management.h"
#include "core/pente/game.h"
#include "tests/support/games.h"

#include <QTest>

#include <future>
#include <set>

using namespace quadrille;
using namespace quadrille::pente;
using namespace quadrille::lines::engine;

class PenteSearchTest : public QObject {
    Q_OBJECT

    static State after(std::string_view moves) {
        return test::viewOf<State>(test::treeAfter(kind(), moves, {{rulesKey, "casual"}}));
    }

private slots:
    void aNodeLimitIsKeptAndGivesOneResult() {
        const State state = after("K10 L9 N10 J8");
        const SearchResult first = search(state, {.limits = {20'000}});
        const SearchResult second = search(state, {.limits = {20'000}});
        QVERIFY(first.nodes >= 20'000 && first.nodes < 20'100);
        QCOMPARE(std::tuple(first.move(), first.score(), first.nodes),
                 std::tuple(second.move(), second.score(), second.nodes));
    }

    void anEngineUsesWhatItFoundBeforeAndStaysRepeatable() {
        const auto nodesOfTwoSearches = [] {
            const SearchRequest request{{.nodes = 200'000, .depth = 6}};
            std::pair<std::int64_t, std::int64_t> nodes;
            Random random(1);
            for (int opening = 0; opening < 10; ++opening) {
                const State state = randomOpening(Rules{}, 4, random);
                Engine engine;
                nodes.first += engine.search(state, request).nodes;
                nodes.second += engine.search(state, request).nodes;
            }
            return nodes;
        };
        const auto [first, second] = nodesOfTwoSearches();
        QVERIFY(3 * second < 2 * first);
        QCOMPARE(nodesOfTwoSearches(), std::pair(first, second));
    }

    void eachDepthIsReportedWithLinesThatCanBePlayed() {
        const State state = after("K10 L9 N10 J8");
        std::vector<SearchResult> reports;
        const SearchResult result = search(
            state, {.limits = {.nodes = 500'000, .depth = 6},
                    .lines = 3,
                    .onDepth = [&](const SearchResult& report) { reports.push_back(report); }});
        QCOMPARE(reports.size(), 6U);
        QCOMPARE(reports.back().move(), result.move());
        QVERIFY(result.lines.front().moves.size() > 3);
        for (int depth = 1; const SearchResult& report : reports) {
            QVERIFY(std::ranges::is_sorted(report.lines, std::greater{}, &Variation::score));
            std::set<Cell> firstMoves;
            for (const Variation& line : report.lines) {
                QCOMPARE(line.depth, depth);
                firstMoves.insert(line.moves.front());
                Result<State> next = state;
                for (const Cell move : line.moves) {
                    next = play(*next, move);
                    QVERIFY(next);
                }
            }
            QCOMPARE(firstMoves.size(), 3U);
            ++depth;
        }
    }

    void aClockIsSharedOutAndNeverRunsOut() {
        using namespace std::chrono_literals;
        QVERIFY(!planTime({100ms}).target && planTime({100ms}).limit > 90ms &&
                planTime({100ms}).limit < 100ms);
        QVERIFY(planTime({0ms, 1, 60s}).limit == 0ms);
        QVERIFY(!planTime({1s, 1, 1000s}).target);
        QVERIFY(planTime({30s, 1, 180s}).target > 8s && planTime({30s, 1, 180s}).target < 20s);
        Clock::duration left = 10s;
        for (int move = 0; move < 112; ++move) {
            left -= planTime({30s, 1, std::chrono::floor<std::chrono::milliseconds>(left)}).limit;
            QVERIFY(left > 0ms);
        }
    }

    void itFindsADoubleThreeOnAnyNumberOfThreads() {
        for (const int threads : {1, 2, 4}) {
            const SearchResult result =
                search(after("K10 A1 L10 A19 M12 T1 M13 T19"), {{20'000}, threads});
            QCOMPARE(result.score(), winScore - 5);
        }
    }

    void itBreaksAnOpenFourByACapture() {
        const State state = after("K10 A1 L10 L12 L11 A19 M10 T1 N10");
        QCOMPARE(formatMove({}, search(state, {.limits = {5000}}).move()), "L9");
    }

    void itShieldsTheFifthPair() {
        State state = after("K10 L10 A1 M10 A3");
        state.captured.first = 8;
        QCOMPARE(formatMove({}, search(state, {.limits = {100}}).move()), "N10");
    }

    void aSearchWithoutLimitsEndsWhenStopped() {
        std::stop_source source;
        const State state = after("K10 L9 N10 J8");
        auto result = std::async(std::launch::async,
                                 [&] { return search(state, {{.stop = source.get_token()}, 3}); });
        QCOMPARE(result.wait_for(std::chrono::milliseconds(200)), std::future_status::timeout);
        source.request_stop();
        QVERIFY(isLegal(state, result.get().move()));
    }

    void theThirdMoveIsKeptOutOfTheCentre() {
        const auto state = test::viewOf<State>(test::treeAfter(kind(), "K10 L9"));
        for (const auto& level : stoneLevels())
            QVERIFY(
                isLegal(state, level.strategy(state, {.budget = {std::chrono::milliseconds(20)}})));
    }

    void openingsAreVariedAndLevel() {
        Random random(1);
        std::set<std::vector<Cell>> seen;
        for (int opening = 0; opening < 10; ++opening) {
            const State state = balancedOpening({}, random);
            QVERIFY(!isDecisive(search(state, {.limits = {10'000}}).score()));
            seen.insert(state.moves);
        }
        QCOMPARE(seen.size(), 10U);
    }
};

QTEST_GUILESS_MAIN(PenteSearchTest)
#include "tst_pente_search_threads.moc"
