#include "app/desktop/games.h"
#include "core/base/series.h"
#include "core/play/files.h"
#include "tests/support/desk.h"

#include <QApplication>
#include <QDialog>
#include <QElapsedTimer>
#include <QEventLoop>

#include <iostream>

// How long the event loop stalls while all three tabs think, a search takes to stop, a board takes
// to paint, and a large archive takes to read.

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

Seat strongest(const GameKind& kind) {
    return Seat::computer(kind.levels.back().id);
}

void measureStalls() {
    test::Desk desk;
    for (const GameKind* kind : desktop::gameKinds()) {
        desk.window().showGame(kind->id);
        GameTable& table = desk.table();
        table.setWatchPace(20ms);
        desk.seat(strongest(*kind), strongest(*kind));
        QObject::connect(
            &table, &GameTable::moved, &table,
            [&table] {
                if (table.match().isOver())
                    table.newGame();
            },
            Qt::QueuedConnection);
    }
    for (const GameKind* kind : desktop::gameKinds()) {
        desk.window().showGame(kind->id);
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
    const std::vector<std::pair<const char*, std::function<void(test::Desk&)>>> interruptions{
        {"New game", [](test::Desk& desk) { desk.table().newGame(); }},
        {"Undo", [](test::Desk& desk) { desk.table().undo(); }},
        {"a change of level",
         [](test::Desk& desk) { desk.seat(Seat::human(), Seat::computer("novice")); }},
        {"Quit", [](test::Desk& desk) { desk.quit(); }}};
    for (const auto& [name, interrupt] : interruptions) {
        double slowest = 0;
        for (int round = 0; round < 10; ++round) {
            test::Desk desk("pente");
            desk.seat(Seat::human(), Seat::human());
            desk.type("k10\nl9\nn10\nj8\n");
            desk.seat(Seat::human(), strongest(desk.table().kind()));
            desk.type("m12\n");
            runFor(round * round * 1ms);
            QElapsedTimer timer;
            timer.start();
            interrupt(desk);
            slowest = std::max(slowest, millisecondsOf(timer));
        }
        std::cout << name << " during a search: at most " << slowest << " ms\n";
    }
}

Record quickGame(const GameKind& kind, const OptionValues& options, Random& random) {
    const std::string& level = kind.levels.at(1).id;
    Record record{*Match::start(kind, options), {Seat::human(), Seat::computer(level)}};
    const Contender player{kind.players.at(level)};
    if (!playOut(record.match, {&player, &player}, random))
        qFatal("A level broke the rules.");
    return record;
}

void measureRepaints() {
    test::Desk desk;
    desk.window().resize(1920, 1080);
    Random random(1);
    for (const GameKind* kind : desktop::gameKinds()) {
        desk.window().showGame(kind->id);
        for (const Choice& rules : kind->options.front().choices) {
            desk.table().resumeCopyOf(quickGame(*kind, {{rulesKey, rules.id}}, random));
            runFor(100ms);
            std::vector<double> times(101);
            for (double& time : times) {
                QElapsedTimer timer;
                timer.start();
                for (auto* board : desk.page().findChildren<ui::BoardWidget*>())
                    board->repaint();
                time = millisecondsOf(timer);
            }
            std::ranges::sort(times);
            std::cout << "repaint of a finished game, " << kind->id << ' ' << rules.id
                      << ": median " << times[50] << " ms, slowest " << times.back() << " ms\n";
        }
    }
}

void measureArchive() {
    test::Desk desk;
    Random random(1);
    QDir().mkpath(desk.folders().data + "/archive");
    for (int game = 0; game < 10'000; ++game) {
        QFile file(desk.folders().data + QString("/archive/%1.qgame").arg(game));
        if (file.open(QIODevice::WriteOnly))
            file.write(
                formatRecord(quickGame(*desktop::gameKinds().at(game % 3), {}, random)).c_str());
    }
    for (const char* occasion : {"without an index", "with its index"}) {
        desk.restart();
        QElapsedTimer timer;
        timer.start();
        QDialog* dialog = desk.openDialog("statistics");
        while (desk.suite().history().isLoading())
            runFor(1ms);
        std::cout << "statistics of " << desk.suite().history().contents().games.size() << " games "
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
    measureArchive();
}
