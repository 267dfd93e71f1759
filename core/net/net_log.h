#pragma once

#include <QLoggingCategory>

namespace quadrille::net {

inline const QLoggingCategory& netLog() {
    static const QLoggingCategory category("quadrille.net", QtWarningMsg);
    return category;
}

} // namespace quadrille::net
