#include "core/base/strings.h"
#include "core/morpion/game.h"
#include "core/naval/game.h"
#include "core/play/local_table.h"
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
        scripted.strategies["perfect"] = [](const Position&, const MoveRequest& request) {
            ++searchesRunning;
            std::mutex mutex;
            std::unique_lock lock(mutex);
            std::condition_variable_any().wait(lock, request.stop, [] { return false; });
            --searchesRunning;
            return "C1";
        };
        scripted.strategies["medium"] = [](const Position& position, const MoveRequest&) {
            const auto state = position.viewOfMover<morpion::State>();
            return formatMove(state.rules, legalMoves(state).front());
        };
        return scripted;
    }();
    return kind;
}

GameSettings settingsFor(const PlayerInfo& one, const PlayerInfo& two,
                         Starter starter = Starter::PlayerOne) {
    return {{one, two}, starter, {}};
}

GameSettings against(const char* level, Starter starter = Starter::PlayerOne) {
    return settingsFor(PlayerInfo::human(), PlayerInfo::computer(level), starter);
}

struct QuickTable : LocalTable {
    explicit QuickTable(const GameSettings& settings, const GameKind& kind = scriptedKind())
        : LocalTable(kind, settings, 1) {
        setReplyDelay({});
        setWatchDelay({});
    }
    std::string moves() const { return join(tree().moves(), " "); }
    bool waitForComputer() const {
        return QTest::qWaitFor([this] { return !controller().isThinking(); }, 60'000);
    }
    bool playAll(std::string_view list) {
        return std::ranges::all_of(
            words(list), [this](std::string_view move) { return play(move) && waitForComputer(); });
    }
};

} // namespace

class LocalTableTest : public QObject {
    Q_OBJECT

private slots:
    void aHumanCannotMoveForTheComputer() {
        QuickTable table(against("perfect"));
        QVERIFY(table.play("B2"));
        QVERIFY(errorOf(table.play("A1")).contains("opponent's turn"));
    }

    void everyInterruptionStopsTheSearch() {
        const std::vector<std::function<void(LocalTable&)>> interruptions{
            [](LocalTable& table) { table.newGame(); }, [](LocalTable& table) { table.undo(); },
            [](LocalTable& table) { table.resign(); },
            [](LocalTable& table) {
                table.setSettings(settingsFor(PlayerInfo::human(), PlayerInfo::human()));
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
            kind.strategies["perfect"] = [](const Position&, const MoveRequest& request) {
                return request.budget.time == std::chrono::seconds(7) ? "A1" : "C3";
            };
        for (const auto& [level, move] : {std::pair{"perfect", "A1"}, {"easy", "C3"}}) {
            GameSettings settings = against(level, Starter::PlayerTwo);
            settings.thinkingTime = std::chrono::seconds(7);
            const QuickTable table(settings, kind);
            QVERIFY(table.waitForComputer());
            QCOMPARE(table.moves(), move);
        }
    }

    void newRulesWaitForTheNextGame() {
        GameSettings settings = GameSettings::defaultsFor(naval::kind());
        QuickTable table(settings, naval::kind());
        QVERIFY(table.playAll(topFleet));
        settings.options[rulesKey] = "grand";
        table.setSettings(settings);
        QCOMPARE(table.tree().options().at(rulesKey), "french");
        table.newGame();
        QCOMPARE(table.tree().options().at(rulesKey), "grand");
    }

    void undoReturnsToTheHumansTurn() {
        QuickTable table(against("medium", Starter::PlayerTwo));
        QVERIFY(table.waitForComputer());
        QVERIFY(!table.canUndo());
        QVERIFY(table.playAll("B2 A1"));
        QCOMPARE(table.tree().outcome(), Outcome::FirstWins);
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
        QCOMPARE(table.tree().outcome(), Outcome::SecondWins);
        table.undo();
        QCOMPARE(table.moves(), "B2");
        QVERIFY(table.controller().isThinking());
    }

    void playersCanStartInTurn() {
        QuickTable table(against("medium", Starter::InTurn));
        QVERIFY(table.playAll("B2"));
        table.newGame();
        QVERIFY(table.playAll("B2"));
        table.resign();
        table.newGame();
        QVERIFY(!table.record().players[Seat::First].isHuman());
        QVERIFY(table.waitForComputer() && table.playAll("B2"));
        table.resign();
        table.newGame();
        QVERIFY(table.record().players[Seat::First].isHuman());
    }

    void anotherMoveAfterUndoKeepsTheOldLine() {
        QuickTable table(against("medium"));
        QVERIFY(table.playAll("B2"));
        table.undo();
        QVERIFY(table.playAll("A3") && !table.canRedo());
        QCOMPARE(table.moves(), "A3 B3");
        GameTree tree = table.tree();
        tree.goTo(tree.children(NodeId::Root).at(1));
        tree.redo();
        QCOMPARE(join(tree.moves(), " "), "B2 A3");
    }

    void aMoveIsHeldBackForTheDelayAndDroppedByAnUndo() {
        std::atomic<bool> hasChosen = false;
        GameKind kind = morpion::kind();
        kind.strategies["easy"] = [&](const Position&, const MoveRequest&) {
            hasChosen = true;
            return "A1";
        };
        QuickTable table(against("easy"), kind);
        table.setReplyDelay(std::chrono::hours(1));
        QVERIFY(table.play("B2"));
        QTRY_VERIFY(hasChosen);
        QTest::qWait(20);
        QVERIFY(table.controller().isThinking());
        QCOMPARE(table.moves(), "B2");
        table.undo();
        QVERIFY(!table.controller().isThinking() && table.isHumanToMove());
    }

    void twoComputersPauseAndStep() {
        QuickTable table(
            settingsFor(PlayerInfo::computer("medium"), PlayerInfo::computer("medium")));
        table.setPaused(true);
        QVERIFY(!table.controller().isThinking());
        for (const char* expected : {"A3", "A3 B3"}) {
            table.step();
            QVERIFY(table.waitForComputer());
            QCOMPARE(table.moves(), expected);
        }
        table.setPaused(false);
        QVERIFY(table.waitForComputer());
        QVERIFY(table.tree().isOver());
    }

    void seeingASecretMarksTheGameAssisted() {
        const GameSettings settings = GameSettings::defaultsFor(naval::kind());
        QuickTable table(settings, naval::kind());
        QVERIFY(table.playAll(topFleet));
        QVERIFY(!table.record().mayReveal(Seat::Second));
        table.undo();
        QVERIFY(!table.record().assisted);

        const std::vector<std::function<void()>> peeks{
            [&] {
                QVERIFY(table.playAll("A1"));
                table.undo();
            },
            [&] {
                table.setSettings({{PlayerInfo::human(), PlayerInfo::human()},
                                   settings.starter,
                                   settings.options});
            }};
        for (const auto& peek : peeks) {
            table.newGame();
            QVERIFY(table.playAll(topFleet) && !table.record().assisted);
            peek();
            QVERIFY(table.record().assisted);
        }
    }
};

QTEST_GUILESS_MAIN(LocalTableTest)
#include "tst_local_table.moc"
