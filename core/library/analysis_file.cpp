#include "core/library/analysis_file.h"

#include "core/formats/record_text.h"
#include "core/game/merge.h"
#include "core/library/fingerprint.h"
#include "core/play/record_id.h"
#include "core/storage/files.h"

namespace quadrille::library {

AnalysisFile::AnalysisFile(DataFolder& folder, Record game)
    : folder_(&folder), opened_(std::move(game)), id_(opened_.id) {
    folder.writes().flush();
    // An analysis that is opened as a game has the id of its own file.
    if (!opened_.isAnalysis() || !QDir(folder.path()).exists(fileName()))
        id_ = analysisIdOf(opened_);
    const auto read = [this](const QByteArray& content) -> Status {
        auto saved = decodeRecord(content, {&opened_.tree.kind()});
        if (!saved)
            return saved.error();
        if (saved->tree.setUp() != opened_.tree.setUp() ||
            !saved->tree.hasOptions(opened_.tree.options()))
            return phrase("Files", "The file is damaged.");
        if (saved->id != id_)
            if (const auto end = merge(saved->tree, opened_.tree))
                saved->tree.goTo(*end);
        opened_.tree = std::move(saved->tree);
        opened_.setAnalysis(true);
        return success;
    };
    // Like the archive, the analyses are open to a second copy of the program.
    bool mayWrite = true;
    if (!folder.isSecondCopy())
        mayWrite = folder.load(
            fileName(), phrase("Store", "Your analysis of this game could not be read. %1"), read);
    else if (const auto content = readFile(QDir(folder.path()).filePath(fileName())))
        mayWrite = static_cast<bool>(read(*content));
    if (!mayWrite)
        id_ = randomHexDigits(12);
}

QString AnalysisFile::fileName() const {
    return QString::fromStdString("analyses/" + opened_.tree.kind().id + '-' +
                                  Record::originOf(id_) + ".qgame");
}

void AnalysisFile::remove() const {
    folder_->writes().flush();
    QDir(folder_->path()).remove(fileName());
}

void AnalysisFile::save(Record analysis) const {
    analysis.id = id_;
    folder_->save(fileName(), QByteArray::fromStdString(formatRecord(analysis)));
}

} // namespace quadrille::library
