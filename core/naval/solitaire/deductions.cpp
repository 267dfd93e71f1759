#include "core/naval/solitaire/deductions.h"

namespace quadrille::naval::solitaire {
namespace {

using enum Deduction::Rule;
using Found = std::optional<Deduction>;

/// A person can follow this many steps without writing them down.
constexpr int longestSupposition = 4;

void apply(const Deduction& deduction, Sheet& sheet) {
    sheet.ships |= deduction.found.ships;
    sheet.water |= deduction.found.water;
}

class Deducer {
public:
    Deducer(const Clues& clues, const Sheet& sheet)
        : clues_(clues), sheet_(sheet), open_(clues.sea - sheet.marked()) {}

    Found next(int grade) const {
        if (Found found = atAGlance(); found || open_.isEmpty())
            return found;
        const Survey survey(clues_, sheet_);
        Found found = wholeShip(survey);
        if (!found && grade >= 2)
            found = fromTheFleet(survey);
        if (!found && grade >= 3)
            found = fromAllPlaces(survey);
        return !found && grade >= 4 ? bySupposition() : found;
    }

private:
    /// Nothing unless it settles an open cell.
    Found ifNew(Deduction::Rule rule, const Sheet& cells, const Area& grounds,
                int number = 0) const {
        if (!cells.marked().meets(open_))
            return std::nullopt;
        return Deduction{
            rule, {cells.ships & open_, (cells.water & open_) - cells.ships}, grounds, number};
    }

    Found atAGlance() const {
        for (const auto& [given, implied] : clues_.implications)
            if (Found found =
                    ifNew(GivenShape, implied, Area(given.cell), static_cast<int>(given.piece)))
                return found;
        if (const Area corners = sheet_.ships.corners() & open_; !corners.isEmpty())
            return ifNew(Corners, {{}, corners}, corners.corners() & sheet_.ships);
        Found found = fromTotals();
        return found ? found : fromMiddles();
    }

    Found fromTotals() const {
        for (int index = 0; index < std::ssize(clues_.totals); ++index) {
            const auto& [cells, ships] = clues_.totals[index];
            if (!cells.meets(open_))
                continue;
            if ((cells & sheet_.ships).count() == ships)
                return ifNew(LineIsFull, {{}, cells}, cells, index);
            if ((cells - sheet_.water).count() == ships)
                return ifNew(LineHasJustRoom, {cells, {}}, cells, index);
        }
        return std::nullopt;
    }

    Found fromMiddles() const {
        const Area passable = clues_.sea - sheet_.water;
        for (const Cell cell : clues_.middles.cells())
            for (const auto& [way, other] : {std::pair{across, down}, {down, across}})
                if (const Area middle(cell); (middle.flanks(other) & passable).count() < 2)
                    if (Found found = ifNew(MiddleHasOneWay,
                                            {middle.flanks(way), middle.flanks(other)}, middle))
                        return found;
        return std::nullopt;
    }

    Found wholeShip(const Survey& survey) const {
        const int length = survey.longestLeft();
        for (const Place& place : clues_.places)
            if (place.length == length && place.cells.liesIn(sheet_.ships) &&
                !place.surround.meets(sheet_.ships))
                if (Found found = ifNew(ShipIsWhole, {{}, place.surround}, place.cells, length))
                    return found;
        return std::nullopt;
    }

    Found fromTheFleet(const Survey& survey) const {
        for (int length = survey.longestLeft(); length > 0; --length)
            if (const Survey::Outlook& outlook = survey.outlookFor(length);
                outlook.places == survey.left(length))
                if (Found found = ifNew(OnlyPlace, {outlook.anyCovers, outlook.anyTouches},
                                        outlook.anyCovers, length))
                    return found;
        return ifNew(NothingFits, {{}, open_ - survey.reach()}, {});
    }

    Found fromAllPlaces(const Survey& survey) const {
        for (int length = survey.longestLeft(); length > 0; --length) {
            const Survey::Outlook& all = survey.outlookFor(length);
            if (Found found = ifNew(AllPlacesCover, {all.allCover, {}}, all.anyCovers, length))
                return found;
            if (Found found = ifNew(AllPlacesTouch, {{}, all.allTouch}, all.anyCovers, length))
                return found;
        }
        for (const Cell cell : (sheet_.ships - survey.finished()).cells())
            if (const Survey::Outlook all = survey.outlookOver(cell);
                Found found = ifNew(EveryEnding, {all.allCover, all.allTouch}, Area(cell)))
                return found;
        return std::nullopt;
    }

    /// All the suppositions are followed side by side, so the shortest is found first.
    Found bySupposition() const {
        struct Trial {
            Sheet supposed;
            Sheet sheet;
        };
        std::vector<Trial> trials;
        for (const Cell cell : open_.cells())
            for (const Sheet& supposed : {Sheet{Area(cell), {}}, Sheet{{}, Area(cell)}})
                trials.push_back(
                    {supposed, {sheet_.ships | supposed.ships, sheet_.water | supposed.water}});
        for (int step = 0; step <= longestSupposition; ++step) {
            for (const auto& [supposed, sheet] : trials)
                if (const auto conflict = anyConflict(clues_, sheet))
                    return Deduction{.rule = Supposition,
                                     .found = {supposed.water, supposed.ships},
                                     .grounds = (sheet.marked() & open_) - supposed.marked(),
                                     .conflict = conflict};
            std::vector<Trial> longer;
            for (Trial& trial : trials)
                if (const Found found = Deducer(clues_, trial.sheet).atAGlance()) {
                    apply(*found, trial.sheet);
                    longer.push_back(trial);
                }
            trials = std::move(longer);
        }
        return std::nullopt;
    }

    const Clues& clues_;
    const Sheet& sheet_;
    Area open_;
};

} // namespace

std::optional<Deduction> nextDeduction(const Clues& clues, const Sheet& sheet, int grade) {
    return Deducer(clues, sheet).next(grade);
}

Sheet deduceAll(const Clues& clues, Sheet sheet, int grade) {
    while (const auto deduction = nextDeduction(clues, sheet, grade))
        apply(*deduction, sheet);
    return sheet;
}

} // namespace quadrille::naval::solitaire
