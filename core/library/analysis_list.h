#pragma once

#include "core/game/record.h"

#include <QDateTime>

namespace quadrille::library {

struct ListedAnalysis {
    QString path;
    QDateTime changed;
    /// The record without its moves. Nothing if that cannot be read.
    std::optional<Record> header;
};

/// The saved analyses of those kinds of game, the latest first. It reads only the top of each file.
std::vector<ListedAnalysis> listAnalyses(const QString& dataFolder, const GameList& kinds);

} // namespace quadrille::library
