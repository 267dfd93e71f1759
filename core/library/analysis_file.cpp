#include "core/library/analysis_file.h"

#include "core/game/merge.h"
#include "core/game/repertoire.h"
#include "core/library/checksum.h"
#include "core/library/identity.h"
#include "core/migrations/old_analyses.h"
#include "core/play/record_id.h"
#include "core/storage/files.h"

namespace quadrille::library {
namespace {

Status checkSameGame(const GameTree& saved, const GameTree& tree) {
    return saved.setUp() == tree.setUp() && saved.hasOptions(tree.options())
               ? Status(success)
               : phrase("Files", "The file is damaged.");
}

} // namespace

/// This window's version as it was last loaded or written. Once a write is under way, only the
/// writes use it, one after another.
struct AnalysisFile::Saved {
    GameTree tree;
    /// Of the file, if it then held that version and nothing else.
    std::optional<quint32> checksum;
};

struct AnalysisFile::Save {
    Record analysis;
    std::shared_ptr<Saved> saved;

    Status operator()(const QString& path) const {
        std::optional<quint32> checksum;
        const Status written = updateFile(path, [&](const QByteArray& old) -> Result<QByteArray> {
            if (old.isEmpty() || checksumOf(old) == saved->checksum) {
                const QByteArray own = QByteArray::fromStdString(formatRecord(analysis));
                checksum = checksumOf(own);
                return own;
            }
            const auto theirs = decodeRecord(old, {&analysis.tree.kind()});
            if (const Status fits =
                    theirs ? checkSameGame(theirs->tree, analysis.tree) : theirs.error();
                !fits)
                return fits.error();
            Record both = analysis;
            if (const auto merged = merge(both.tree, theirs->tree, &saved->tree); !merged)
                return merged.error();
            return QByteArray::fromStdString(formatRecord(both));
        });
        if (written)
            *saved = {analysis.tree, checksum};
        return written;
    }
};

AnalysisFile::AnalysisFile(DataFolder& folder, const Record& game)
    : folder_(&folder), opened_(game), id_(game.id),
      saved_(std::make_shared<Saved>(Saved{game.tree, {}})) {
    folder.writes().flush();
    const auto isKept = [&] {
        return QFile::exists(folder.pathOf(fileName())) ||
               folder.writes().findWaiting(folder.pathOf(fileName()));
    };
    // An analysis that is opened as a game has the id of its own file.
    if (!game.isAnalysis() || !isKept()) {
        id_ = analysisIdOf(game);
        if (const std::string own = id_; !isKept()) {
            id_.replace(0, Record::originDigits, oldAnalysisOriginOf(game));
            id_ = isKept() ? id_ : own;
        }
    }

    const auto* waiting = folder.writes().findWaiting(folder.pathOf(fileName()));
    if (const Save* unwritten = waiting ? waiting->perform.target<Save>() : nullptr) {
        saved_ = unwritten->saved;
        takeOver(unwritten->analysis, game);
        return;
    }
    const auto read = [&](const QByteArray& content) -> Status {
        auto saved = decodeRecord(content, {&game.tree.kind()});
        if (const Status fits = saved ? checkSameGame(saved->tree, game.tree) : saved.error();
            !fits)
            return fits;
        *saved_ = {saved->tree, checksumOf(content)};
        takeOver(std::move(*saved), game);
        return success;
    };
    if (!folder.loadShared(
            fileName(), phrase("Store", "Your analysis of this game could not be read. %1"), read))
        id_ = randomHexDigits(12);
}

void AnalysisFile::takeOver(Record saved, const Record& game) {
    if (saved.id != id_ && saved.id != oldAnalysisIdOf(game))
        if (const auto end = merge(saved.tree, game.tree))
            saved.tree.goTo(*end);
    opened_.tree = std::move(saved.tree);
    opened_.setAnalysis(true);
    for (const char* name : {titleTag, repertoireTag})
        opened_.setTag(name, saved.tag(name));
}

QString AnalysisFile::fileName() const {
    return QString::fromStdString("analyses/" + opened_.tree.kind().id + '-' +
                                  Record::originOf(id_) + ".qgame");
}

void AnalysisFile::remove() const {
    folder_->writes().flush();
    folder_->writes().drop(folder_->pathOf(fileName()));
    QFile::remove(folder_->pathOf(fileName()));
}

void AnalysisFile::save(Record analysis) const {
    analysis.id = id_;
    folder_->writes().push({folder_->pathOf(fileName()), Save{std::move(analysis), saved_}});
}

} // namespace quadrille::library
