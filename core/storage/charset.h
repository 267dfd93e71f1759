#pragma once

#include "core/base/result.h"

#include <QByteArray>

// Bytes into text. The charset is declared or named, and never guessed.

namespace quadrille {

inline std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

struct Charset {
    /// As iconv or a web page names it, such as "windows-1252". Empty for UTF-8, or for whatever a
    /// file declares.
    std::string name = {};
    /// Whether bytes that do not fit become "�", instead of an error.
    bool replacesMisfits = false;
};

bool isKnownCharset(const std::string& name);

/// The error names the line of the first bytes that do not fit.
Result<QByteArray> toUtf8(const QByteArray& bytes, const Charset& charset);

/// A whole file as UTF-8. Unless a charset is named, it is the one that the file declares, by a
/// byte-order mark, SGF's `CA` or XML's declaration, and else UTF-8.
Result<QByteArray> decodeFile(const QByteArray& content, const Charset& named = {});

} // namespace quadrille
