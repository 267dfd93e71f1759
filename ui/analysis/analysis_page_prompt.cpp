#include "ui/analysis/analysis_page.h"
#include "ui/analysis/review_panel.h"
#include "ui/text/wording.h"

// What the analysis page says above the board.

namespace quadrille::ui {

void AnalysisPage::showPrompt() {
    const Judgement* judged =
        view() == View::Review ? review_->judgementOf(editor_.cursor()) : nullptr;
    if (showsSummary_ && view() == View::Review)
        promptBar().setPrompt(summaryPrompt());
    else
        promptBar().setPrompt(judged ? verdictPrompt(*judged) : positionPrompt());
}

PromptBar::Prompt AnalysisPage::summaryPrompt() const {
    PromptBar::Prompt prompt{tree().isOver() ? resultPrompt().headline : tr("Review"),
                             tr("The coach is reading the game…")};
    if (const ReviewSummary* summary = review_->summary())
        prompt.detail = summary->moments.empty() ? tr("Step through the moves, or click the graph.")
                                                 : tr("Click a moment to see it on the board.");
    if (record().imported)
        prompt.detail = credits();
    return prompt;
}

PromptBar::Prompt AnalysisPage::verdictPrompt(const Judgement& judged) {
    const NodeId node = editor_.cursor();
    if (tree().positionBefore(node)->isSecretPhase() || !isIdentifyingMove(tree(), node))
        return {scene().describeMove(node), translated(judged.comment)};
    const std::array verdicts{tr("%1: best"), tr("%1: good"), tr("%1: inaccuracy"),
                              tr("%1: mistake"), tr("%1: blunder")};
    const bool isTooLate = judged.verdict == Verdict::Good && judged.wasLost;
    const QString headline =
        isTooLate ? tr("%1: too late") : verdicts.at(static_cast<std::size_t>(judged.verdict));
    PromptBar::Prompt prompt{
        headline.arg(scene().nameOf(tree().node(node).move)), translated(judged.comment),
        judged.verdict >= Verdict::Mistake ? PromptBar::Tone::Refusal : PromptBar::Tone::Plain};
    if (!judged.line.empty())
        prompt.actions[0] = {showsCoachsLine_ ? tr("As played") : tr("Show me"), [this] {
                                 showsCoachsLine_ = !showsCoachsLine_;
                                 showEditor(false, false);
                             }};
    return prompt;
}

PromptBar::Prompt AnalysisPage::positionPrompt() {
    const NodeId id = editor_.cursor();
    const Node& node = tree().node(id);
    if (id == tree().current() && tree().isOver() && view() != View::Review && !record().imported)
        return {tr("End of the game"),
                tr("Go back to any move, and click the board to try another.")};
    if (id == tree().current() && tree().isOver()) {
        PromptBar::Prompt result = resultPrompt();
        result.tone = PromptBar::Tone::Plain;
        return result;
    }
    if (node.outcome != Outcome::Undecided)
        return {tr("End of the line"), node.termination ? describeNode(id) : scene().ending()};

    QString detail = view() == View::Analysis ? QString() : comment();
    if (detail.isEmpty() && (showsSummary_ || id == NodeId::Root) && record().imported)
        detail = credits();
    else if (detail.isEmpty() && id != NodeId::Root &&
             !(showsSummary_ && tree().kind().hasAnalysis))
        detail = describeNode(id);
    else if (detail.isEmpty())
        detail = tree().kind().hasAnalysis ? tr("Click the board to try a move.")
                                           : tr("Step through the moves, or click the graph.");
    PromptBar::Prompt prompt{
        tree().kind().hasAnalysis
            ? tr("To play: %1").arg(scene().roleOf(tree().positionAt(id)->toMove()))
            : tr("Review"),
        detail};
    for (std::size_t index = 0; const std::string& move : scene().choices())
        prompt.actions.at(index++) = {scene().nameOf(move), [this, move] { tryMove(move); }};
    return prompt;
}

} // namespace quadrille::ui
