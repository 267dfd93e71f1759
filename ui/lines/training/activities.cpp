#include "ui/lines/training/activities.h"

#include "core/lines/records/stones.h"
#include "core/training/mistake_deck.h"
#include "ui/lines/training/exercise_page.h"
#include "ui/text/wording.h"

namespace quadrille::ui {
namespace {

/// Under the first rules that are played with stones.
GameTree emptyBoardOf(const GameKind& kind) {
    const auto variant =
        std::ranges::find(kind.foreignFormat.variants, true, &ForeignVariant::isDefault);
    return *GameTree::start(kind, {{rulesKey, variant->rules.id}});
}

} // namespace

Page* createPuzzlePage(const GameKind& kind, std::span<const lines::Puzzle> puzzles,
                       ProgressStore& store, const std::string& player) {
    return new ExercisePage(emptyBoardOf(kind), puzzleCourse(kind, puzzles, store, player));
}

Page* createMistakesPage(ProgressStore& store, const GameTree& game, const std::string& player) {
    return new ExercisePage(emptyBoardOf(game.kind()), mistakeCourse(game.kind(), store, player));
}

std::function<Page*()> keepMistakes(const Record& record, const Review& review,
                                    ProgressStore& store) {
    if (record.imported || lines::boardOf(record.tree).rules.rowToWin != lines::lineToWin)
        return {};
    const GameKind& kind = record.tree.kind();
    const std::string& player = record.players[homeSeat(record)].name;
    std::vector<std::string> ids;
    for (const Seat seat : bothSeats)
        if (const PlayerInfo& who = record.players[seat]; who.isHuman())
            if (const auto added = MistakeDeck(store, kind, who.name)
                                       .add(record.tree, review, seat, QDate::currentDate());
                who.name == player)
                ids.insert(ids.end(), added.begin(), added.end());
    if (ids.empty())
        return {};
    return [&kind, &store, player, ids] {
        return new ExercisePage(emptyBoardOf(kind), mistakeCourse(kind, store, player, ids));
    };
}

} // namespace quadrille::ui
