#include "core/net/protocol/link.h"

#include "core/net/protocol/channel.h"

#include <QDataStream>
#include <QRegularExpression>

namespace quadrille::net {
namespace {

QString nameOfKind(Link::Kind kind) {
    return kind == Link::Kind::Move ? "move" : "invitation";
}

/// What follows the start of each link, up to the next.
QStringList tailsIn(Link::Kind kind, const QString& text) {
    const QRegularExpression start("quadrille:/*" + nameOfKind(kind) + '/',
                                   QRegularExpression::CaseInsensitiveOption);
    return text.size() > Link::maxTextLength ? QStringList() : text.split(start).mid(1);
}

Result<QByteArray> contentOfLink(const QString& tail) {
    // Decoding skips whatever is not base64, such as line breaks and a mail's quotation marks.
    const QByteArray bytes = QByteArray::fromBase64(QByteArray::fromPercentEncoding(tail.toUtf8()));
    quint16 size = 0;
    quint16 checksum = 0;
    QDataStream(bytes) >> size >> checksum;
    const QByteArray content = bytes.mid(sizeof size + sizeof checksum, size);
    if (size == 0 || content.size() != size || qChecksum(content) != checksum)
        return phrase("Network", "The link was cut short or changed on its way. Copy the whole of "
                                 "it again.");
    if (content.front() != protocolVersion)
        return phrase("Network", "The link was made by a newer Quadrille. Update yours.");
    return content;
}

} // namespace

// Plain base64, since chats take the signs of the URL alphabet for italics. The length tells where
// the link ends and the next words begin, and a last zero keeps it from ending in a sign.
QString Link::format() const {
    QByteArray bytes;
    QDataStream(&bytes, QIODeviceBase::WriteOnly)
        << static_cast<quint16>(content.size()) << qChecksum(content);
    return "quadrille:" + nameOfKind(kind) + '/' +
           (bytes + content + '\0').toBase64(QByteArray::OmitTrailingEquals);
}

bool Link::isIn(Kind kind, const QString& text) {
    return !tailsIn(kind, text).isEmpty();
}

Result<QByteArrayList> Link::findAll(Kind kind, const QString& text) {
    QByteArrayList contents;
    for (const QString& tail : tailsIn(kind, text)) {
        if (const auto content = contentOfLink(tail))
            contents << *content;
        else if (contents.isEmpty())
            return content.error();
    }
    if (contents.isEmpty())
        return phrase("Network", "There is no invitation or move in that text. Copy the whole of "
                                 "your friend's message, which starts with \"quadrille:\".");
    return contents;
}

} // namespace quadrille::net
