#pragma once

#include <QStringList>

namespace quadrille {

/// Someone else's engine, as the user has described it. Only the settings and the command line make
/// one.
struct EngineProgram {
    QString name;
    QString path;
    QStringList arguments = {};

    friend bool operator==(const EngineProgram&, const EngineProgram&) = default;
};

} // namespace quadrille
