#include "core/lines/records/stones.h"
#include "core/lines/renju.h"
#include "core/morpion/game.h"
#include "tests/support/games.h"
#include "tests/support/window_driver.h"
#include "ui/analysis/analysis_page.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTest>

#include <iostream>

// bench_files lib MOVES > FILE    prints a RenLib tree with that many moves
// bench_files rif GAMES > FILE    prints a RenjuNet database
// bench_files walk FILE           opens a tree in the window, and times a walk through it

namespace {

using namespace quadrille;
using lines::State;

State emptyBoard() {
    return lines::boardOf(test::treeAfter(morpion::kind(), "", {{rulesKey, "renju"}}));
}

/// Near the stones, in a random order. None ends the game.
std::vector<Cell> quietMoves(const State& state, std::size_t count, Random& random) {
    std::vector<Cell> candidates = lines::movesNearStones(state, 2);
    random.shuffle(candidates);
    std::vector<Cell> moves;
    for (const Cell point : candidates)
        if (moves.size() < count && play(state, point)->outcome == ColourOutcome::Undecided)
            moves.push_back(point);
    return moves;
}

/// It prints `count` nodes below the position. One in 100 has a comment, and one in 10 a label.
void printNodes(const State& state, int count, Random& random) {
    const bool branches = count > 12 && (random.below(3) > 0 || state.moves.size() > 30);
    const auto moves = quietMoves(state, branches ? 2 + random.below(3) : 1, random);
    for (auto left = static_cast<int>(moves.size()); const Cell point : moves) {
        const int share = count / left--;
        count -= share;
        const bool hasComment = random.below(100) == 0;
        const bool hasLabel = random.below(10) == 0;
        std::cout << static_cast<char>(16 * point.row + point.column + 1)
                  << static_cast<char>((left > 0 ? 0x80 : 0) | (share == 1 ? 0x40 : 0) |
                                       (hasComment ? 0x08 : 0) | (hasLabel ? 0x01 : 0))
                  << std::string_view("\0\1", hasLabel ? 2 : 0)
                  << std::string_view("White must answer here.\0", hasComment ? 24 : 0)
                  << std::string_view("a\0", hasLabel ? 2 : 0);
        if (share > 1)
            printNodes(*play(state, point), share - 1, random);
    }
}

/// The games have 20 to 70 moves.
void printDatabase(int games, Random& random) {
    constexpr int players = 10'000;
    constexpr int tournaments = 3000;
    std::cout
        << R"(<?xml version="1.0"?><database><rules><rule id="1" name="Soosyrv-8" category="1"/></rules>)"
        << "\n<players>\n";
    for (int id = 0; id < players; ++id)
        std::cout << "<player id='" << id << "' name='Player' surname='Numéro " << id << "'/>\n";
    std::cout << "</players><tournaments>\n";
    for (int id = 0; id < tournaments; ++id)
        std::cout << "<tournament id='" << id << "' name='Open championship " << id << "' start='"
                  << 1990 + id % 35 << "-05-17'/>\n";
    std::cout << "</tournaments><games>\n";
    for (int id = 0; id < games; ++id) {
        std::cout << "<game id='" << id << "' publisher='1' tournament='"
                  << random.below(tournaments) << "' round='3' rule='1' black='"
                  << random.below(players) << "' white='" << random.below(players) << "' bresult='"
                  << random.below(2)
                  << "' btime='0' wtime='0' opening='4' alt='g9' swap='-R-'>\n<move>";
        State state = emptyBoard();
        for (int left = 20 + random.below(51); left > 0; --left) {
            const Cell point = quietMoves(state, 1, random).at(0);
            std::cout << QByteArray::fromStdString(formatMove(state.rules, point)).toLower().data()
                      << ' ';
            state = *play(state, point);
        }
        std::cout << "</move>\n</game>\n";
    }
    std::cout << "</games></database>\n";
}

void timeWalk(const QString& path, Random& random) {
    test::WindowDriver app("morpion");
    const auto time = [](const std::function<void()>& action) {
        QElapsedTimer timer;
        timer.start();
        action();
        QCoreApplication::processEvents();
        return timer.elapsed();
    };
    std::cout << "opening: " << time([&] {
        app.opener().openFile(path);
        std::ignore =
            QTest::qWaitFor([&] { return app.find<ui::AnalysisPage>() != nullptr; }, 60'000);
    }) << " ms\n";
    ui::AnalysisPage& page = *app.find<ui::AnalysisPage>();
    qint64 slowest = 0;
    NodeId node = NodeId::Root;
    for (int step = 0; step < 1000; ++step) {
        const std::vector<NodeId> next = page.tree().children(node);
        node = next.empty() ? NodeId::Root : random.pick(next);
        slowest = std::max(slowest, time([&] { page.goTo(node); }));
    }
    std::cout << "slowest of 1000 steps through " << page.tree().size() - 1 << " moves: " << slowest
              << " ms\n";
    std::cout << QString::fromLatin1(test::contentOf("/proc/self/status"))
                     .section("VmHWM:", 1)
                     .section('\n', 0, 0)
                     .trimmed()
                     .prepend("peak memory: ")
                     .toStdString()
              << '\n';
    slowest = 0;
    app.find<QWidget>("comment")->setFocus();
    for (int key = 0; key < 50; ++key)
        slowest = std::max(slowest, time([&] { app.type("a"); }));
    std::cout << "slowest of 50 keys in a comment: " << slowest << " ms\n";
}

} // namespace

int main(int argc, char* argv[]) { // NOLINT(bugprone-exception-escape): only a bug could throw
    const QApplication application(argc, argv);
    const QStringList words = QApplication::arguments();
    Random random(1);
    if (words.value(1) == "lib") {
        std::cout << "\xFFRenLib\xFF\x03" << '\0' << std::string(10, '\xFF');
        printNodes(emptyBoard(), words.value(2).toInt(), random);
    } else if (words.value(1) == "rif") {
        printDatabase(words.value(2).toInt(), random);
    } else if (words.value(1) == "walk") {
        timeWalk(words.value(2), random);
    } else {
        std::cerr
            << "Usage: bench_files lib MOVES, bench_files rif GAMES, or bench_files walk FILE\n";
        return 2;
    }
}
