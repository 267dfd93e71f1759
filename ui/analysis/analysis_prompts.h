#pragma once

#include "core/game/review_summary.h"
#include "ui/analysis/analysis_panel.h"
#include "ui/pages/prompts.h"

namespace quadrille::ui {

/// What the analysis page says above the board, about the node at its cursor. The page adds the
/// buttons.
class AnalysisPrompts {
    Q_DECLARE_TR_FUNCTIONS(AnalysisPrompts)

public:
    AnalysisPrompts(const GameScene& scene, NodeId cursor)
        : scene_(scene), common_(scene), cursor_(cursor) {}

    /// About the whole game. `summary` is null until the coach has read it.
    PromptBar::Prompt summary(const ReviewSummary* summary) const;
    PromptBar::Prompt verdict(const Judgement& judged) const;
    /// `isFresh` until the user has moved the cursor or edited anything.
    PromptBar::Prompt position(AnalysisView view, bool isFresh) const;

private:
    const Record& record() const { return scene_.record(); }
    const GameTree& tree() const { return scene_.tree(); }
    PromptBar::Prompt result() const {
        return common_.result({.isPlayedHere = !record().imported});
    }

    const GameScene& scene_;
    Prompts common_;
    NodeId cursor_;
};

} // namespace quadrille::ui
