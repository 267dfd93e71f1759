#include "core/library/game_summary.h"

#include "core/base/strings.h"
#include "core/people/profile.h"

namespace quadrille {
namespace {

/// 0 if the record does not give the day.
qint64 startTimeOf(const Record& record) {
    QString text = QString::fromStdString(record.started);
    text += text.size() == 10 ? "T12:00:00" : "";
    const QDateTime time =
        QDateTime::fromString(text.size() == 19 ? text + 'Z' : text, Qt::ISODate);
    return time.isValid() ? time.toSecsSinceEpoch() : 0;
}

} // namespace

std::optional<Seat> GameSummary::seatOf(const std::string& profile) const {
    for (const Seat seat : bothSeats)
        if (isCounted(standing) && players[seat].profile == profile &&
            players[opponent(seat)].profile != profile)
            return seat;
    return std::nullopt;
}

OptionValues GameSummary::optionValues() const {
    OptionValues values{{rulesKey, rules}};
    for (const std::string_view option : split(options, ';'))
        values.emplace(splitOnce(option, '='));
    return values;
}

GameSummary GameSummary::of(const Record& record) {
    const GameTree& tree = record.tree;
    GameSummary summary;
    summary.id = record.id;
    summary.game = tree.kind().id;
    summary.rules = tree.options().at(rulesKey);
    for (const Option& option : tree.kind().options)
        if (option.appliesWith(tree.options()))
            summary.options += option.key + '=' + tree.options().at(option.key) + ';';
    summary.started = startTimeOf(record);
    summary.players = {withProfileId(record.players.first), withProfileId(record.players.second)};
    summary.playerOne = record.playerOne;
    summary.outcome = tree.outcome();
    summary.standing = standingOf(record);
    summary.endedOnBoard = !tree.termination();
    for (const NodeId node : tree.playedLine())
        if (!tree.positionBefore(node)->isSecretPhase() && !tree.node(node).termination)
            ++summary.moves;
    for (const Seat seat : bothSeats) {
        summary.isHandsome[seat] = tree.position().isHandsome(seat);
        std::ranges::copy(tree.position().measure(seat),
                          std::back_inserter(summary.measurements[seat]));
    }
    return summary;
}

QDataStream& operator<<(QDataStream& out, const Measurement& measurement) {
    return out << measurement.value << measurement.total;
}

QDataStream& operator>>(QDataStream& in, Measurement& measurement) {
    return in >> measurement.value >> measurement.total;
}

} // namespace quadrille
