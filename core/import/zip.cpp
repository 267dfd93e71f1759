#include "core/import/zip.h"

#include "core/import/gzip.h"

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
    return phrase("Files", "The zip is damaged.");
}

Text whyNotUnpacked(zip_t* archive) {
    switch (zip_error_code_zip(zip_get_error(archive))) {
    case ZIP_ER_COMPNOTSUPP:
        return phrase("Files",
                      "Quadrille cannot undo its kind of compression: unpack the zip first.");
    case ZIP_ER_NOPASSWD:
    case ZIP_ER_ENCRNOTSUPP:
        return phrase("Files", "It needs a password: unpack the zip first.");
    default:
        return damaged();
    }
}

/// It stops soon after using up `budget`, which also pays for an entry that turns out damaged.
Result<QByteArray> unpack(zip_t* archive, zip_uint64_t index, qint64& budget) {
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(archive, index, 0),
                                                                 zip_fclose);
    if (!file)
        return whyNotUnpacked(archive);
    QByteArray content;
    std::array<char, 16'384> block{};
    zip_int64_t length = 1;
    while (length > 0 && content.size() <= budget)
        if (length = zip_fread(file.get(), block.data(), block.size()); length > 0)
            content.append(block.data(), length);
    budget -= content.size();
    if (length < 0)
        return damaged();
    return content;
}

} // namespace

Status forEachZipped(const QByteArray& zip, qint64 limit,
                     const std::function<bool(const ZipEntry&)>& visit) {
    zip_source_t* source = zip_source_buffer_create(zip.constData(), zip.size(), 0, nullptr);
    const std::unique_ptr<zip_t, void (*)(zip_t*)> archive(
        zip_open_from_source(source, ZIP_RDONLY, nullptr), zip_discard);
    if (!archive) {
        zip_source_free(source);
        return damaged();
    }
    qint64 left = limit;
    const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive.get(), 0));
    for (zip_uint64_t index = 0; index < count; ++index) {
        zip_stat_t entry;
        if (zip_stat_index(archive.get(), index, 0, &entry) != 0 || entry.name == nullptr)
            return damaged();
        if (std::cmp_greater(entry.size, left))
            return unpacksPast(limit);
        Result<QByteArray> content = unpack(archive.get(), index, left);
        if (left < 0)
            return unpacksPast(limit);
        if (!visit({entry.name, std::move(content),
                    static_cast<double>(index + 1) / static_cast<double>(count)}))
            break;
    }
    return success;
}

#else

Status forEachZipped(const QByteArray& /*zip*/, qint64 /*limit*/,
                     const std::function<bool(const ZipEntry&)>& /*visit*/) {
    return phrase("Files", "This Quadrille was built without libzip: unpack the zip first.");
}

#endif

} // namespace quadrille
