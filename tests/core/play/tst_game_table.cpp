#include "core/base/strings.h"
#include "core/morpion/game.h"
#include "core/naval/game.h"
#include "core/play/game_table.h"
#include "tests/support/games.h"

#include <QTest>

#include <atomic>
#include <condition_variable>

using namespace quadrille;
using namespace quadrille::test;

namespace {

std::atomic<int> searchesRunning = 0;

/// Morpion, with a level that thinks until it is stopped, and one that plays the first free square.
const GameKind& scriptedKind() {
    static const GameKind kind = [] {
        GameKind scripted = morpion::kind();
        scripted.strategies["perfect"] = [](const std::any&, const MoveRequest& request) {
            ++searchesRunning;
            std::mutex mutex;
            std::unique_lock lock(mutex);
            std::condition_variable_any().wait(lock, request.stop, [] { return false; });
            --searchesRunning;
            return "C1";
        };
        scripted.strategies["medium"] = [](const std::any& view, const MoveRequest&) {
            return formatPoint({3, 3}, legalMoves(std::any_cast<morpion::State>(view)).front());
        };
        return scripted;
    }();
    return kind;
}

GameSettings setupOf(const PlayerInfo& one, const PlayerInfo& two,
                     Starter starter = Starter::PlayerOne) {
    return {{one, two}, starter, {}};
}

GameSettings against(const char* level, Starter starter = Starter::PlayerOne) {
    return setupOf(PlayerInfo::human(), PlayerInfo::computer(level), starter);
}

struct QuickTable : GameTable {
    explicit QuickTable(const GameSettings& setup, const GameKind& kind = scriptedKind())
        : GameTable(kind, setup, 1) {
        setReplyPace({});
        setWatchPace({});
    }
    std::string moves() const { return join(match().moves(), " "); }
    bool waitForComputer() const {
        return QTest::qWaitFor([this] { return !isThinking(); }, 60'000);
    }
    bool playAll(std::string_view list) {
        return std::ranges::all_of(
            words(list), [this](std::string_view move) { return play(move) && waitForComputer(); });
    }
};

} // namespace

class GameTableTest : public QObject {
    Q_OBJECT

private slots:
    void aHumanCannotMoveForTheComputer() {
        QuickTable table(against("perfect"));
        QVERIFY(table.play("B2"));
        QVERIFY(errorOf(table.play("A1")).contains("computer's turn"));
    }

    void everyInterruptionStopsTheSearch() {
        const std::vector<std::function<void(GameTable&)>> interruptions{
            &GameTable::newGame, &GameTable::undo, &GameTable::resign, [](GameTable& table) {
                table.setSettings(setupOf(PlayerInfo::human(), PlayerInfo::human()));
            }};
        for (const auto& interrupt : interruptions) {
            QuickTable table(against("perfect"));
            QVERIFY(table.play("B2"));
            QTRY_COMPARE(searchesRunning.load(), 1);
            interrupt(table);
            QCOMPARE(searchesRunning.load(), 0);
            QCoreApplication::processEvents();
            QVERIFY(table.moves().find("C1") == std::string::npos);
        }
    }

    void aStoppedSearchesNoticeDeliversNothing() {
        QuickTable table(against("perfect"));
        for (int round = 0; round < 50; ++round) {
            QVERIFY(table.play("B2"));
            table.undo();
            QVERIFY(table.play("A1"));
            QCoreApplication::processEvents();
            QCOMPARE(table.moves(), "A1");
            table.newGame();
        }
    }

    void aNewLevelAppliesAtOnce() {
        QuickTable table(against("perfect"));
        QVERIFY(table.play("B2"));
        table.setSettings(against("medium"));
        QVERIFY(table.waitForComputer());
        QCOMPARE(table.moves(), "B2 A3");
    }

    void onlyTheTimedLevelIsGivenTheThinkingTime() {
        GameKind kind = morpion::kind();
        kind.timedLevel = "perfect";
        kind.strategies["easy"] =
            kind.strategies["perfect"] = [](const std::any&, const MoveRequest& request) {
                return request.budget.time == std::chrono::seconds(7) ? "A1" : "C3";
            };
        for (const auto& [level, move] : {std::pair{"perfect", "A1"}, {"easy", "C3"}}) {
            GameSettings setup = against(level, Starter::PlayerTwo);
            setup.thinkingTime = std::chrono::seconds(7);
            const QuickTable table(setup, kind);
            QVERIFY(table.waitForComputer());
            QCOMPARE(table.moves(), move);
        }
    }

