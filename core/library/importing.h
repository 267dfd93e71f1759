#pragma once

#include "core/import/record_import.h"
#include "core/library/library.h"

namespace quadrille::library {

/// A file to import, or the content of one.
struct ImportSource {
    Text name;
    QString path = {};
    QByteArray content = {};
    /// Moves that name no game are read under this tree's rules, if they fit its board.
    std::optional<GameTree> preferred = {};
    Charset charset = {};
};

/// Something about one source.
struct Remark {
    Text source;
    Text text;
};

struct ImportReport {
    int added = 0;
    /// Those that the library held already.
    int known = 0;
    int unreadable = 0;
    /// What is wrong with the first few of those.
    std::vector<Remark> faults = {};
    /// What was left out of the first few games that are not whole.
    std::vector<Remark> warnings = {};
    /// Why nothing was taken from a source.
    std::vector<Remark> refusals = {};
    /// The files that wait for the user to name their charset, each with the name of its source.
    std::vector<std::pair<Text, Misfit>> misfits = {};
    /// Of the added and the known, in rising order.
    std::vector<GameId> ids = {};
    /// The id of the kind of game that came first.
    std::string firstGame = {};

    void add(const ImportReport& other);
};

struct ImportControl {
    /// Ends the reading. The sources that were read to their end are still added.
    std::stop_token cancel = {};
    /// Ends all the work, and the report is then lost.
    std::stop_token stop = {};
    /// Hears what share of the work is done.
    std::function<void(double)> report = [](double /*done*/) {};
};

/// Each source is added whole or not at all, even after a crash. A game that cannot be read is left
/// out and reported.
Result<ImportReport> importGames(Library& library, const std::vector<ImportSource>& sources,
                                 const ImportControl& control = {});

} // namespace quadrille::library
