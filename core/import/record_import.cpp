#include "core/import/record_import.h"

#include "core/base/strings.h"
#include "core/import/zip.h"
#include "core/storage/files.h"

#include <QRegularExpression>

namespace quadrille {
namespace {

constexpr qint64 maxBytes = qint64{maxFileMebibytes} * 1024 * 1024;
/// Each line costs memory of its own, however short it is.
constexpr qsizetype maxLines = 3'000'000;

Text tooManyGames() {
    return phrase("Files", "It holds more than %1 games.").with(maxGames);
}

Result<FoundGames> findInText(const QByteArray& content, const GameList& games) {
    if (content.count('\n') + content.count('\r') - content.count("\r\n") > maxLines)
        return phrase("Record", "It has more than %1 lines.").with(maxLines);
    const std::string text = decodeText(content);
    if (trimmed(text).empty())
        return phrase("Record", "The file is empty.");
    Result<FoundGames> found = findRecords(text, games);
    const std::string rest = withPlainPunctuation(found->empty() ? text : withoutRecords(text));
    for (const GameKind* kind : games) {
        if (kind->foreignFormat.find == nullptr)
            continue;
        Result<FoundGames> foreign = kind->foreignFormat.find(rest);
        if (!found || found->empty())
            found = std::move(foreign);
        else if (foreign)
            std::ranges::copy_if(*foreign, std::back_inserter(*found), &FoundGame::namesItsGame);
    }
    return found && found->size() > maxGames ? tooManyGames() : std::move(found);
}

bool isNamedAsAGame(const std::string& path) {
    static const QRegularExpression named(R"((^|/)game/[^/.][^/]*$|\.(pgn|sgf|qgame)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    return named.match(QString::fromStdString(path)).hasMatch();
}

/// An entry that should hold a game, and does not, is listed with its fault.
FoundGames findInEntry(const std::string& path, const QByteArray& content, const GameList& games) {
    // The site keeps binary data on its players beside the games.
    const bool isBinary =
        path.starts_with("player/") || decodeText(content).find('\0') != std::string::npos;
    if (path.starts_with("__MACOSX/") || (isBinary && !isNamedAsAGame(path)))
        return {};
    auto found = findInText(content, games);
    if (found)
        return std::move(*found);
    if (!isNamedAsAGame(path))
        return {};
    return {{excerpt(path), {}, Text::verbatim({}), {}, [fault = found.error()] {
                 return ReadResult{{}, fault};
             }}};
}

Result<FoundGames> findInZip(const QByteArray& zip, const GameList& games) {
    FoundGames all;
    const Status read = forEachZipped(
        zip, maxBytes, [&](const std::string& name, const QByteArray& content) -> Status {
            if (isZip(content) && lowerCase(name).ends_with(".zip"))
                return phrase("Files", "It holds another zip, %1: unpack it first.")
                    .with(excerpt(name));
            for (FoundGame& game : findInEntry(name, content, games)) {
                game.read = [where = excerpt(name), read = std::move(game.read)] {
                    ReadResult result = read();
                    if (result.fault)
                        result.fault = phrase("Files", "In %1: %2").with(where).with(*result.fault);
                    return result;
                };
                all.push_back(std::move(game));
            }
            return all.size() > maxGames ? Status(tooManyGames()) : success;
        });
    if (!read)
        return read.error();
    if (all.empty())
        return phrase("Records", "No game was found in it.");
    return all;
}

} // namespace

Result<FoundGames> findGamesIn(const QByteArray& content, const GameList& games) {
    if (content.size() > maxBytes)
        return phrase("Files", "It is larger than %1 MiB.").with(maxFileMebibytes);
    return isZip(content) ? findInZip(content, games) : findInText(content, games);
}

Result<FoundGames> findGamesInFile(const QString& path, const GameList& games) {
    const auto content = readFile(path);
    return content ? findGamesIn(*content, games) : content.error();
}

} // namespace quadrille
