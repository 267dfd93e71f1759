#pragma once

#include "core/game/record.h"

namespace quadrille {

/// A review in a few plain words. It is about the only human's play if there is one, and else about
/// both sides.
struct ReviewSummary {
    struct Moment {
        NodeId node;
        Text title;
        Text comment;
    };

    /// What went well. Empty without a lone human.
    std::vector<Text> praise;
    /// What decided the game, as a sentence.
    Text conclusion;
    /// Up to three, in the order of play. There is one at least if that player lost after a move.
    std::vector<Moment> moments;
};

/// `review` must be that of the record's game as played.
ReviewSummary summarise(const Record& record, const Review& review);

} // namespace quadrille
