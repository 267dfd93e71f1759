#pragma once

#include "core/base/point_notation.h"
#include "core/game/options.h"

#include <string>
#include <vector>

// What a game adds to the readers in core/formats/foreign, so that other programs' records open.

namespace quadrille {

struct ReadResult;
struct Record;
struct Transcript;

/// A rule set as other programs know it.
struct ForeignVariant {
    Choice rules;
    Size board;
    /// Besides its id. The first is the one to write. Rule sets that differ only by their boards
    /// share a name, and the size decides. "GM[4]" is the number of an SGF.
    std::vector<std::string> names = {};
    /// Whether moves that name no rules may be taken for it.
    bool isDefault = false;
    bool startsOnCentre = false;
    Lettering lettering = Lettering::WithoutI;
    /// A tag that only the records of this rule set have.
    std::string ownTag = {};
};

struct Export {
    std::string text;
    /// What the format could not hold, each as a sentence.
    std::vector<Text> losses = {};
    /// The same for what few would miss, which only the command line names.
    std::vector<Text> minorLosses = {};
};

/// It takes a game of a variant that has a name, and fails if the format cannot hold it at all.
using ForeignWriter = Result<Export> (*)(const Record& record);

struct FileFormat {
    /// Such as "PGN". It is also the file's extension.
    std::string name;
    ForeignWriter write;
};

struct ForeignFormat {
    std::vector<ForeignVariant> variants;
    ReadResult (*replay)(const Transcript& game, const ForeignVariant& variant) = nullptr;
    /// The one that its players use comes first.
    std::vector<FileFormat> files = {};
    ForeignWriter toClipboard = nullptr;
};

} // namespace quadrille
