#include "core/import/gzip.h"

#include <QScopeGuard>

#define ZLIB_CONST
#include <array>
#include <zlib.h>

namespace quadrille {

bool isGzip(const QByteArray& content) {
    return content.startsWith("\x1F\x8B\x08");
}

Text unpacksPast(qint64 limit) {
    return phrase("Files", "It unpacks to more than %1 MiB.").with(limit / 1024 / 1024);
}

Result<QByteArray> gunzip(const QByteArray& content, qint64 limit) {
    constexpr int withGzipHeader = 16;
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(content.constData());
    stream.avail_in = static_cast<uInt>(content.size());
    int status = inflateInit2(&stream, MAX_WBITS + withGzipHeader);
    const auto closer = qScopeGuard([&] { inflateEnd(&stream); });

    QByteArray unpacked;
    std::array<char, 65'536> block{};
    while (status == Z_OK && unpacked.size() <= limit) {
        stream.next_out = reinterpret_cast<Bytef*>(block.data());
        stream.avail_out = block.size();
        status = inflate(&stream, Z_NO_FLUSH);
        unpacked.append(block.data(), static_cast<qsizetype>(block.size() - stream.avail_out));
        // Several may have been joined in one file.
        if (status == Z_STREAM_END && stream.avail_in > 0 && *stream.next_in != 0)
            status = inflateReset(&stream);
    }
    if (unpacked.size() > limit)
        return unpacksPast(limit);
    return status == Z_STREAM_END ? Result<QByteArray>(unpacked)
                                  : phrase("Files", "The file is damaged.");
}

} // namespace quadrille
