#include "core/storage/charset.h"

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
        {"", "UTF-8"},        {"utf8", "UTF-8"},     {"iso88591", "CP1252"},
        {"latin1", "CP1252"}, {"shiftjis", "CP932"}, {"sjis", "CP932"},
        {"gb2312", "GBK"},    {"big5", "CP950"},     {"euckr", "CP949"}};
    const auto found = meant.find(QString::fromStdString(name).toLower().remove('-').remove('_'));
    return found == meant.end() ? name : found->second;
}

/// Nothing for a charset that is not known.
std::optional<iconv_t> openConverter(const std::string& name) {
    iconv_t converter = iconv_open("UTF-8", iconvName(name).c_str());
    return reinterpret_cast<std::intptr_t>(converter) == -1 ? std::nullopt
                                                            : std::optional(converter);
}

/// What a regular expression captures at the start of some bytes.
std::string declaredIn(const QByteArray& bytes, const QRegularExpression& declaration) {
    const std::string name =
        declaration.match(QString::fromLatin1(bytes)).captured(1).toStdString();
    return isKnownCharset(name) ? name : std::string();
}

/// Each tree of an SGF has its own `CA`. Gives the charsets by the place from which they hold.
std::map<qsizetype, std::string> charsetsOfTrees(const QByteArray& content) {
    static const QRegularExpression property(R"(^[^A-Za-z]CA\[\s*([\w.:-]+)\s*\])");
    std::map<qsizetype, std::string> charsets{{0, {}}};
    QByteArray last;
    for (qsizetype at = 0, tree = 0; (at = content.indexOf("CA[", at + 1)) > 0;) {
        const QByteArray text = content.mid(at - 1, 40);
        const QByteArray declaration = text.mid(1, text.indexOf(']', 1));
        if (std::exchange(last, declaration) == declaration)
            continue;
        const qsizetype searched = std::exchange(tree, at);
        qsizetype start = at;
        while (start > searched && !sgf::startsWithTree(viewOf(content).substr(start)))
            --start;
        if (const std::string name = declaredIn(text, property);
            !name.empty() && (start == 0 || start > searched))
            charsets[start] = name;
    }
    return charsets;
}

std::map<qsizetype, std::string> declaredCharsets(const QByteArray& content) {
    static const QRegularExpression xml(R"(^\s*<\?xml[^>]*encoding\s*=\s*["']([\w.:-]+))");
    if (const auto marked = QStringConverter::encodingForData(content))
        return {{0, QStringConverter::nameForEncoding(*marked)}};
    if (sgf::startsWithTree(trimmed(viewOf(content))))
        return charsetsOfTrees(content);
    return {{0, declaredIn(content.left(200), xml)}};
}

} // namespace

bool isKnownCharset(const std::string& name) {
    // A slash would start one of iconv's options.
    const auto converter = name.find('/') == std::string::npos ? openConverter(name) : std::nullopt;
    return converter && iconv_close(*converter) == 0;
}

Result<QByteArray> toUtf8(const QByteArray& bytes, const Charset& charset) {
    // This saves a copy of a large file.
    if (iconvName(charset.name) == "UTF-8" && bytes.isValidUtf8())
        return bytes;
    const auto converter = openConverter(charset.name);
    if (!converter)
        return phrase("Files", "The encoding %1 is not known.").with(excerpt(charset.name));
    const auto closer = qScopeGuard([&] { iconv_close(*converter); });

    QByteArray text;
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
    return text;
}

Result<QByteArray> decodeFile(const QByteArray& content, const Charset& named) {
    if (!named.name.empty())
        return toUtf8(content, named);
    const auto charsets = declaredCharsets(content);
    QByteArray text;
    for (auto part = charsets.begin(); part != charsets.end(); ++part) {
        const qsizetype end =
            std::next(part) == charsets.end() ? content.size() : std::next(part)->first;
        const auto decoded = toUtf8(content.mid(part->first, end - part->first),
                                    {part->second, named.replacesMisfits});
        if (!decoded)
            return decoded;
        text += *decoded;
    }
    return text;
}

} // namespace quadrille
