#include "core/library/fingerprint.h"

#include "core/base/strings.h"
#include "core/formats/tree_text.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QtEndian>

#include <sstream>

namespace quadrille::library {
namespace {

QByteArray digestOf(const std::string& text) {
    return QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Md5)
        .left(8);
}

} // namespace

qint64 startTimeOf(const Record& record) {
    const QString text =
        QString::fromStdString(record.started + (record.started.size() == 10 ? "T12:00:00" : ""));
    const QDateTime time =
        QDateTime::fromString(text.size() == 19 ? text + 'Z' : text, Qt::ISODate);
    return time.isValid() ? time.toSecsSinceEpoch() : 0;
}

bool mayBeSameStart(qint64 first, qint64 second) {
    return first == second || first % secondsInADay == secondsInADay / 2 ||
           second % secondsInADay == secondsInADay / 2;
}

GameKey GameKey::of(const Record& record) {
    const qint64 started = startTimeOf(record);
    const GameTree& tree = record.tree;
    const Position& last = tree.position();
    // Other formats leave the rule for an opening to be told from the moves.
    const std::string& rules = tree.options().at(rulesKey);
    const auto included = tree.kind().includedRules.find(rules);
    std::vector<std::string> parts{
        tree.kind().id, included == tree.kind().includedRules.end() ? rules : included->second,
        tree.setUp(), std::to_string(started / secondsInADay)};
    for (const Colour colour : bothColours) {
        parts.push_back(record.exportedName(last.seatOf(colour)));
        parts.emplace_back(tree.outcome() == winFor(last.seatOf(colour)) ? "won" : "");
    }
    // They also leave out the choice of a colour.
    for (std::string& move : tree.moves())
        if (!tree.kind().hasAnalysis || last.parseCell(move))
            parts.push_back(std::move(move));
    return {qFromBigEndian<qint64>(digestOf(join(parts, "\n")).constData()), started};
}

std::string analysisIdOf(const Record& record) {
    const auto digitsOf = [](const std::string& text) {
        return digestOf(text).toHex().left(Record::originDigits).toStdString();
    };
    std::ostringstream content;
    writeTree(content, record.tree);
    std::string game = record.imported || record.id.empty()
                           ? std::to_string(GameKey::of(record).fingerprint)
                           : Record::originOf(record.id);
    game += record.tree.setUp();
    for (const Option& option : record.tree.kind().options)
        game += option.appliesWith(record.tree.options())
                    ? ' ' + record.tree.options().at(option.key)
                    : "";
    return digitsOf(game) + digitsOf(content.str());
}

} // namespace quadrille::library
