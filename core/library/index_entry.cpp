#include "core/library/index_entry.h"

#include <QtEndian>

namespace quadrille::library {
namespace {

// A visit is its position, its game, a row and a column.
constexpr qsizetype gameAt = 8;
constexpr qsizetype moveAt = 10;
constexpr qsizetype visitBytes = 12;
constexpr char noMove = 127;

} // namespace

IndexEntry IndexEntry::of(const Record& record) {
    const GameTree& tree = record.tree;
    IndexEntry entry;
    entry.identity = Identity::of(record);
    entry.game = tree.kind().id;
    entry.rules = tree.options().at(rulesKey);
    entry.isOwn = !record.imported;
    for (const Colour colour : bothColours) {
        const Seat seat = tree.position().seatOf(colour);
        const PlayerInfo& player = record.players[seat];
        entry.players[colour] = player.isRemote() ? PlayerInfo::human(player.name) : player;
        entry.ratings[colour] = record.ratingOf(seat).value_or(0);
    }
    entry.moves = static_cast<int>(tree.ply()) - (tree.termination() ? 1 : 0);
    entry.started = startOf(record);
    return entry;
}

void Visit::appendTo(QByteArray& visits) const {
    std::array<char, visitBytes> bytes{};
    qToLittleEndian(position, bytes.data());
    qToLittleEndian(game, &bytes[gameAt]);
    bytes[moveAt] = move ? static_cast<char>(move->row) : noMove;
    bytes[moveAt + 1] = move ? static_cast<char>(move->column) : noMove;
    visits.append(bytes.data(), visitBytes);
}

std::vector<Visit> visitsOf(const GameTree& tree) {
    if (!tree.kind().hasAnalysis)
        return {};
    std::vector<Visit> visits;
    for (const NodeId node : tree.playedLine())
        if (const auto move = tree.position().parseCell(tree.node(node).move)) {
            const PositionKey key = *tree.positionBefore(node)->key();
            visits.push_back({key.hash, 0, key.toStandard(*move)});
        }
    visits.push_back({tree.position().key()->hash, 0, {}});
    return visits;
}

std::vector<Visit> findVisits(const QByteArray& visits, quint64 position) {
    std::vector<Visit> found;
    for (qsizetype at = 0; at + visitBytes <= visits.size(); at += visitBytes)
        if (const char* bytes = visits.constData() + at;
            qFromLittleEndian<quint64>(bytes) == position)
            found.push_back({position, qFromLittleEndian<quint16>(bytes + gameAt),
                             bytes[moveAt] == noMove
                                 ? std::nullopt
                                 : std::optional(Cell{bytes[moveAt], bytes[moveAt + 1]})});
    return found;
}

} // namespace quadrille::library
