#include "core/net/chat.h"

namespace quadrille::net {

void Chat::send(const QString& text) {
    if (const QString line = plainText(text, maxChatLength); !line.isEmpty()) {
        add({true, line});
        emit eventMade({{"type", "chat"}, {"text", line}});
    }
}

Status Chat::receive(const Message& event) {
    if (!event["text"].isString())
        return malformed();
    add({false, plainText(event["text"], maxChatLength)});
    return success;
}

void Chat::add(Line line) {
    constexpr std::ptrdiff_t maxLines = 100;
    lines_.push_back(std::move(line));
    if (std::ssize(lines_) > maxLines)
        lines_.erase(lines_.begin(), lines_.end() - maxLines);
    emit changed();
}

} // namespace quadrille::net
