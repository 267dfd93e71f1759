#pragma once

#include <QByteArray>
#include <QtEndian>

#include <optional>
#include <zlib.h>

namespace quadrille::library {

/// CRC-32. With a `seed`, it goes on from an earlier checksum.
inline quint32 checksumOf(QByteArrayView bytes, quint32 seed = 0) {
    return bytes.isEmpty()
               ? seed
               : static_cast<quint32>(crc32_z(seed, reinterpret_cast<const Bytef*>(bytes.data()),
                                              static_cast<std::size_t>(bytes.size())));
}

inline QByteArray bytesOf(quint32 number) {
    QByteArray bytes(sizeof number, 0);
    qToLittleEndian(number, bytes.data());
    return bytes;
}

inline QByteArray withChecksum(const QByteArray& bytes, quint32 seed) {
    return bytes + bytesOf(checksumOf(bytes, seed));
}

/// Undoes `withChecksum`. Nothing if the bytes have changed, or were written with another seed.
inline std::optional<QByteArray> verified(QByteArray bytes, quint32 seed) {
    const QByteArray stated = bytes.right(sizeof seed);
    bytes.chop(sizeof seed);
    return stated == bytesOf(checksumOf(bytes, seed)) ? std::optional(bytes) : std::nullopt;
}

} // namespace quadrille::library