    void newRulesWaitForTheNextGame() {
        GameSettings setup = GameSettings::defaultsFor(naval::kind());
        QuickTable table(setup, naval::kind());
        QVERIFY(table.playAll(topFleet));
        setup.options[rulesKey] = "grand";
        table.setSettings(setup);
        QCOMPARE(table.match().options().at(rulesKey), "french");
        table.newGame();
        QCOMPARE(table.match().options().at(rulesKey), "grand");
    }

    void undoReturnsToTheHumansTurn() {
        QuickTable table(against("medium", Starter::PlayerTwo));
        QVERIFY(table.waitForComputer());
        QVERIFY(!table.canUndo());
        QVERIFY(table.playAll("B2 A1"));
        QCOMPARE(table.match().outcome(), Outcome::FirstWins);
        table.undo();
        QCOMPARE(table.moves(), "A3 B2 B3");
        for (int again = 0; again < 5; ++again)
            table.undo();
        QCOMPARE(table.moves(), "A3");
        QVERIFY(table.isHumanToMove());
        table.redo();
        QCOMPARE(table.moves(), "A3 B2 B3");
    }

    void theHumanResignsEvenOnTheComputersTurn() {
        QuickTable table(against("perfect"));
        QVERIFY(table.play("B2"));
        table.resign();
        QCOMPARE(table.match().outcome(), Outcome::SecondWins);
        table.undo();
        QCOMPARE(table.moves(), "B2");
        QVERIFY(table.isThinking());
    }

    void aComputerThatBreaksTheRulesLosesAndTheEndIsAnnounced() {
        GameKind kind = morpion::kind();
        kind.strategies["easy"] = [](const std::any&, const MoveRequest&) { return "B2"; };
        QuickTable table(against("easy"), kind);
        bool wasOver = false;
        connect(&table, &GameTable::moved, this, [&] { wasOver = table.match().isOver(); });
        QVERIFY(table.playAll("B2") && wasOver);
        QCOMPARE(table.match().outcome(), Outcome::FirstWins);
    }

    void playersCanStartInTurn() {
        QuickTable table(against("medium", Starter::InTurn));
        QVERIFY(table.playAll("B2"));
        table.newGame();
        QVERIFY(!table.seat(Side::First).isHuman());
        QVERIFY(table.waitForComputer() && table.playAll("B2"));
        table.newGame();
        QVERIFY(table.seat(Side::First).isHuman());
    }

    void twoComputersPauseAndStep() {
        QuickTable table(setupOf(PlayerInfo::computer("medium"), PlayerInfo::computer("medium")));
        table.setPaused(true);
        QVERIFY(!table.isThinking());
        for (const char* expected : {"A3", "A3 B3"}) {
            table.step();
            QVERIFY(table.waitForComputer());
            QCOMPARE(table.moves(), expected);
        }
        table.setPaused(false);
        QVERIFY(table.waitForComputer());
        QVERIFY(table.match().isOver());
    }

    void seeingASecretMarksTheGameAssisted() {
        const GameSettings setup = GameSettings::defaultsFor(naval::kind());
        QuickTable table(setup, naval::kind());
        QVERIFY(table.playAll(topFleet));
        QVERIFY(!table.mayReveal(Side::Second));
        table.undo();
        QVERIFY(!table.record().assisted);

        const std::vector<std::function<void()>> peeks{
            [&] {
                QVERIFY(table.playAll("A1"));
                table.undo();
            },
            [&] {
                table.resign();
                table.undo();
            },
            [&] {
                table.setSettings(
                    {{PlayerInfo::human(), PlayerInfo::human()}, setup.starter, setup.options});
            }};
        for (const auto& peek : peeks) {
            table.newGame();
            QVERIFY(table.playAll(topFleet) && !table.record().assisted);
            peek();
            QVERIFY(table.record().assisted);
        }
    }
};

QTEST_GUILESS_MAIN(GameTableTest)
#include "tst_game_table.moc"
