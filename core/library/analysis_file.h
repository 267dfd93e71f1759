#pragma once

#include "core/game/record.h"
#include "core/storage/data_folder.h"

namespace quadrille::library {

/// Where the analysis of one game is kept. The game's own file is never changed. If another
/// window saves the same analysis, the file keeps what each has added.
class AnalysisFile {
public:
    /// Loads what was saved for that game before, even if it has not reached the disk. The folder
    /// must outlive it.
    AnalysisFile(DataFolder& folder, const Record& game);

    /// The saved analysis, with whatever the game has gained since, or else the game.
    const Record& opened() const { return opened_; }
    void save(Record analysis) const;
    void remove() const;
    /// It differs between two versions of a game, which share a file.
    const std::string& id() const { return id_; }
    /// In the data folder.
    QString fileName() const;

private:
    struct Saved;
    struct Save;

    void takeOver(Record saved, const Record& game);

    DataFolder* folder_;
    Record opened_;
    std::string id_;
    std::shared_ptr<Saved> saved_;
};

} // namespace quadrille::library
