#include "core/library/game_summary.h"

#include "core/library/fingerprint.h"

namespace quadrille {
namespace {

template <class Summary, class Visit>
void forEachField(Summary& summary, Visit visit) {
    const auto visitAll = [&](auto&... fields) { (visit(fields), ...); };
    visitAll(summary.id, summary.game, summary.rules, summary.options, summary.started,
             summary.playerOne, summary.outcome, summary.assisted, summary.imported,
             summary.endedOnBoard, summary.moves);
    for (const Seat seat : bothSeats)
        visitAll(summary.players[seat].kind, summary.players[seat].name,
                 summary.measurements[seat]);
}

} // namespace

std::optional<Seat> GameSummary::seatOf(const std::string& player) const {
    const PlayerInfo human = PlayerInfo::human(player);
    for (const Seat seat : bothSeats)
        if (!imported && players[seat] == human && players[opponent(seat)] != human)
            return seat;
    return std::nullopt;
}

GameSummary GameSummary::of(const Record& record) {
    const GameTree& tree = record.tree;
    GameSummary summary;
    summary.id = record.id;
    summary.game = tree.kind().id;
    summary.rules = tree.options().at(rulesKey);
    for (const Option& option : tree.kind().options)
        if (option.appliesWith(tree.options()))
            summary.options += tree.options().at(option.key) + ';';
    summary.started = library::startTimeOf(record);
    summary.players = record.players;
    summary.playerOne = record.playerOne;
    summary.outcome = tree.outcome();
    summary.assisted = record.assisted;
    summary.imported = record.imported;
    summary.endedOnBoard = !tree.termination();
    for (const NodeId node : tree.playedLine())
        if (!tree.positionBefore(node)->isSecretPhase() && !tree.node(node).termination)
            ++summary.moves;
    for (const Seat seat : bothSeats)
        std::ranges::copy(tree.position().measure(seat),
                          std::back_inserter(summary.measurements[seat]));
    return summary;
}

QDataStream& operator<<(QDataStream& out, const Measurement& measurement) {
    return out << measurement.value << measurement.total;
}

QDataStream& operator>>(QDataStream& in, Measurement& measurement) {
    return in >> measurement.value >> measurement.total;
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
