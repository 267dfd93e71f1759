#pragma once

#include "core/net/protocol/event.h"

namespace quadrille::net {

/// Something that one of the players has said.
struct ChatLine {
    bool isOwn;
    std::variant<event::Chat, event::Reaction> content;

    /// Nothing for an event that is no talk.
    static std::optional<ChatLine> of(bool isOwn, const Event& event) {
        if (const auto* chat = std::get_if<event::Chat>(&event))
            return ChatLine{isOwn, *chat};
        if (const auto* reaction = std::get_if<event::Reaction>(&event))
            return ChatLine{isOwn, *reaction};
        return std::nullopt;
    }
    Event toEvent() const {
        return std::visit([](const auto& said) { return Event(said); }, content);
    }
};

} // namespace quadrille::net
