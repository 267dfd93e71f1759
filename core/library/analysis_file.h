#pragma once

#include "core/game/record.h"
#include "core/storage/data_folder.h"

namespace quadrille::library {

/// Where the analysis of one game is kept. The game's own file is never changed.
class AnalysisFile {
public:
    /// Loads what was saved for that game before. The folder must outlive it.
    AnalysisFile(DataFolder& folder, Record game);

    /// The saved analysis, with whatever the game has gained since, or else the game.
    const Record& opened() const { return opened_; }
    void save(Record analysis) const;
    void remove() const;
    /// It differs between two versions of a game, which share a file.
    const std::string& id() const { return id_; }
    /// In the data folder.
    QString fileName() const;

private:
    DataFolder* folder_;
    Record opened_;
    std::string id_;
};

} // namespace quadrille::library
