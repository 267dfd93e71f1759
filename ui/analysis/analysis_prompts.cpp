#include "ui/analysis/analysis_prompts.h"

#include "ui/text/wording.h"

namespace quadrille::ui {

PromptBar::Prompt AnalysisPrompts::summary(const ReviewSummary* summary) const {
    PromptBar::Prompt prompt{tree().isOver() ? result().headline : tr("Review"),
                             tr("The coach is reading the game…")};
    if (summary)
        prompt.detail = summary->moments.empty() ? tr("Step through the moves, or click the graph.")
                                                 : tr("Click a moment to see it on the board.");
    if (record().imported)
        prompt.detail = common_.credits();
    return prompt;
}

PromptBar::Prompt AnalysisPrompts::verdict(const Judgement& judged) const {
    const NodeId node = cursor_;
    if (tree().positionBefore(node)->isSecretPhase() || !isIdentifyingMove(tree(), node))
        return {scene_.describeMove(node), translated(judged.comment)};
    const std::array verdicts{tr("%1: best"), tr("%1: good"), tr("%1: inaccuracy"),
                              tr("%1: mistake"), tr("%1: blunder")};
    const bool isTooLate = judged.verdict == Verdict::Good && judged.wasLost;
    const QString headline =
        isTooLate ? tr("%1: too late") : verdicts.at(static_cast<std::size_t>(judged.verdict));
    return {headline.arg(scene_.nameOf(tree().node(node).move)), translated(judged.comment),
            judged.verdict >= Verdict::Mistake ? PromptBar::Tone::Refusal : PromptBar::Tone::Plain};
}

PromptBar::Prompt AnalysisPrompts::position(AnalysisView view, bool isFresh) const {
    constexpr int longestTitle = 60;
    const NodeId id = cursor_;
    const Node& node = tree().node(id);
    if (id == tree().current() && tree().isOver() && view != AnalysisView::Review &&
        !record().imported)
        return {tr("End of the game"),
                tr("Go back to any move, and click the board to try another.")};
    if (id == tree().current() && tree().isOver()) {
        PromptBar::Prompt ending = result();
        ending.tone = PromptBar::Tone::Plain;
        return ending;
    }
    if (node.outcome != Outcome::Undecided)
        return {tr("End of the line"),
                node.termination ? common_.describeNode(id) : scene_.ending()};

    QString detail = view == AnalysisView::Analysis ? QString() : common_.comment();
    if (detail.isEmpty() && (isFresh || id == NodeId::Root) && record().imported)
        detail = common_.credits();
    else if (detail.isEmpty() && id != NodeId::Root && !(isFresh && tree().kind().hasAnalysis))
        detail = common_.describeNode(id);
    else if (detail.isEmpty())
        detail = tree().kind().hasAnalysis ? tr("Click the board to try a move.")
                                           : tr("Step through the moves, or click the graph.");
    if (!tree().kind().hasAnalysis)
        return {tr("Review"), detail};
    detail = common_.withOpeningName(detail);
    if (const std::string title = record().tag(titleTag); record().isAnalysis() && !title.empty())
        detail.prepend(isolated(QString::fromStdString(title).left(longestTitle)) + " · ");
    return {scene_.stage().isEmpty() ? tr("To play: %1").arg(scene_.sideOf(scene_.colourToPlay()))
                                     : scene_.stage(),
            detail};
}

} // namespace quadrille::ui
