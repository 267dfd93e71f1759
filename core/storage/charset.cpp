#include "core/storage/charset.h"

#include "core/formats/numbered_line.h"
#include "core/storage/declared_charsets.h"

#include <QScopeGuard>
#include <QString>

#include <cerrno>
#include <iconv.h>

namespace quadrille {
namespace {

/// Programs that write these names mean Windows' supersets, as web browsers assume too.
std::string iconvName(const std::string& name) {
    static const std::map<QString, std::string> meant{
        {"", "UTF-8"},     {"utf8", "UTF-8"}, {"shiftjis", "CP932"}, {"sjis", "CP932"},
        {"gb2312", "GBK"}, {"big5", "CP950"}, {"euckr", "CP949"}};
    const auto found = meant.find(QString::fromStdString(name).toLower().remove('-').remove('_'));
    return found == meant.end() ? name : found->second;
}

/// Nothing for a charset that is not known.
std::optional<iconv_t> openConverter(const std::string& name) {
    iconv_t converter = iconv_open("UTF-8", iconvName(name).c_str());
    return reinterpret_cast<std::intptr_t>(converter) == -1 ? std::nullopt
                                                            : std::optional(converter);
}

/// Adds the bytes to the text, as UTF-8.
Status append(const QByteArray& bytes, const Charset& charset, QByteArray& text) {
    // This saves a copy of a large file.
    if (iconvName(charset.name) == "UTF-8" && bytes.isValidUtf8()) {
        text += bytes;
        return success;
    }
    const auto converter = openConverter(charset.name);
    if (!converter)
        return phrase("Files", "The encoding %1 is not known.").with(excerpt(charset.name));
    const auto closer = qScopeGuard([&] { iconv_close(*converter); });

    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): iconv only reads it.
    char* in = const_cast<char*>(bytes.constData());
    std::array<char, 16'384> block{};
    for (auto left = static_cast<std::size_t>(bytes.size()); left > 0;) {
        char* out = block.data();
        std::size_t room = block.size();
        const bool isMisfit =
            iconv(*converter, &in, &left, &out, &room) == static_cast<std::size_t>(-1) &&
            errno != E2BIG;
        text.append(block.data(), out - block.data());
        if (isMisfit && !charset.replacesMisfits)
            return atLine(1 + static_cast<int>(std::max(text.count('\n'), text.count('\r'))),
                          phrase("Files", "It is not %1 text.")
                              .with(charset.name.empty() ? "UTF-8" : charset.name));
        if (isMisfit) {
            text += "\uFFFD";
            ++in;
            --left;
        }
    }
    // Some charsets hold a letter back, in case an accent follows.
    char* out = block.data();
    std::size_t room = block.size();
    iconv(*converter, nullptr, nullptr, &out, &room);
    text.append(block.data(), out - block.data());
    return success;
}

} // namespace

bool isKnownCharset(const std::string& name) {
    // A slash would start one of iconv's options.
    const auto converter = name.find('/') == std::string::npos ? openConverter(name) : std::nullopt;
    return converter && iconv_close(*converter) == 0;
}

Result<QByteArray> toUtf8(const QByteArray& bytes, const Charset& charset) {
    QByteArray text;
    const Status decoded = append(bytes, charset, text);
    return decoded ? Result<QByteArray>(text) : decoded.error();
}

Result<QByteArray> decodeFile(const QByteArray& content, const Charset& named) {
    if (!named.name.empty())
        return toUtf8(content, named);
    const auto charsets = declaredCharsets(content);
    QByteArray text;
    for (auto part = charsets.begin(), next = part; part != charsets.end(); part = next) {
        while (next != charsets.end() && next->second == part->second)
            ++next;
        const qsizetype end = next == charsets.end() ? content.size() : next->first;
        if (const Status decoded = append(content.mid(part->first, end - part->first),
                                          {part->second, named.replacesMisfits}, text);
            !decoded)
            return decoded.error();
    }
    return text;
}

} // namespace quadrille
