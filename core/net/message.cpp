#include "core/net/message.h"

#include <QJsonDocument>

namespace quadrille::net {

Text malformed() {
    return phrase("Network", "A message was not understood.");
}

QByteArray encode(const Message& message) {
    return QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n';
}

Result<std::optional<Message>> MessageReader::next() {
    const qsizetype end = unread_.indexOf('\n');
    if ((end < 0 ? unread_.size() : end) > maxMessageBytes)
        return phrase("Network", "A message was too long.");
    if (end < 0)
        return std::optional<Message>();
    const Message message = QJsonDocument::fromJson(unread_.first(end)).object();
    unread_.remove(0, end + 1);
    if (!message["type"].isString())
        return malformed();
    return std::optional(message);
}

QString plainText(const QJsonValue& value, int longest) {
    QString text = value.toString().left(longest).simplified();
    // The second kind could turn the words round them back to front.
    text.removeIf([](QChar sign) {
        return sign.category() == QChar::Other_Control ||
               (sign.category() == QChar::Other_Format && sign != u'\u200d');
    });
    return text;
}

} // namespace quadrille::net
