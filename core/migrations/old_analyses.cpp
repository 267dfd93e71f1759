#include "core/migrations/old_analyses.h"

#include "core/formats/tree_text.h"
#include "core/library/identity.h"
#include "core/migrations/old_lettering.h"

#include <QDate>

#include <sstream>

namespace quadrille::library {
namespace {

std::string asItWasLettered(const GameTree& tree, std::string_view text) {
    return hadOldLettering(tree.kind().id, tree.options().at(rulesKey)) ? withoutColumnI(text)
                                                                        : std::string(text);
}

} // namespace

qint64 oldFingerprintOf(const Record& record) {
    const GameTree& tree = record.tree;
    const QDate day =
        QDate::fromString(QString::fromStdString(record.started).left(10), Qt::ISODate);
    // It divided the seconds since 1970, which rounds up before that year.
    const qint64 days = QDate(1970, 1, 1).daysTo(day);
    std::vector<std::string> parts{tree.kind().id, identifyingRules(tree),
                                   asItWasLettered(tree, tree.setUp()),
                                   std::to_string(days + (days < 0 ? 1 : 0))};
    for (const Colour colour : bothColours) {
        parts.push_back(record.exportedName(tree.position().seatOf(colour)));
        parts.emplace_back(tree.outcomeByColour() == winFor(colour) ? "won" : "");
    }
    for (const NodeId id : tree.playedLine())
        if (isIdentifyingMove(tree, id))
            parts.push_back(asItWasLettered(tree, tree.node(id).move));
    return static_cast<qint64>(hashOf(join(parts, "\n")));
}

std::string oldAnalysisOriginOf(const Record& record) {
    const std::string game = record.imported || record.id.empty()
                                 ? std::to_string(oldFingerprintOf(record))
                                 : Record::originOf(record.id);
    return digitsOf(game +
                    settingOf(record.tree, asItWasLettered(record.tree, record.tree.setUp())));
}

std::string oldAnalysisIdOf(const Record& record) {
    std::stringstream written;
    writeTree(written, record.tree);
    std::string content;
    for (std::string line; std::getline(written, line);)
        content +=
            (line.starts_with("comment:") ? line : asItWasLettered(record.tree, line)) + '\n';
    return oldAnalysisOriginOf(record) + digitsOf(content);
}

} // namespace quadrille::library
