#pragma once

#include <QJsonObject>

#include <optional>

namespace quadrille::net {

/// A signed event of Nostr's kind 30078. A relay keeps only the newest for each author and label.
class NostrEvent {
public:
    static constexpr int kind = 30'078;

    /// `time` is in seconds since 1970.
    static NostrEvent sign(const QByteArray& secretKey, const QString& label,
                           const QByteArray& content, qint64 time);
    /// Nothing unless it is of that kind, and its id and its signature are right.
    static std::optional<NostrEvent> verify(const QJsonObject& json);
    static QString authorOf(const QByteArray& secretKey);
    /// A date for an event that is to replace the one of the date `previous`.
    static qint64 timeAfter(qint64 previous, qint64 now);

    const QJsonObject& json() const { return json_; }
    QString id() const { return json_["id"].toString(); }
    QString author() const { return json_["pubkey"].toString(); }
    QByteArray content() const;

private:
    explicit NostrEvent(QJsonObject json) : json_(std::move(json)) {}

    QJsonObject json_;
};

} // namespace quadrille::net
