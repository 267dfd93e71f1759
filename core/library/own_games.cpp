#include "core/library/own_games.h"

#include "core/library/checksum.h"
#include "core/library/stream.h"
#include "core/storage/files.h"

#include <QDirIterator>

namespace quadrille::library {
namespace {

template <class File>
void visitFields(File& file, auto& visit) {
    visit(file.name, file.bytes, file.modified, file.visits);
    IndexEntry::visitFields(file.entry, visit);
    GameSummary::visitFields(file.summary, visit);
}

std::map<QString, OwnFile> loadIndex(const QString& path) {
    const auto content = readFile(path);
    const QByteArray bytes = verified(content ? *content : QByteArray(), indexVersion).value_or("");
    std::map<QString, OwnFile> files;
    for (FieldReader fields(bytes); !fields.atEnd();) {
        OwnFile file;
        visitFields(file, fields);
        files.emplace(file.name, file);
    }
    return files;
}

void saveIndex(const QString& path, const std::vector<OwnFile>& files) {
    QByteArray bytes;
    FieldWriter fields(bytes);
    for (const OwnFile& file : files)
        visitFields(file, fields);
    // If it cannot be written, the files are only read again.
    std::ignore = writeFile(path, withChecksum(bytes, indexVersion));
}

bool describe(OwnFile& file, const Result<Record>& record) {
    if (!record)
        return false;
    file.entry = IndexEntry::of(*record);
    file.summary = GameSummary::of(*record);
    for (const Visit& visit : visitsOf(record->tree))
        visit.appendTo(file.visits);
    return true;
}

} // namespace

OwnFiles readOwnFiles(const QString& dataFolder, const GameList& games,
                      const std::stop_token& stop) {
    const QDir folder(dataFolder);
    const QString indexPath = folder.filePath("archive.index");
    const std::map<QString, OwnFile> indexed = loadIndex(indexPath);
    OwnFiles found;
    bool hasNewFile = false;
    for (QDirIterator files(folder.filePath("archive"), {"*.qgame"}, QDir::Files);
         files.hasNext();) {
        const QFileInfo info = files.nextFileInfo();
        OwnFile file{"archive/" + info.fileName(), info.size(),
                     info.lastModified().toMSecsSinceEpoch()};
        const bool mayRead = !stop.stop_requested();
        if (const auto known = indexed.find(file.name);
            known != indexed.end() && (known->second.isUnchanged(file) || !mayRead)) {
            found.files.push_back(known->second);
        } else if (mayRead && describe(file, readRecord(info.filePath(), games))) {
            found.files.push_back(std::move(file));
            hasNewFile = true;
        } else if (mayRead) {
            found.unreadable << info.fileName();
        }
    }
    std::ranges::sort(found.files, {}, &OwnFile::name);
    if (hasNewFile || found.files.size() != indexed.size())
        saveIndex(indexPath, found.files);
    return found;
}

} // namespace quadrille::library
