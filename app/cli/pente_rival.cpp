#include "app/cli/command.h"
#include "core/base/strings.h"
#include "core/pente/game.h"

#include <QProcess>

namespace quadrille::cli {
namespace {

QByteArray requestFor(const lines::State& state, const Budget& budget) {
    QString text = QString("START %1\n").arg(state.rules.board.rows);
    if (budget.time)
        text += QString("INFO timeout_turn %1\n").arg(budget.time->count());
    text += "BOARD\n";
    std::size_t left = state.moves.size();
    for (const Cell move : state.moves)
        text += QString("%1,%2,%3\n").arg(move.column).arg(move.row).arg(left-- % 2 == 0 ? 1 : 2);
    return text.toLatin1() + "DONE\nEND\n";
}

} // namespace

// No level keeps anything from one move to the next, so a process for each move costs no strength.
AnyStrategy penteRival(const Call& call) {
    QStringList arguments{"engine", "pente", "--level", QString::fromStdString(call.levels[1])};
    for (const auto& [key, value] : call.options)
        arguments << QString::fromStdString("--" + key) << QString::fromStdString(value);
    return [arguments, program = QString::fromStdString(call.arena.rivalProgram)](
               const Position& position, const MoveRequest& request) {
        const auto state = position.viewOfMover<lines::State>();
        QProcess engine;
        engine.start(program, arguments + QStringList{"--seed", QString::number(request.seed)});
        engine.write(requestFor(state, request.budget));
        if (!engine.waitForFinished(-1))
            return engine.errorString().toStdString();
        std::string reply =
            engine.readAllStandardOutput().trimmed().split('\n').last().toStdString();
        const auto [x, y] = splitOnce(reply, ',');
        const Cell point{parseNumber(y).value_or(-1), parseNumber(x).value_or(-1)};
        return state.rules.board.contains(point) ? formatMove(state.rules, point) : reply;
    };
}

} // namespace quadrille::cli
