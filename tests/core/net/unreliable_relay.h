#pragma once

#include "core/base/random.h"
#include "core/net/relay/relay_client.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <deque>

namespace quadrille::test {

/// A relay in memory for two clients. It can forget, refuse, limit the rate, stay silent, and pass
/// on old or forged events.
class UnreliableRelay {
public:
    struct Line {
        std::deque<QByteArray> toRelay = {};
        std::deque<QByteArray> toClient = {};
        QJsonArray authors = {};
    };

    enum class Mood : std::uint8_t { Refusing, Limiting, Silent, Dropping, Working };

    /// Takes the oldest message on that line.
    void serve(Line& line) {
        const QJsonArray words = QJsonDocument::fromJson(line.toRelay.front()).array();
        line.toRelay.pop_front();
        if (words[0] == "REQ") {
            line.authors = words.at(2)["authors"].toArray();
            for (const auto& [address, event] : kept_)
                pass(line, event);
        } else if (words[0] == "EVENT" && mood != Mood::Silent) {
            const QJsonObject event = words[1].toObject();
            const char* reason = mood == Mood::Limiting ? "rate-limited: wait" : "blocked: no";
            say(line,
                {"OK", event["id"], mood >= Mood::Dropping, mood >= Mood::Dropping ? "" : reason});
            if (mood == Mood::Working)
                keep(event);
        }
    }

    void forget() { kept_.clear(); }

    /// Sends an event that it once had, perhaps with the content of another.
    void misbehave(Line& line, Random& random) const {
        if (history_.empty())
            return;
        const auto any = [&] {
            return history_.at(random.below(static_cast<int>(history_.size())));
        };
        QJsonObject event = any();
        if (random.chance(0.3))
            event["content"] = any().value("content");
        say(line, {"EVENT", "q", event});
    }

    std::array<Line, 2> lines;
    Mood mood = Mood::Working;

private:
    static void say(Line& line, const QJsonArray& words) {
        line.toClient.push_back(QJsonDocument(words).toJson(QJsonDocument::Compact));
    }

    static void pass(Line& line, const QJsonObject& event) {
        if (line.authors.contains(event["pubkey"]))
            say(line, {"EVENT", "q", event});
    }

    void keep(const QJsonObject& event) {
        QJsonObject& slot = kept_[event["pubkey"].toString() + event["tags"][0][1].toString()];
        if (slot.value("created_at").toInteger() >= event["created_at"].toInteger())
            return;
        history_.push_back(slot = event);
        for (Line& line : lines)
            pass(line, event);
    }

    std::map<QString, QJsonObject> kept_;
    std::vector<QJsonObject> history_;
};

} // namespace quadrille::test
