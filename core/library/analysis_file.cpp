#include "core/library/analysis_file.h"

#include "core/formats/record_text.h"
#include "core/library/fingerprint.h"
#include "core/play/record_id.h"
#include "core/storage/files.h"

namespace quadrille::library {

AnalysisFile::AnalysisFile(DataFolder& folder, Record game)
    : folder_(&folder), opened_(std::move(game)), id_(opened_.id) {
    folder.writes().flush();
    // An analysis that is opened as a game has the id of its own file.
    if (!QDir(folder.path()).exists(fileName()))
        id_ = contentIdOf(opened_);
    const auto read = [this](const QByteArray& content) -> Status {
        auto saved = parseRecord(decodeText(content), {&opened_.tree.kind()});
        if (!saved)
            return saved.error();
        opened_ = std::move(*saved);
        return success;
    };
    if (!folder.load(fileName(),
                     phrase("Store", "Your analysis of this game could not be read. %1"), read))
        id_ = randomHexDigits(12);
}

QString AnalysisFile::fileName() const {
    return QString::fromStdString("analyses/" + opened_.tree.kind().id + '-' + id_ + ".qgame");
}

void AnalysisFile::save(Record analysis) const {
    analysis.id = id_;
    folder_->save(fileName(), QByteArray::fromStdString(formatRecord(analysis)));
}

} // namespace quadrille::library
