#include "core/import/record_import.h"

#include "core/base/strings.h"
#include "core/formats/foreign/renlib_reader.h"
#include "core/formats/foreign/variant_chooser.h"
#include "core/import/gzip.h"
#include "core/import/rif_reader.h"
#include "core/import/zip.h"
#include "core/storage/files.h"

#include <QRegularExpression>
#include <QStringConverter>

namespace quadrille {
namespace {

constexpr qint64 maxBytes = qint64{maxFileMebibytes} * 1024 * 1024;

Text noGame() {
    return phrase("Records", "No game was found in it.");
}

Text tooManyGames() {
    return phrase("Files", "It holds more than %1 games.").with(maxGames);
}

/// It counts what each format has once in a game, which is far quicker than finding the games.
bool hasTooManyGames(const QByteArray& text) {
    return std::cmp_greater(text.size(), maxGames) &&
           std::ranges::any_of(
               std::array{"<game ", "[Result ", "GM[", "Piskvorky ", "Quadrille record "},
               [&](const char* sign) { return std::cmp_greater(text.count(sign), maxGames); });
}

/// Finds the games of a file that is not a zip.
class FileReader {
public:
    FileReader(const ImportRequest& request, const GameVisitor& visit, std::string entry = {})
        : request_(request), visit_(visit), entry_(std::move(entry)) {}

    Status read(const QByteArray& content) {
        if (!isGzip(content))
            return readUnpacked(content);
        const auto unpacked = gunzip(content, maxBytes);
        return unpacked ? readUnpacked(*unpacked) : unpacked.error();
    }

private:
    Status readUnpacked(const QByteArray& content) {
        const std::string_view bytes = viewOf(content);
        if (renlib::isLibrary(bytes))
            return readLibrary(content);
        if (renlib::isPosition(bytes))
            return pass(renlib::readPosition(bytes));

        const auto text = decode(content, decodeFile);
        if (text && hasTooManyGames(*text))
            return tooManyGames();
        bool isFound = false;
        Status read = !text ? text.error() : findInText(*text, request_, [&](FoundGame game) {
            isFound = true;
            return pass(std::move(game));
        });
        if (isFound || (text && !read))
            return read;
        // There is no use in asking for the charset of a picture. UTF-16 reads as text with zeros.
        if ((text && !text->contains('\0')) || !holdsAGame(QByteArray(content).replace('\0', "")))
            return noGame();
        return misfit(content, content,
                      text ? phrase("Files", "It is not %1 text.").with("UTF-8") : text.error());
    }

    Status readLibrary(const QByteArray& content) {
        QByteArray texts;
        auto game = renlib::readLibrary(
            viewOf(content), [&](std::string_view bytes) -> Result<std::string> {
                texts = QByteArrayView(bytes).toByteArray();
                const auto decoded = decode(texts, toUtf8);
                if (decoded)
                    return decoded->toStdString();
                return phrase("Files", "Its comments are not %1 text.")
                    .with(request_.charset.name.empty() ? "UTF-8" : request_.charset.name);
            });
        return game ? pass(std::move(*game))
                    : misfit(content, texts.replace('\0', '\n'), game.error());
    }

    Result<QByteArray> decode(const QByteArray& bytes, decltype(toUtf8)* decoder) {
        auto text = decoder(bytes, {request_.charset.name});
        if (text || !request_.charset.replacesMisfits)
            return text;
        warning_ = phrase("Files", "%1 What does not fit is shown as �.").with(text.error());
        return decoder(bytes, request_.charset);
    }

    static Status findInText(const QByteArray& text, const FindRequest& request,
                             const GameVisitor& visit) {
        if (!rif::isDatabase(text))
            return findGamesInText(viewOf(text), request, visit);
        rif::findGames(text, request, visit);
        return success;
    }

    bool holdsAGame(const QByteArray& bytes) const {
        bool isFound = false;
        std::ignore = findInText(QString::fromUtf8(bytes).toUtf8().replace("\uFFFD", ""),
                                 {request_.games, {}, request_.stop},
                                 [&](const FoundGame& /*game*/) { return !(isFound = true); });
        return isFound;
    }

