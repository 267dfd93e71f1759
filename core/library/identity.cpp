#include "core/library/identity.h"

#include "core/base/strings.h"
#include "core/formats/foreign/date.h"
#include "core/library/checksum.h"

#include <QCryptographicHash>
#include <QTime>
#include <QtEndian>

namespace quadrille::library {

quint64 hashOf(const std::string& text) {
    return qFromBigEndian<quint64>(
        QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Md5).constData());
}

std::string digitsOf(const std::string& text) {
    return QByteArray::number(hashOf(text), 16)
        .rightJustified(16, '0')
        .left(Record::originDigits)
        .toStdString();
}

const std::string& identifyingRules(const GameTree& tree) {
    const std::string& rules = tree.options().at(rulesKey);
    const auto included = tree.kind().includedRules.find(rules);
    return included == tree.kind().includedRules.end() ? rules : included->second;
}

std::string settingOf(const GameTree& tree, const std::string& setUp) {
    std::string setting = setUp;
    for (const Option& option : tree.kind().options)
        setting += option.appliesWith(tree.options()) ? ' ' + tree.options().at(option.key) : "";
    return setting;
}

std::string startOf(const Record& record) {
    return record.started.empty() ? parseDate(record.tag("Date")).iso : record.started;
}

Identity Identity::of(const Record& record) {
    const GameTree& tree = record.tree;
    const std::string started = startOf(record);
    const auto [day, time] = splitOnce(started, 'T');
    // The set-up goes by its position, since the same stones can be listed in any order.
    const auto start = tree.setUp().empty() ? std::nullopt : tree.positionAt(NodeId::Root)->key();
    std::vector<std::string> parts{
        tree.kind().id, identifyingRules(tree),
        start ? std::to_string(start->hash) + ' ' + std::to_string(start->symmetries) : "",
        day.empty() ? record.tag("Date") : std::string(day)};
    for (const Colour colour : bothColours)
        parts.push_back(record.exportedName(tree.position().seatOf(colour)));
    for (const NodeId id : tree.playedLine())
        if (isIdentifyingMove(tree, id))
            parts.push_back(tree.node(id).move);
    // Only the round tells two forfeits of one match apart.
    if (tree.moves().empty())
        parts.push_back(record.tag("Round"));
    const QTime clock = QTime::fromString(QString::fromUtf8(time.substr(0, 8)), Qt::ISODate);
    return {hashOf(join(parts, "\n")), clock.isValid() ? clock.msecsSinceStartOfDay() / 1000 : -1,
            tree.outcomeByColour()};
}

bool Identity::absorb(const Identity& other) {
    const auto differ = [](auto own, auto theirs, auto unknown) {
        return own != theirs && own != unknown && theirs != unknown;
    };
    if (hash != other.hash || differ(time, other.time, -1) ||
        differ(outcome, other.outcome, ColourOutcome::Undecided))
        return false;
    time = std::max(time, other.time);
    outcome = outcome == ColourOutcome::Undecided ? other.outcome : outcome;
    return true;
}

std::string analysisOriginOf(const Record& record) {
    const std::string game = record.imported || record.id.empty()
                                 ? std::to_string(Identity::of(record).hash)
                                 : Record::originOf(record.id);
    return digitsOf(game + settingOf(record.tree, record.tree.setUp()));
}

std::string analysisIdOf(const Record& record) {
    const GameTree& tree = record.tree;
    // The tree may be huge, so this takes a checksum where it stands, and never makes its text.
    quint32 version = checksumOf(QByteArrayView(join(tree.moves(), " ")));
    anyNode(tree, [&](NodeId id) {
        const Node& node = tree.node(id);
        const Annotations& notes = tree.annotations(id);
        const std::array shape{static_cast<char>(node.ply), static_cast<char>(node.outcome)};
        for (const QByteArrayView part : {QByteArrayView(shape.data(), shape.size()),
                                          QByteArrayView(node.move), QByteArrayView(notes.comment)})
            version = checksumOf(part, version);
        for (const Markup& mark : notes.marks)
            version = checksumOf(bytesOf(mark.cell.row * 4096 + mark.cell.column * 16 +
                                         static_cast<int>(mark.shape)) +
                                     mark.label.c_str(),
                                 version);
        return false;
    });
    return analysisOriginOf(record) + bytesOf(version).toHex().toStdString();
}

} // namespace quadrille::library
