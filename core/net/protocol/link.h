#pragma once

#include "core/base/result.h"

#include <QByteArrayList>
#include <QString>

namespace quadrille::net {

/// Bytes as a `quadrille:` link, which survives being sent through a chat or a mail.
struct Link {
    enum class Kind : std::uint8_t { Invitation, Move };

    /// Longer text is not searched for links.
    static constexpr qsizetype maxTextLength = 1'000'000;

    Kind kind;
    QByteArray content;

    QString format() const;
    static bool startsWithScheme(const QString& text) {
        return text.startsWith("quadrille:", Qt::CaseInsensitive);
    }
    /// Whether the text has a link, whole or not.
    static bool isIn(const QString& text) {
        return isIn(Kind::Move, text) || isIn(Kind::Invitation, text);
    }
    static bool isIn(Kind kind, const QString& text);
    /// The content of each link of that kind, which may have other words round it, and be wrapped
    /// or quoted. It fails unless the first is whole.
    static Result<QByteArrayList> findAll(Kind kind, const QString& text);
};

} // namespace quadrille::net