    Status misfit(const QByteArray& content, const QByteArray& text, const Text& reason) const {
        if (!request_.onMisfit)
            return reason;
        request_.onMisfit({entry_, content, text, reason});
        return success;
    }

    Status pass(Transcript game) {
        pass(VariantChooser(request_.games, {}).prepare(std::move(game)));
        return success;
    }

    bool pass(FoundGame game) {
        if (warning_)
            game.read = [warning = *std::exchange(warning_, {}), read = std::move(game.read)] {
                ReadResult result = read();
                result.warning = result.warning.value_or(warning);
                return result;
            };
        return visit_(std::move(game));
    }

    const ImportRequest& request_;
    const GameVisitor& visit_;
    std::string entry_;
    /// For the first game.
    std::optional<Text> warning_;
};

bool isNamedAsAGame(const std::string& path) {
    static const QRegularExpression named(
        R"((^|/)game/[^/.][^/]*$|\.(pgn|sgf|psq|qgame|zip|gz|lib|pos|sav|rif)$)",
        QRegularExpression::CaseInsensitiveOption);
    return named.match(QString::fromStdString(path)).hasMatch();
}

Status findInEntry(const ZipEntry& entry, const ImportRequest& request, const GameVisitor& visit) {
    if (!entry.content)
        return entry.content.error();
    // Programs and pictures travel with games, and the site keeps binary data on its players.
    const bool isBinary =
        entry.name.starts_with("player/") ||
        (entry.content->contains('\0') && !QStringConverter::encodingForData(*entry.content) &&
         !lowerCase(entry.name).ends_with(".txt"));
    if (isBinary && !isNamedAsAGame(entry.name))
        return success;
    const Status read = isZip(*entry.content) || isGzip(*entry.content)
                            ? phrase("Files", "It is packed too: unpack the zip first.")
                            : FileReader(request, visit, entry.name).read(*entry.content);
    return read || isNamedAsAGame(entry.name) || read.error() != noGame() ? read : success;
}

Status findInZip(const QByteArray& zip, const ImportRequest& request, const GameVisitor& visit) {
    ImportRequest quiet = request;
    quiet.report = [](double /*done*/) {};
    bool isWanted = true;
    int percent = 0;
    return forEachZipped(zip, maxBytes, [&](const ZipEntry& entry) {
        const auto visitInZip = [&](FoundGame game) {
            game.read = [where = entry.name, read = std::move(game.read)] {
                ReadResult result = read();
                if (result.fault)
                    result.fault = inZipEntry(where, *result.fault);
                return result;
            };
            return isWanted = visit(std::move(game));
        };
        const bool isSkipped = entry.name.starts_with("__MACOSX/") ||
                               (entry.content && trimmed(viewOf(*entry.content)).empty() &&
                                !isNamedAsAGame(entry.name));
        if (const Status read = isSkipped ? success : findInEntry(entry, quiet, visitInZip); !read)
            visitInZip({[read] { return ReadResult{{}, read.error()}; }});
        if (const int done = static_cast<int>(100 * entry.shareDone);
            std::exchange(percent, done) != done)
            request.report(entry.shareDone);
        return isWanted && !request.stop.stop_requested();
    });
}

} // namespace

Text inZipEntry(const std::string& entry, const Text& reason) {
    return entry.empty() ? reason : phrase("Files", "In %1: %2").with(excerpt(entry)).with(reason);
}

Status findGames(const QByteArray& content, const ImportRequest& request,
                 const GameVisitor& visit) {
    if (content.size() > maxBytes)
        return phrase("Files", "It is larger than %1 MiB.").with(maxFileMebibytes);
    std::size_t count = 0;
    const GameVisitor counted = [&](FoundGame game) {
        return ++count <= maxGames && visit(std::move(game));
    };
    bool hasMisfit = false;
    ImportRequest watched = request;
    if (request.onMisfit)
        watched.onMisfit = [&](Misfit misfit) {
            hasMisfit = true;
            request.onMisfit(std::move(misfit));
        };
    const Status read = isZip(content) ? findInZip(content, watched, counted)
                                       : FileReader(watched, counted).read(content);
    if (count > maxGames)
        return tooManyGames();
    return read && count == 0 && !hasMisfit ? noGame() : read;
}

} // namespace quadrille
