#include "core/pente/records.h"

#include "core/base/strings.h"
#include "core/formats/foreign/notation.h"
#include "core/lines/records/replay.h"
#include "core/lines/records/writers.h"
#include "core/pente/game.h"
#include "core/pente/variants.h"

#include <algorithm>

namespace quadrille::pente {
namespace {

/// The rule for move 3 binds rated games only, so a game that ignores it must say that it is one.
OptionValues optionsFor(const Transcript& game, const Variant& variant) {
    const auto notation = Notation::of(game, variant.rules.board, variant.rules.lettering());
    const auto ignoresTheRule = [&](const Transcript::Move& move) {
        const auto point = move.ply == 3 ? notation.read(game.pointOf(move)) : Text();
        return point && !isOpen(variant.rules, 2, *point);
    };
    const bool isFree = !game.setUp && !game.hasTag(setUpTag) &&
                        variant.rules.opening == Opening::Tournament &&
                        lowerCase(game.tag({"rated"}).text) != "y" &&
                        std::ranges::any_of(game.moves, ignoresTheRule);
    if (isFree && variant.rules == Rules{})
        return {{rulesKey, "casual"}};
    return {{rulesKey, variant.choice.id}, {freeThirdMoveKey, isFree ? "yes" : "no"}};
}

ReadResult replayPente(const Transcript& game, const ForeignVariant& variant) {
    const OptionValues options = optionsFor(game, variantOf({{rulesKey, variant.rules.id}}));
    return replay(game, *GameTree::start(kind(), options));
}

} // namespace

ForeignFormat foreignFormat() {
    ForeignFormat format{
        {}, replayPente, {{"PGN", formatPgn}, {"SGF", formatSgf}, {"PSQ", formatPsq}}, formatPgn};
    for (const Variant& variant : variants()) {
        const Opening opening = variant.rules.opening;
        ForeignVariant added{.rules = variant.choice,
                             .board = variant.rules.board,
                             .names = {variant.siteName},
                             .isDefault = variant.rules == Rules{},
                             .startsOnCentre =
                                 opening != Opening::DPente && opening != Opening::Swap2,
                             .ownTag = variant.choice.id == "d-pente" ? swapTag : ""};
        if (variant.siteNumber > 0)
            added.names.push_back("GM[" + std::to_string(variant.siteNumber) + ']');
        if (added.isDefault)
            added.names.insert(added.names.end(),
                               {"Pro-Pente", "Standard", "Normal", "Tournament"});
        format.variants.push_back(std::move(added));
    }
    return format;
}

} // namespace quadrille::pente
