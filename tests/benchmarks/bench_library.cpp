#include "app/cli/games.h"
#include "core/library/library_service.h"
#include "core/lines/records/stones.h"
#include "core/pente/game.h"
#include "tests/support/games.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <iostream>

// bench_library games COUNT > FILE    prints games of Pente, as pente.org writes them
// bench_library FOLDER                times queries on that data folder's library

namespace {

using namespace quadrille;

/// A level plays the opening, so that games share positions as real ones do.
Record inventGame(Random& random) {
    constexpr int players = 5000;
    constexpr std::size_t openingMoves = 5;
    const auto player = [&] {
        return PlayerInfo::human("player" +
                                 std::to_string(random.below(1 + random.below(players))));
    };
    Record record{test::treeAfter(pente::kind(), ""), {player(), player()}};
    GameTree& tree = record.tree;
    for (const std::size_t length = 20 + random.below(25); tree.ply() < length && !tree.isOver();)
        std::ignore = tree.play(tree.ply() < openingMoves
                                    ? test::moveBy(tree, "amateur", {random.next()})
                                    : tree.position().formatCell(random.pick(
                                          lines::movesNearStones(lines::boardOf(tree), 1))));
    std::ignore = tree.terminate(Termination::Resignation, random.pick(bothSeats));
    record.started = QDateTime::fromSecsSinceEpoch(1'100'000'000 + random.below(600'000'000))
                         .toUTC()
                         .toString(Qt::ISODate)
                         .toStdString();
    for (const char* tag : {"Player 1 Rating", "Player 2 Rating"})
        record.tags.push_back({tag, std::to_string(1100 + random.below(1300))});
    return record;
}

void timeQueries(const QString& folder) {
    using library::Order;
    library::LibraryService service(folder, cli::gameKinds());
    const auto time = [&](const char* name, const library::Query& query, int runs = 9) {
        std::vector<double> times;
        std::size_t games = 0;
        for (int run = 0; run < runs; ++run) {
            QElapsedTimer timer;
            timer.start();
            BackgroundTask task;
            service.ask(task, query,
                        [&](const library::Answer& answer) { games = answer.games.size(); });
            task.finish();
            times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        }
        std::ranges::sort(times);
        std::cout << name << ": " << times[times.size() / 2] << " ms, " << games << " games\n";
    };
    const auto after = [](const char* moves) {
        return test::treeAfter(pente::kind(), moves).position().key();
    };
    time("opening the library", {{"pente"}}, 1);
    time("all, by date", {{"pente"}});
    time("all, by name", {{"pente"}, {Order::Column::FirstPlayer}});
    time("part of a name", {{"pente", {}, "yer1"}});
    time("two players", {{"pente", {}, "player1", "player2"}});
    time("rating, result and date", {{.game = "pente",
                                      .outcome = library::Filter::Outcome::FirstWins,
                                      .lowestRating = 1500,
                                      .firstDay = {2010, 1, 1}}});
    time("explorer after one move", {{"pente", {"pente"}}, {Order::Column::Rating}, after("K10")});
    time("the same in a rating band",
         {{.game = "pente", .lowestRating = 1800}, {Order::Column::Rating}, after("K10")});
    time("explorer after three moves",
         {{"pente", {"pente"}}, {Order::Column::Rating}, after("K10 L9 N10")});
}

} // namespace

int main(int argc, char* argv[]) { // NOLINT(bugprone-exception-escape): only a bug could throw
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    if (words.size() == 2) {
        timeQueries(words[1]);
    } else if (words.size() == 3 && words[1] == "games") {
        Random random(1);
        for (int game = words[2].toInt(); game > 0; --game)
            std::cout << pente::kind().foreignFormat.files.front().write(inventGame(random))->text
                      << "\r\n";
    } else {
        std::cerr << "Usage: bench_library games COUNT > FILE, or bench_library FOLDER\n";
        return 2;
    }
}
