#include "core/import/record_import.h"

#include "core/base/strings.h"
#include "core/import/zip.h"
#include "core/storage/files.h"

#include <QRegularExpression>

namespace quadrille {
namespace {

constexpr qint64 maxBytes = qint64{maxFileMebibytes} * 1024 * 1024;

Text noGame() {
    return phrase("Records", "No game was found in it.");
}

Status findInText(const QByteArray& utf8, const FindRequest& request, const GameVisitor& visit) {
    return findGamesInText({utf8.constData(), static_cast<std::size_t>(utf8.size())}, request,
                           visit);
}

bool isNamedAsAGame(const std::string& path) {
    const QRegularExpression named(R"((^|/)game/[^/.][^/]*$|\.(pgn|sgf|psq|qgame|zip)$)",
                                   QRegularExpression::CaseInsensitiveOption);
    return named.match(QString::fromStdString(path)).hasMatch();
}

Status findInEntry(const std::string& path, const QByteArray& content, const FindRequest& request,
                   const GameVisitor& visit) {
    if (isZip(content))
        return phrase("Files", "It is another zip: unpack it first.");
    const QByteArray text = toUtf8(content);
    if (text.contains('\0') && !isNamedAsAGame(path))
        return noGame();
    bool isFound = false;
    const Status read = findInText(text, request, [&](FoundGame game) {
        isFound = true;
        return visit(std::move(game));
    });
    return read && !isFound ? noGame() : read;
}

Status findInZip(const QByteArray& zip, const FindRequest& request, const GameVisitor& visit) {
    FindRequest quiet = request;
    quiet.report = [](double /*done*/) {};
    bool isWanted = true;
    int percent = 0;
    return forEachZipped(zip, maxBytes, [&](const ZipEntry& entry) {
        const auto visitInZip = [&](FoundGame game) {
            game.read = [where = excerpt(entry.name), read = std::move(game.read)] {
                ReadResult result = read();
                if (result.fault)
                    result.fault = phrase("Files", "In %1: %2").with(where).with(*result.fault);
                return result;
            };
            return isWanted = visit(std::move(game));
        };
        // The site keeps binary data on its players beside the games.
        if ((!entry.name.starts_with("player/") || isNamedAsAGame(entry.name)) &&
            !entry.name.starts_with("__MACOSX/")) {
            const Status read = entry.content
                                    ? findInEntry(entry.name, *entry.content, quiet, visitInZip)
                                    : entry.content.error();
            if (!read && (!entry.content || isNamedAsAGame(entry.name)))
                visitInZip({[read] { return ReadResult{{}, read.error()}; }});
        }
        if (const int done = static_cast<int>(100 * entry.shareDone);
            std::exchange(percent, done) != done)
            request.report(entry.shareDone);
        return isWanted && !request.stop.stop_requested();
    });
}

} // namespace

Status findGames(const QByteArray& content, const FindRequest& request, const GameVisitor& visit) {
    if (content.size() > maxBytes)
        return phrase("Files", "It is larger than %1 MiB.").with(maxFileMebibytes);
    std::size_t count = 0;
    const GameVisitor counted = [&](FoundGame game) {
        return ++count <= maxGames && visit(std::move(game));
    };
    const Status read = isZip(content) ? findInZip(content, request, counted)
                                       : findInText(toUtf8(content), request, counted);
    if (count > maxGames)
        return phrase("Files", "It holds more than %1 games.").with(maxGames);
    return read && count == 0 ? noGame() : read;
}

} // namespace quadrille
