#include "core/play/finding.h"

#include "core/base/strings.h"
#include "core/play/files.h"
#include "core/play/zip.h"

#include <QRegularExpression>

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
    if (content.count('\n') + content.count('\r') - content.count("\r\n") > mostLines)
        return phrase("Record", "It has more than %1 lines.").with(mostLines);
    const std::string text = decodeText(content);
    if (trimmed(text).empty())
        return phrase("Record", "The file is empty.");
    Result<Finds> finds = findRecords(text, games);
    for (const GameKind* kind : games) {
        if (kind->foreignFormat.find == nullptr)
            continue;
        Result<Finds> foreign = kind->foreignFormat.find(text);
        if (!finds || finds->empty())
            finds = std::move(foreign);
        else if (foreign)
            std::ranges::copy_if(*foreign, std::back_inserter(*finds), &Find::namesItsGame);
    }
    return finds && finds->size() > mostGames ? tooManyGames() : std::move(finds);
}

bool isNamedAsAGame(const std::string& path) {
    static const QRegularExpression named(R"((^|/)game/[^/.][^/]*$|\.(pgn|sgf|qgame)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    return named.match(QString::fromStdString(path)).hasMatch();
}

/// An entry that should hold a game, and does not, is listed with its fault.
Finds findInEntry(const std::string& path, const QByteArray& content, const GameList& games) {
    // The site keeps binary data on its players beside the games.
    const bool isBinary =
        path.starts_with("player/") || decodeText(content).find('\0') != std::string::npos;
    if (path.starts_with("__MACOSX/") || (isBinary && !isNamedAsAGame(path)))
        return {};
    auto finds = findInText(content, games);
    if (finds)
        return std::move(*finds);
    if (!isNamedAsAGame(path))
        return {};
    return {{excerpt(path), {}, Text::verbatim({}), {}, [fault = finds.error()] {
                 return Reading{{}, fault};
             }}};
}

Result<Finds> findInZip(const QByteArray& zip, const GameList& games) {
    Finds all;
    const Status read = forEachZipped(
        zip, mostBytes, [&](const std::string& name, const QByteArray& content) -> Status {
            if (isZip(content) && lowerCase(name).ends_with(".zip"))
                return phrase("Files", "It holds another zip, %1: unpack it first.")
                    .with(excerpt(name));
            for (Find& find : findInEntry(name, content, games)) {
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
