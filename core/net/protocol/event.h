#pragma once

#include "core/net/protocol/game_setup.h"

#include <variant>

namespace quadrille::net {
namespace event {

/// The guest's first.
struct Greeting {
    QString name;
};

struct Move {
    /// In place of a secret move comes its seal.
    std::string move;
    /// Only if a clock was running.
    std::optional<std::chrono::milliseconds> time = {};
};

/// What the owner of a secret must tell of the last move.
struct Answer {
    std::string answer;
};

/// A secret move, once the game is over.
struct Reveal {
    std::string move;
    QString salt;
};

/// The sender loses. Moves that crossed it are dropped.
struct Resignation {
    int afterPly;
    bool isOnTime = false;
};

/// The receiver loses on time. Moves that crossed it are dropped.
struct Claim {
    int afterPly;
};

struct UndoRequest {
    int afterPly;
};

struct UndoAnswer {
    bool isAgreed;
};

/// Offers the next game, or accepts the peer's offer.
struct Rematch {
    /// Nothing for the same game again.
    std::optional<GameSetup> otherGame = {};
    /// It turns the peer's offer down, and makes this one instead.
    bool isCounterOffer = false;
};

struct Chat {
    QString text;
};

/// Each side words it in its own language.
enum class Reaction : std::uint8_t { Hello, WellPlayed, Oops, Thanks };

/// The sender's last event, which says why it has closed the table.
enum class Leave : std::uint8_t { Left, SentAway, Taken, Fault, Lie };

} // namespace event

using Event = std::variant<event::Greeting, event::Move, event::Answer, event::Reveal,
                           event::Resignation, event::Claim, event::UndoRequest, event::UndoAnswer,
                           event::Rematch, event::Chat, event::Reaction, event::Leave>;

template <class... Types>
bool isOneOf(const Event& event) {
    return (std::holds_alternative<Types>(event) || ...);
}

QJsonObject toJson(const Event& event);
/// Names and chat come out as plain text.
std::optional<Event> eventFromJson(const QJsonObject& json);

/// The fault of a message that is not what it should be.
Text malformed();

} // namespace quadrille::net
