#pragma once

#include "app/cli/command.h"

#include <QStringList>

namespace quadrille::cli {

/// Runs quadrille-cli. The first argument is the program's name.
ExitStatus run(const QStringList& arguments, const Console& console);

} // namespace quadrille::cli
