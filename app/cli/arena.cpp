#include "app/cli/engine_contender.h"
#include "app/cli/games.h"
#include "app/cli/progress.h"
#include "core/formats/record_text.h"

#include <QFile>
#include <QProcess>
#include <QStandardPaths>

#include <iomanip>
#include <ostream>

namespace quadrille::cli {
namespace {

void printVerdict(std::ostream& out, const SequentialTest& test, const Score& score) {
    out << "sequential test of +" << test.elo << " Elo against +0: ";
    if (const auto isStronger = test.verdict(score))
        out << (*isStronger ? "passed" : "failed");
    else
        out << "undecided";
    out << " (log-likelihood ratio " << std::fixed << std::setprecision(2)
        << test.logLikelihoodRatio(score) << ", bounds -" << SequentialTest::bound << " and "
        << SequentialTest::bound << ")\n";
}

/// As in a shell, a bare name is looked for on the PATH.
EngineProgram programOf(QStringList command) {
    const QString name = command.isEmpty() ? QString() : command.takeFirst();
    const QString found = QStandardPaths::findExecutable(name);
    return {name, found.isEmpty() ? name : found, command};
}

Contender contenderOf(const Call& call, const std::string& level, Budget budget) {
    if (!level.starts_with(enginePrefix))
        return {call.game->kind->strategies.at(level), budget};
    const QString command = QString::fromStdString(level.substr(enginePrefix.size()));
    return {
        engineMover(*call.game->kind, programOf(QProcess::splitCommand(command)), call.arena.grace),
        budget, true};
}

Contender rivalOf(const Call& call) {
    const auto text = [](const std::string& words) { return QString::fromStdString(words); };
    QStringList command{
        text(call.arena.rivalProgram), "engine", text(call.game->name),     "--level",
        text(call.levels[1]),          "--seed", QString::number(call.seed)};
    for (const auto& [key, value] : call.options)
        command << text("--" + key) << text(value);
    return {engineMover(*call.game->kind, programOf(command), call.arena.grace),
            {call.budget.time},
            false};
}

PlayerInfo playerOf(const std::string& level) {
    return level.starts_with(enginePrefix) ? PlayerInfo::engine(level.substr(enginePrefix.size()))
                                           : PlayerInfo::computer(level);
}

} // namespace

ExitStatus runArena(const Call& call) {
    const CliGame& game = *call.game;
    const ArenaOptions& order = call.arena;
    const auto& [in, out, err] = call.console;
    const GameTree empty = *GameTree::start(*game.kind, call.options);
    if (order.randomOpenings && (!game.hasOpenings || !game.hasOpenings(empty))) {
        err << "quadrille-cli: that option does not exist for " << game.name
            << " under these rules.\n";
        return ExitStatus::WrongCall;
    }
    QFile saved(QString::fromStdString(order.savedGames));
    const auto failToSave = [&] {
        call.console.err << "quadrille-cli: " << order.savedGames << ": "
                         << saved.errorString().toStdString() << '\n';
        return ExitStatus::BadInput;
    };
    if (!order.savedGames.empty() && !saved.open(QIODevice::Append | QIODevice::Unbuffered))
        return failToSave();

    const auto startOfPair = [&](Random& random) {
        return order.randomOpenings ? game.opening(empty, random) : empty;
    };
    std::array<int, 2> forfeits{};
    const auto onGame = [&](const GameTree& tree, Seat challenger) {
        if (tree.termination() == Termination::Forfeit) {
            const std::size_t loser = tree.currentNode().seat == challenger ? 0 : 1;
            ++forfeits.at(loser);
            call.console.err << call.levels[loser] << " forfeits. "
                             << tree.annotations(tree.current()).comment << '\n';
        }
        Record record{tree};
        record.players[challenger] = playerOf(call.levels[0]);
        record.players[opponent(challenger)] = playerOf(call.levels[1]);
        if (saved.isOpen() && saved.error() == QFile::NoError)
            saved.write(QByteArray::fromStdString(formatRecord(record)));
    };
    const Series series{contenderOf(call, call.levels[0], call.budget),
                        order.rivalProgram.empty()
                            ? contenderOf(call, call.levels[1], {call.budget.time})
                            : rivalOf(call),
                        startOfPair,
                        order.games,
                        order.jobs,
                        call.seed,
                        onGame};

    const SequentialTest test{static_cast<double>(order.testedElo)};
    Progress progress(err, "pairs of games", (order.games + 1) / 2);
    const auto score = playSeries(series, [&](const Score& soFar) {
        progress.advance(soFar.describe());
        return order.testedElo == 0 || !test.verdict(soFar);
    });
    if (!score) {
        err << "quadrille-cli: a player gave no legal move. " << score.error().english() << '\n';
        return ExitStatus::BadInput;
    }
    out << call.levels[0] << " against " << call.levels[1] << ": " << score->describe() << '\n';
    if (order.testedElo > 0)
        printVerdict(out, test, *score);
    if (series.challenger.mayForfeit || series.defender.mayForfeit)
        out << "forfeits: " << forfeits[0] << " and " << forfeits[1] << '\n';
    if (order.randomOpenings)
        err << "Pairs in which one colour won both games: " << score->pairsWonBy.first
            << " for the first, " << score->pairsWonBy.second << " for the second.\n";
    return saved.error() == QFile::NoError ? ExitStatus::Success : failToSave();
}

} // namespace quadrille::cli
