#pragma once

#include <QByteArray>

// A QByteArray as C libraries take it.
namespace quadrille::net {

inline const unsigned char* bytesOf(const QByteArray& array) {
    return reinterpret_cast<const unsigned char*>(array.constData());
}

inline unsigned char* bytesOf(QByteArray& array) {
    return reinterpret_cast<unsigned char*>(array.data());
}

} // namespace quadrille::net
