// What the play page says above the board.

#include "ui/pages/play_page.h"
#include "ui/text/wording.h"

#include <QKeySequence>

#include <ranges>

namespace quadrille::ui {

PromptBar::Prompt PlayPage::turnPrompt(const QString& headline) {
    PromptBar::Prompt prompt{.headline = headline, .news = news()};
    prompt.detail = prompt.news.empty() ? scene().instruction() : scene().reminder();
    if (const auto& hint = coach_.hint())
        prompt = {tr("Hint: %1").arg(scene().nameOf(hint->move)), translated(hint->reason),
                  PromptBar::Tone::Banner};
    else if (coach_.isFindingHint())
        prompt = {tr("The coach is thinking…")};
    else if (explainsOverlay_ && coach_.canHint() && scene().choices().empty())
        prompt.detail = translated(overlayKey_);
    for (std::size_t index = 0; const std::string& move : scene().choices())
        prompt.actions.at(index++) = {scene().nameOf(move), [this, move] {
                                          setFocus();
                                          play(move);
                                      }};
    return prompt;
}

PromptBar::Prompt PlayPage::prompt() {
    PromptBar::Prompt shown = positionPrompt();
    if (offer_ && !scene().isBrowsing() && !coach_.hint()) {
        shown.news.clear();
        shown.detail = translated(offer_->reason);
        shown.actions[2] = {translated(offer_->action), [this] {
                                setFocus();
                                std::exchange(offer_, std::nullopt)->accept();
                            }};
    }
    if (!session_.local().canRestoreGame() || scene().isBrowsing() ||
        shown.tone == PromptBar::Tone::Refusal)
        return shown;
    if (!record().lastHumanNode() && !coach_.hint())
        shown.detail =
            tr("Undo (%1) brings your last game back, until you move.")
                .arg(QKeySequence(QKeySequence::Undo).toString(QKeySequence::NativeText));
    // At the end of an opened game it takes the place of Rematch.
    if (scene().choices().empty() || tree().isOver())
        shown.actions[0] = {tr("Back to my game"), [this] {
                                setFocus();
                                session_.local().restoreGame();
                            }};
    return shown;
}

std::vector<News> PlayPage::news() const {
    std::vector<News> found;
    const auto human = loneHuman(record().players);
    for (const NodeId id : std::views::reverse(tree().playedLine())) {
        const bool isOwn = tree().node(id).seat == human;
        if (const auto news = scene().newsAt(id); news && (isOwn || found.empty()))
            found.insert(found.begin(), *news);
        if (isOwn || !human)
            break;
    }
    return found;
}

PromptBar::Prompt PlayPage::endingPrompt() {
    PromptBar::Prompt ending =
        resultPrompt(session_.isNetworked(), session_.controller().forfeitReason());
    const auto victor = winner(tree().outcome());
    QString next =
        victor && isLoneHuman(record(), opponent(*victor)) ? tr("Rematch") : tr("Play again");
    if (isSetHalfway(record()))
        next = tr("Second game");
    if (!isPlayedHere() || (record().hasRemotePlayer() && !session_.isNetworked()))
        next = tr("New game");
    ending.actions[0] = {next, [this] {
                             setFocus();
                             commands().newGame();
                         }};
    ending.actions[1] = {tr("Review"), [this] { emit reviewRequested(); }};
    return ending;
}

PromptBar::Prompt PlayPage::positionPrompt() {
    if (scene().isBrowsing())
        return {tr("Looking back"),
                (shownNode() == NodeId::Root
                     ? tr("Before the first move.")
                     : tr("Last move shown: %1").arg(scene().describeMove(shownNode()))) +
                    (comment().isEmpty() ? QString() : " — " + comment()),
                PromptBar::Tone::Plain,
                {{{tr("Back to the game"), [this] {
                       setFocus();
                       returnToGame();
                   }}}}};
    if (tree().isOver())
        return endingPrompt();
    if (session_.isNetworked() && networkPrompt_)
        return *networkPrompt_;
    const Seat seat = tree().position().toMove();
    const QString name = playerName(record(), seat);
    if (commands().isHumanToMove())
        return turnPrompt(isLoneHuman(record(), seat) ? tr("Your turn")
                                                      : tr("%1 to play").arg(name));
    if (session_.isNetworked() && record().players[seat].isRemote())
        return {.headline = tr("Waiting…"),
                .detail = (tree().position().isSecretPhase() ? tr("%1 is getting ready.")
                                                             : tr("%1 is to play."))
                              .arg(name),
                .news = news()};
    if (session_.isNetworked())
        return {tr("Waiting…"), tr("The other side has yet to answer.")};
    if (record().hasRemotePlayer())
        return {tr("Table closed"), tr("This network game cannot go on. It is kept as it stands.")};
    if (session_.controller().isThinking())
        return {.headline = tr("%1 is thinking…").arg(name), .news = news()};
    return {tr("Paused"), tr("Press Play to go on, or Step for one move.")};
}

} // namespace quadrille::ui
