#include "core/statistics/game_summary.h"

namespace quadrille {
namespace {

template <class Summary, class Visit>
void forEachField(Summary& summary, Visit visit) {
    const auto visitAll = [&](auto&... fields) { (visit(fields), ...); };
    visitAll(summary.file, summary.bytes, summary.modified, summary.id, summary.game, summary.rules,
             summary.options, summary.started, summary.playerOne, summary.outcome, summary.assisted,
             summary.resigned, summary.moves);
    for (const Side side : bothSides)
        visitAll(summary.players[side].kind, summary.players[side].name,
                 summary.shooting[side].shots, summary.shooting[side].hits);
}

} // namespace

GameSummary GameSummary::of(const Record& record) {
    const Match& match = record.match;
    GameSummary summary;
    summary.id = record.id;
    summary.game = match.kind().id;
    summary.rules = match.options().at(rulesKey);
    for (const Option& option : match.kind().options)
        if (option.appliesWith(match.options()))
            summary.options += match.options().at(option.key) + ';';
    summary.started = QDateTime::fromString(QString::fromStdString(record.started), Qt::ISODate)
                          .toSecsSinceEpoch();
    summary.players = record.players;
    summary.playerOne = record.playerOne;
    summary.outcome = match.outcome();
    summary.assisted = record.assisted;
    summary.resigned = match.endedByDeclaration();
    for (std::size_t step = 0; step < match.steps().size(); ++step)
        if (!match.positionAfter(step).isSettingUp() && !match.steps()[step].isDeclaration())
            ++summary.moves;
    for (const Side side : bothSides)
        summary.shooting[side] = match.position().shootingOf(side);
    return summary;
}

QDataStream& operator<<(QDataStream& out, const GameSummary& summary) {
    forEachField(summary, [&]<class T>(const T& field) {
        if constexpr (std::is_same_v<T, std::string>)
            out << QByteArray::fromStdString(field);
        else
            out << field;
    });
    return out;
}

QDataStream& operator>>(QDataStream& in, GameSummary& summary) {
    forEachField(summary, [&]<class T>(T& field) {
        if constexpr (std::is_same_v<T, std::string>) {
            QByteArray bytes;
            in >> bytes;
            field = bytes.toStdString();
        } else {
            in >> field;
        }
    });
    return in;
}

} // namespace quadrille
