#include "core/storage/charset.h"

#include "core/formats/foreign/pgn_line.h"
#include "core/formats/foreign/sgf.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <QStringConverter>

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

/// Empty for one that is not known. Whatever says Latin-1 has Windows' quotes and "œ" in it.
std::string declaredCharset(const QString& name) {
    if (name.toLower().remove('-') == "iso88591" || name.toLower() == "latin1")
        return "windows-1252";
    return isKnownCharset(name.toStdString()) ? name.toStdString() : std::string();
}

/// By the place from which each holds.
using Charsets = std::map<qsizetype, std::string>;

/// A tree's `CA` holds for that tree alone, and a file may have other games round it.
Charsets charsetsOfTrees(const QByteArray& content) {
    static const QRegularExpression rootProperty(R"(^..\[\s*([\w.:-]+)\s*\])");
    const std::string_view text = viewOf(content);
    const auto startsAGame = [&](qsizetype at) {
        if (!sgf::startsWithTree(text.substr(at)))
            return false;
        const std::size_t before = text.substr(0, at).find_last_not_of(" \t>");
        return before == std::string_view::npos || QByteArrayView("\r\n)").contains(text[before]);
    };
    Charsets charsets{{0, {}}};
    for (const char* start : {"\n[", "\nQuadrille record", "\nPiskvorky"})
        for (qsizetype at = 0; (at = content.indexOf(start, at) + 1) > 0;)
            if (text[at] != '[' || pgn::startsWithTag(text.substr(at, 100)))
                charsets[at] = {};
    std::map<QString, std::string> names;
    for (const QByteArrayView property : {"GM[", "FF[", "CA["})
        for (qsizetype at = 0, searched = -1; (at = content.indexOf(property, at + 1)) > 0;
             searched = at) {
            const QString value =
                rootProperty.match(QString::fromLatin1(content.mid(at, 40))).captured(1);
            qsizetype tree = at;
            while (tree > searched && !startsAGame(tree))
                --tree;
            if (tree == searched || value.isEmpty() || isLetter(text[at - 1]))
                continue;
            if (property == "CA[" && !names.contains(value))
                names[value] = declaredCharset(value);
            charsets[tree] = property == "CA[" ? names[value] : std::string();
        }
    return charsets;
}

Charsets declaredCharsets(const QByteArray& content) {
    static const QRegularExpression xml(R"(^\s*<\?xml[^>]*encoding\s*=\s*["']([\w.:-]+))");
    if (const auto marked = QStringConverter::encodingForData(content))
        return {{0, QStringConverter::nameForEncoding(*marked)}};
    if (const auto declared = xml.match(QString::fromLatin1(content.left(200)));
        declared.hasMatch())
        return {{0, declaredCharset(declared.captured(1))}};
    return content.contains("CA[") ? charsetsOfTrees(content) : Charsets{{0, {}}};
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
            iconv(*converter, &in, &left, &out, &room) == std::size_t(-1) && errno != E2BIG;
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
