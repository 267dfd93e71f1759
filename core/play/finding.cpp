#include "core/play/finding.h"

#include "core/base/strings.h"
#include "core/play/files.h"
#include "core/play/zip.h"

namespace quadrille {
namespace {

constexpr int mostMebibytes = 64;
constexpr qint64 mostBytes = qint64{mostMebibytes} * 1024 * 1024;
/// Each line costs memory of its own, however short it is.
constexpr qsizetype mostLines = 3'000'000;

Text tooManyGames() {
    return phrase("Files", "It holds more than %1 games.").with(mostGames);
}

Result<Finds> findInText(const QByteArray& content, const GameList& games) {
    if (std::max(content.count('\n'), content.count('\r')) > mostLines)
        return phrase("Record", "It has more than %1 lines.").with(mostLines);
    const std::string text = decodeText(content);
    if (trimmed(text).empty())
        return phrase("Record", "The file is empty.");
    Result<Finds> finds = findRecords(text, games);
    for (const GameKind* kind : games)
        if (kind->foreignFormat.find && (!finds || finds->empty()))
            finds = kind->foreignFormat.find(text);
    return finds && finds->size() > mostGames ? tooManyGames() : std::move(finds);
}

Result<Finds> findInZip(const QByteArray& zip, const GameList& games) {
    Finds all;
    const Status read = forEachZipped(
        zip, mostBytes, [&](const std::string& name, const QByteArray& content) -> Status {
            if (isZip(content))
                return phrase("Files", "It holds another zip, %1: unpack it first.")
                    .with(excerpt(name));
            // The site keeps binary data on its players beside the games.
            if (name.starts_with("player/") || name.starts_with("__MACOSX/") ||
                decodeText(content).find('\0') != std::string::npos)
                return success;
            auto finds = findInText(content, games);
            for (Find& find : finds ? std::move(*finds) : Finds()) {
                find.read = [where = excerpt(name), read = std::move(find.read)] {
                    Reading reading = read();
                    if (reading.fault)
                        reading.fault =
                            phrase("Files", "In %1: %2").with(where).with(*reading.fault);
                    return reading;
                };
                all.push_back(std::move(find));
            }
            return all.size() > mostGames ? Status(tooManyGames()) : success;
        });
    if (!read)
        return read.error();
    if (all.empty())
        return phrase("Records", "No game was found in it.");
    return all;
}

} // namespace

Result<Finds> findGamesIn(const QByteArray& content, const GameList& games) {
    if (content.size() > mostBytes)
        return phrase("Files", "It is larger than %1 MiB.").with(mostMebibytes);
    return isZip(content) ? findInZip(content, games) : findInText(content, games);
}

Result<Finds> findGamesInFile(const QString& path, const GameList& games) {
    const auto content = readFile(path, mostMebibytes);
    return content ? findGamesIn(*content, games) : content.error();
}

} // namespace quadrille
