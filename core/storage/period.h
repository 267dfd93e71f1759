#pragma once

#include <QDate>

namespace quadrille {

/// A day, a month or a year.
struct Period {
    /// Both are included. They are invalid for a date that is not known.
    QDate first;
    QDate last;

    /// From "2024", "2024-3" or "2024-03-12", or the start of a time such as `Record::started`.
    static Period parse(const QString& text);
};

} // namespace quadrille
