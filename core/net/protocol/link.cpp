#include "core/net/protocol/link.h"

#include "core/net/protocol/channel.h"

#include <QDataStream>
#include <QRegularExpression>

namespace quadrille::net {
namespace {

QRegularExpressionMatch lastLinkIn(const QString& text) {
    static const QRegularExpression start("quadrille:/*(invitation|move)/",
                                          QRegularExpression::CaseInsensitiveOption);
    QRegularExpressionMatch match;
    if (text.size() <= Link::maxTextLength)
        std::ignore = text.lastIndexOf(start, &match);
    return match;
}

} // namespace

// Plain base64, since chats take the signs of the URL alphabet for italics. The length tells where
// the link ends and the next words begin, and a last zero keeps it from ending in a sign.
QString Link::format() const {
    QByteArray bytes;
    QDataStream(&bytes, QIODeviceBase::WriteOnly)
        << static_cast<quint16>(content.size()) << qChecksum(content);
    return QString("quadrille:%1/%2")
        .arg(kind == Kind::Move ? "move" : "invitation",
             (bytes + content + '\0').toBase64(QByteArray::OmitTrailingEquals));
}

bool Link::isIn(const QString& text) {
    return lastLinkIn(text).hasMatch();
}

Result<Link> Link::find(const QString& text) {
    const QRegularExpressionMatch match = lastLinkIn(text);
    if (!match.hasMatch())
        return phrase("Network", "There is no invitation or move in that text. Copy the whole of "
                                 "your friend's message, which starts with \"quadrille:\".");
    // Decoding skips whatever is not base64, such as line breaks and a mail's quotation marks.
    const QByteArray bytes = QByteArray::fromBase64(
        QByteArray::fromPercentEncoding(text.mid(match.capturedEnd()).toUtf8()));
    quint16 size = 0;
    quint16 checksum = 0;
    QDataStream(bytes) >> size >> checksum;
    const QByteArray content = bytes.mid(sizeof size + sizeof checksum, size);
    if (size == 0 || content.size() != size || qChecksum(content) != checksum)
        return phrase("Network", "The link was cut short or changed on its way. Copy the whole of "
                                 "it again.");
    if (content.front() != protocolVersion)
        return phrase("Network", "The link was made by a newer Quadrille. Update yours.");
    return Link{match.captured(1).toLower() == "move" ? Kind::Move : Kind::Invitation, content};
}

} // namespace quadrille::net
