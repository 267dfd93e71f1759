#include "core/storage/declared_charsets.h"

#include "core/formats/foreign/pgn_line.h"
#include "core/formats/foreign/sgf.h"
#include "core/storage/charset.h"

#include <QRegularExpression>
#include <QStringConverter>

namespace quadrille {
namespace {

using Charsets = std::map<qsizetype, std::string>;

/// Whatever says Latin-1 may have Windows' quotes and "œ" in it.
std::string charsetCalled(const QString& name) {
    if (name.toLower().remove('-') == "iso88591" || name.toLower() == "latin1")
        return "windows-1252";
    return isKnownCharset(name.toStdString()) ? name.toStdString() : std::string();
}

/// One that is only quoted, in the middle of a line, does not count.
bool startsATree(std::string_view text, std::size_t at) {
    if (!sgf::startsWithTree(text.substr(at)))
        return false;
    const std::size_t before = text.substr(0, at).find_last_not_of(" \t>");
    return before == std::string_view::npos || QByteArrayView("\r\n)").contains(text[before]);
}

/// The value of a property that only a root has, by the start of each tree that has it.
std::map<qsizetype, QString> rootValues(const QByteArray& content, QByteArrayView opening) {
    static const QRegularExpression property(R"(^[^A-Za-z]..\[\s*([\w.:-]+)\s*\])");
    std::map<qsizetype, QString> values;
    for (qsizetype at = 0, searched = -1; (at = content.indexOf(opening, at + 1)) > 0;
         searched = at) {
        qsizetype tree = at;
        while (tree > searched && !startsATree(viewOf(content), tree))
            --tree;
        if (const auto found = property.match(QString::fromLatin1(content.mid(at - 1, 40)));
            tree > searched && found.hasMatch())
            values[tree] = found.captured(1);
    }
    return values;
}

/// A tree's `CA` holds up to the next game, of whatever format.
Charsets charsetsOfTrees(const QByteArray& content) {
    Charsets charsets{{0, {}}};
    for (const char* start : {"\n[", "\nQuadrille record", "\nPiskvorky"})
        for (qsizetype at = 0; (at = content.indexOf(start, at) + 1) > 0;)
            if (content[at] != '[' || pgn::startsWithTag(viewOf(content).substr(at, 100)))
                charsets[at] = {};
    for (const char* opening : {"GM[", "FF["})
        for (const auto& [tree, value] : rootValues(content, opening))
            charsets[tree] = {};
    std::map<QString, std::string> known;
    for (const auto& [tree, name] : rootValues(content, "CA[")) {
        if (!known.contains(name))
            known[name] = charsetCalled(name);
        charsets[tree] = known[name];
    }
    return charsets;
}

} // namespace

Charsets declaredCharsets(const QByteArray& content) {
    static const QRegularExpression xml(R"(^\s*<\?xml[^>]*encoding\s*=\s*["']([\w.:-]+))");
    if (const auto marked = QStringConverter::encodingForData(content))
        return {{0, QStringConverter::nameForEncoding(*marked)}};
    if (const auto declared = xml.match(QString::fromLatin1(content.left(200)));
        declared.hasMatch())
        return {{0, charsetCalled(declared.captured(1))}};
    return content.contains("CA[") ? charsetsOfTrees(content) : Charsets{{0, {}}};
}

} // namespace quadrille
