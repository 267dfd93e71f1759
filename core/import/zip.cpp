#include "core/import/zip.h"

#ifdef QUADRILLE_HAS_LIBZIP
#include <zip.h>
#endif

#include <array>
#include <memory>

namespace quadrille {

bool isZip(const QByteArray& content) {
    return content.startsWith("PK\x03\x04") || content.startsWith("PK\x05\x06");
}

#ifdef QUADRILLE_HAS_LIBZIP

namespace {

Text damaged() {
    return phrase("Files", "The zip is damaged, or needs a password.");
}

Text tooLarge(qint64 maxBytes) {
    return phrase("Files", "It unpacks to more than %1 MiB.").with(maxBytes / 1024 / 1024);
}

/// Nothing if it cannot be read. It stops soon after passing `maxBytes`.
std::optional<QByteArray> unpack(zip_t* archive, zip_uint64_t index, qint64 maxBytes) {
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(archive, index, 0),
                                                                 zip_fclose);
    QByteArray content;
    std::array<char, 16'384> block{};
    zip_int64_t length = file ? 1 : -1;
    while (length > 0 && content.size() <= maxBytes)
        if (length = zip_fread(file.get(), block.data(), block.size()); length > 0)
            content.append(block.data(), length);
    return length < 0 ? std::nullopt : std::optional(content);
}

} // namespace

Status forEachZipped(const QByteArray& zip, qint64 maxBytes,
                     const std::function<Status(const std::string&, const QByteArray&)>& visit) {
    zip_source_t* source = zip_source_buffer_create(zip.constData(), zip.size(), 0, nullptr);
    const std::unique_ptr<zip_t, void (*)(zip_t*)> archive(
        zip_open_from_source(source, ZIP_RDONLY, nullptr), zip_discard);
    if (!archive) {
        zip_source_free(source);
        return damaged();
    }
    qint64 left = maxBytes;
    for (zip_uint64_t index = 0; std::cmp_less(index, zip_get_num_entries(archive.get(), 0));
         ++index) {
        zip_stat_t entry;
        if (zip_stat_index(archive.get(), index, 0, &entry) != 0 || entry.name == nullptr)
            return damaged();
        if (std::cmp_greater(entry.size, left))
            return tooLarge(maxBytes);
        const auto content = unpack(archive.get(), index, left);
        if (!content || content->size() > left)
            return content ? tooLarge(maxBytes) : damaged();
        left -= content->size();
        if (Status visited = visit(entry.name, *content); !visited)
            return visited;
    }
    return success;
}

#else

Status
forEachZipped(const QByteArray& /*zip*/, qint64 /*maxBytes*/,
              const std::function<Status(const std::string&, const QByteArray&)>& /*visit*/) {
    return phrase("Files", "This Quadrille was built without libzip: unpack the zip first.");
}

#endif

} // namespace quadrille
