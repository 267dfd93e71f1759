#pragma once

#include "core/base/result.h"

#include <QJsonObject>

#include <optional>

// docs/network.md describes the protocol.

namespace quadrille::net {

inline constexpr int protocolVersion = 1;
inline constexpr qsizetype maxMessageBytes = 4096;
inline constexpr int maxNameLength = 30;
inline constexpr int maxChatLength = 300;

/// A JSON object with a "type".
using Message = QJsonObject;

/// The fault of a message that is not what it should be.
Text malformed();

/// One line.
QByteArray encode(const Message& message);

/// Cuts a stream of bytes into messages, however they were split or joined on the way.
class MessageReader {
public:
    void feed(const QByteArray& bytes) { unread_ += bytes; }
    /// Nothing until a whole line has come. After an error, the stream is not to be read further.
    Result<std::optional<Message>> next();

private:
    QByteArray unread_;
};

/// A peer's words, on one line, without control characters, and cut to a length.
QString plainText(const QJsonValue& value, int longest);

} // namespace quadrille::net
