#include "app/desktop/games.h"
#include "app/desktop/presenters/analysis_navigator.h"
#include "core/arena/series.h"
#include "core/storage/files.h"
#include "tests/support/games.h"
#include "tests/support/window_driver.h"
#include "ui/analysis/engine_panel.h"

#include <QApplication>
#include <QDialog>
#include <QElapsedTimer>
#include <QEventLoop>

#include <iostream>

// How long the event loop stalls while all three tabs think, a search takes to stop, a board takes
// to paint, a large analysis takes to edit, the engine takes to show a line, and a large archive
// takes to read.

using namespace quadrille;
using namespace std::chrono_literals;

namespace {

double millisecondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void runFor(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

PlayerInfo strongest(const GameKind& kind) {
    return PlayerInfo::computer(kind.levels.back().id);
}

void measureStalls() {
    test::WindowDriver app;
    for (const GameKind* kind : desktop::gameKinds()) {
        app.showGame(kind->id);
        LocalTable& table = app.local();
        table.setWatchDelay(20ms);
        app.seatPlayers(strongest(*kind), strongest(*kind));
        QObject::connect(
            &table.controller(), &GameController::moved, &table,
            [&table] {
                if (table.tree().isOver())
                    table.newGame();
            },
            Qt::QueuedConnection);
    }
    for (const GameKind* kind : desktop::gameKinds()) {
        app.showGame(kind->id);
        runFor(300ms);
        std::vector<double> gaps;
        QElapsedTimer sinceTick;
        QTimer ticker;
        ticker.setTimerType(Qt::PreciseTimer);
        QObject::connect(&ticker, &QTimer::timeout, [&] {
            gaps.push_back(millisecondsOf(sinceTick));
            sinceTick.start();
        });
        sinceTick.start();
        ticker.start(1ms);
        runFor(5s);
        std::ranges::sort(gaps);
        std::cout << "all tabs thinking, " << kind->id << " on show: longest stall " << gaps.back()
                  << " ms, 99th percentile " << gaps[gaps.size() * 99 / 100] << " ms\n";
    }
}

void measureStops() {
    const std::vector<std::pair<const char*, std::function<void(test::WindowDriver&)>>>
        interruptions{{"New game", [](test::WindowDriver& app) { app.table().newGame(); }},
                      {"Undo", [](test::WindowDriver& app) { app.table().undo(); }},
                      {"a change of level",
                       [](test::WindowDriver& app) {
                           app.seatPlayers(PlayerInfo::human(), PlayerInfo::computer("novice"));
                       }},
                      {"Quit", [](test::WindowDriver& app) { app.quit(); }}};
    for (const auto& [name, interrupt] : interruptions) {
        double slowest = 0;
        for (int round = 0; round < 10; ++round) {
            test::WindowDriver app("pente");
            app.seatPlayers(PlayerInfo::human(), PlayerInfo::human());
            app.type("k10\nl9\nn10\nj8\n");
            app.seatPlayers(PlayerInfo::human(), strongest(app.table().kind()));
            app.type("m12\n");
            runFor(round * round * 1ms);
            QElapsedTimer timer;
            timer.start();
            interrupt(app);
            slowest = std::max(slowest, millisecondsOf(timer));
        }
        std::cout << name << " during a search: at most " << slowest << " ms\n";
    }
}

Record quickGame(const GameKind& kind, const OptionValues& options, Random& random) {
    const std::string& level = kind.levels.at(1).id;
    Record record{*GameTree::start(kind, options),
                  {PlayerInfo::human(), PlayerInfo::computer(level)}};
    const Contender player{kind.strategies.at(level)};
    if (!playOut(record.tree, {&player, &player}, random))
        qFatal("A level broke the rules.");
    return record;
}

void measureRepaints() {
    test::WindowDriver app;
    app.window().resize(1920, 1080);
    Random random(1);
    for (const GameKind* kind : desktop::gameKinds()) {
        app.showGame(kind->id);
        for (const Choice& rules : kind->options.front().choices) {
            app.local().resumeCopyOf(quickGame(*kind, {{rulesKey, rules.id}}, random));
            runFor(100ms);
            std::vector<double> times(101);
            for (double& time : times) {
                QElapsedTimer timer;
                timer.start();
                for (auto* board : app.page().findChildren<ui::BoardWidget*>())
                    board->repaint();
                time = millisecondsOf(timer);
            }
            std::ranges::sort(times);
            std::cout << "repaint of a finished game, " << kind->id << ' ' << rules.id
                      << ": median " << times[50] << " ms, slowest " << times.back() << " ms\n";
        }
    }
}

Record randomAnalysis(const GameKind& kind, std::size_t nodes) {
    constexpr int movesOfALine = 8;
    Record record{*GameTree::start(kind)};
    std::ignore = record.tree.play("K10");
    Random random(1);
    for (GameTree& tree = record.tree; tree.size() < nodes;) {
        auto node = static_cast<NodeId>(random.below(static_cast<int>(tree.size())));
        for (int move = 0; move < movesOfALine; ++move) {
            const Cell point{4 + random.below(11), 4 + random.below(11)};
            if (const auto added = tree.addMove(node, tree.position().formatCell(point)))
                node = *added;
        }
    }
    return record;
}

void measureEdits() {
    for (const std::size_t nodes : {1000, 10'000, 49'000}) {
        test::WindowDriver app("pente");
        const Record record = randomAnalysis(app.table().kind(), nodes);
        const auto time = [](const std::function<void()>& action) {
            QElapsedTimer timer;
            timer.start();
            action();
            QCoreApplication::processEvents();
            return millisecondsOf(timer);
        };
        std::cout << "an analysis of " << nodes << " moves: opening " << time([&] {
            app.analysis().analyse(record, desktop::AnalysisNavigator::View::Analysis);
        }) << " ms";
        runFor(500ms);
        std::cout << ", a step " << time([&] { app.choose("later"); }) << " ms, a new move "
                  << time([&] { app.click({0, 0}); }) << " ms\n";
    }
}

void measureFirstLines() {
    test::WindowDriver app("pente");
    Random random(1);
    app.getHelp("analyse");
    const auto* engine = app.find<ui::EnginePanel>();
    std::vector<double> waits;
    for (GameTree tree = *GameTree::start(app.table().kind()); tree.ply() < 30;) {
        const std::string move = test::moveBy(tree, "expert", {random.next()});
        if (!tree.play(move) || tree.isOver())
            break;
        QElapsedTimer timer;
        timer.start();
        app.click(*tree.position().parseCell(move));
        while (engine->lines().empty())
            QCoreApplication::processEvents();
        app.window().repaint();
        waits.push_back(millisecondsOf(timer));
        runFor(300ms);
    }
    std::cout << "the engine's first lines, in " << waits.size() << " positions: at most "
              << std::ranges::max(waits) << " ms after the click\n";
}

void measureArchive() {
    test::WindowDriver app;
    Random random(1);
    QDir().mkpath(app.folders().data + "/archive");
    for (int game = 0; game < 10'000; ++game) {
        QFile file(app.folders().data + QString("/archive/%1.qgame").arg(game));
        if (file.open(QIODevice::WriteOnly))
            file.write(
                formatRecord(quickGame(*desktop::gameKinds().at(game % 3), {}, random)).c_str());
    }
    for (const char* occasion : {"without an index", "with its index"}) {
        app.restart();
        QElapsedTimer timer;
        timer.start();
        QDialog* dialog = app.openDialog("statistics");
        while (app.model().history().isLoading())
            runFor(1ms);
        std::cout << "statistics of " << app.model().history().contents().games.size() << " games "
                  << occasion << ": " << millisecondsOf(timer) << " ms\n";
        dialog->reject();
    }
}

} // namespace

int main(int argc, char* argv[]) { // NOLINT(bugprone-exception-escape): only a bug could throw
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    std::cout.precision(4);
    measureStalls();
    measureStops();
    measureRepaints();
    measureEdits();
    measureFirstLines();
    measureArchive();
}
