#include "core/base/strings.h"
#include "core/morpion/game.h"
#include "core/naval/game.h"
#include "core/play/game_session.h"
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

struct QuickSession : GameSession {
    explicit QuickSession(const GameSettings& settings, const GameKind& kind = scriptedKind())
        : GameSession(kind, settings, 1) {
        local().setReplyDelay({});
        local().setWatchDelay({});
    }
    std::string moves() const { return join(tree().moves(), " "); }
    bool waitForComputer() const {
        return QTest::qWaitFor([this] { return !controller().isThinking(); }, 60'000);
    }
    bool playAll(std::string_view list) {
        return std::ranges::all_of(words(list), [this](std::string_view move) {
            return commands().play(move) && waitForComputer();
        });
    }
};

} // namespace

class LocalGameTest : public QObject {
    Q_OBJECT

private slots:
    void aHumanCannotMoveForTheComputer() {
        QuickSession session(against("perfect"));
        QVERIFY(session.commands().play("B2"));
        QVERIFY(errorOf(session.commands().play("A1")).contains("opponent's turn"));
    }

    void everyInterruptionStopsTheSearch() {
        const std::vector<std::function<void(GameSession&)>> interruptions{
            [](GameSession& session) { session.commands().newGame(); },
            [](GameSession& session) { session.commands().undo(); },
            [](GameSession& session) { session.commands().resign(); },
            [](GameSession& session) {
                session.local().setSettings(settingsFor(PlayerInfo::human(), PlayerInfo::human()));
            }};
        for (const auto& interrupt : interruptions) {
            QuickSession session(against("perfect"));
            QVERIFY(session.commands().play("B2"));
            QTRY_COMPARE(searchesRunning.load(), 1);
            interrupt(session);
            QCOMPARE(searchesRunning.load(), 0);
            QCoreApplication::processEvents();
            QVERIFY(session.moves().find("C1") == std::string::npos);
        }
    }

    void aStoppedSearchesNoticeDeliversNothing() {
        QuickSession session(against("perfect"));
        for (int round = 0; round < 50; ++round) {
            QVERIFY(session.commands().play("B2"));
            session.commands().undo();
            QVERIFY(session.commands().play("A1"));
            QCoreApplication::processEvents();
            QCOMPARE(session.moves(), "A1");
            session.commands().newGame();
        }
    }

    void aNewLevelAppliesAtOnce() {
        QuickSession session(against("perfect"));
        QVERIFY(session.commands().play("B2"));
        session.local().setSettings(against("medium"));
        QVERIFY(session.waitForComputer());
        QCOMPARE(session.moves(), "B2 A3");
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
            const QuickSession session(settings, kind);
            QVERIFY(session.waitForComputer());
            QCOMPARE(session.moves(), move);
        }
    }

    void newRulesWaitForTheNextGame() {
        GameSettings settings = GameSettings::defaultsFor(naval::kind());
        QuickSession session(settings, naval::kind());
        QVERIFY(session.playAll(topFleet));
        settings.options[rulesKey] = "grand";
        session.local().setSettings(settings);
        QCOMPARE(session.tree().options().at(rulesKey), "french");
        session.commands().newGame();
        QCOMPARE(session.tree().options().at(rulesKey), "grand");
    }

    void undoReturnsToTheHumansTurn() {
        QuickSession session(against("medium", Starter::PlayerTwo));
        QVERIFY(session.waitForComputer());
        QVERIFY(!session.commands().canUndo());
        QVERIFY(session.playAll("B2 A1"));
        QCOMPARE(session.tree().outcome(), Outcome::FirstWins);
        session.commands().undo();
        QCOMPARE(session.moves(), "A3 B2 B3");
        for (int again = 0; again < 5; ++again)
            session.commands().undo();
        QCOMPARE(session.moves(), "A3");
        QVERIFY(session.commands().isHumanToMove());
        session.commands().redo();
        QCOMPARE(session.moves(), "A3 B2 B3");
    }

    void theHumanResignsEvenOnTheComputersTurn() {
        QuickSession session(against("perfect"));
        QVERIFY(session.commands().play("B2"));
        session.commands().resign();
        QCOMPARE(session.tree().outcome(), Outcome::SecondWins);
        session.commands().undo();
        QCOMPARE(session.moves(), "B2");
        QVERIFY(session.controller().isThinking());
    }

    void playersCanStartInTurn() {
        QuickSession session(against("medium", Starter::InTurn));
        QVERIFY(session.playAll("B2"));
        session.commands().newGame();
        QVERIFY(session.playAll("B2"));
        session.commands().resign();
        session.commands().newGame();
        QVERIFY(!session.record().players[Seat::First].isHuman());
        QVERIFY(session.waitForComputer() && session.playAll("B2"));
        session.commands().resign();
        session.commands().newGame();
        QVERIFY(session.record().players[Seat::First].isHuman());
    }

    void anotherMoveAfterUndoKeepsTheOldLine() {
        QuickSession session(against("medium"));
        QVERIFY(session.playAll("B2"));
        session.commands().undo();
        QVERIFY(session.playAll("A3") && !session.commands().canRedo());
        QCOMPARE(session.moves(), "A3 B3");
        GameTree tree = session.tree();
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
        QuickSession session(against("easy"), kind);
        session.local().setReplyDelay(std::chrono::hours(1));
        QVERIFY(session.commands().play("B2"));
        QTRY_VERIFY(hasChosen);
        QTest::qWait(20);
        QVERIFY(session.controller().isThinking());
        QCOMPARE(session.moves(), "B2");
        session.commands().undo();
        QVERIFY(!session.controller().isThinking() && session.commands().isHumanToMove());
    }

    void twoComputersPauseAndStep() {
        QuickSession session(
            settingsFor(PlayerInfo::computer("medium"), PlayerInfo::computer("medium")));
        session.local().setPaused(true);
        QVERIFY(!session.controller().isThinking());
        for (const char* expected : {"A3", "A3 B3"}) {
            session.local().step();
            QVERIFY(session.waitForComputer());
            QCOMPARE(session.moves(), expected);
        }
        session.local().setPaused(false);
        QVERIFY(session.waitForComputer());
        QVERIFY(session.tree().isOver());
    }

    void seeingASecretMarksTheGameAssisted() {
        const GameSettings settings = GameSettings::defaultsFor(naval::kind());
        QuickSession session(settings, naval::kind());
        QVERIFY(session.playAll(topFleet));
        QVERIFY(!session.record().mayReveal(Seat::Second));
        session.commands().undo();
        QVERIFY(!session.record().assisted);

        const std::vector<std::function<void()>> peeks{
            [&] {
                QVERIFY(session.playAll("A1"));
                session.commands().undo();
            },
            [&] {
                session.local().setSettings({{PlayerInfo::human(), PlayerInfo::human()},
                                             settings.starter,
                                             settings.options});
            }};
        for (const auto& peek : peeks) {
            session.commands().newGame();
            QVERIFY(session.playAll(topFleet) && !session.record().assisted);
            peek();
            QVERIFY(session.record().assisted);
        }
    }
};

QTEST_GUILESS_MAIN(LocalGameTest)
#include "tst_local_game.moc"
