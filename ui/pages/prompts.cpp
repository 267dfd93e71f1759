#include "ui/pages/prompts.h"

#include "core/game/match.h"
#include "core/game/scorekeeper.h"
#include "ui/text/wording.h"

#include <ranges>

namespace quadrille::ui {

QString Prompts::describeNode(NodeId id) const {
    const Node& node = tree().node(id);
    if (node.termination == Termination::Agreement)
        return tr("Draw agreed.");
    const std::array losses{tr("resignation."), tr("out of time."), tr("forfeit.")};
    return tr("%1: %2").arg(playerName(record(), node.seat),
                            node.termination
                                ? losses.at(static_cast<std::size_t>(*node.termination))
                                : scene_.spokenMove(id));
}

QString Prompts::comment() const {
    constexpr int maxLength = 300;
    const QString text =
        QString::fromStdString(tree().annotations(scene_.shownNode()).comment).simplified();
    return text.size() > maxLength ? text.left(maxLength) + "…" : text;
}

QString Prompts::credits() const {
    const Seat first = tree().position().seatOf(Colour::First);
    QStringList parts{ratedName(record(), first) + " – " + ratedName(record(), opponent(first)),
                      dateOf(record())};
    parts.removeAll({});
    return parts.join(" · ");
}

PromptBar::Prompt Prompts::result(const Ending& ending) const {
    const auto& [isPlayedHere, awaitsSecret, forfeitReason] = ending;
    PromptBar::Prompt prompt{tr("A draw"), {}, PromptBar::Tone::Banner};
    if (const auto termination = tree().termination()) {
        const std::array reasons{tr("By resignation."), tr("On time."), tr("By forfeit."),
                                 tr("By agreement.")};
        prompt.detail = reasons.at(static_cast<std::size_t>(*termination));
        if (const QString reason = forfeitReason ? translated(*forfeitReason) : comment();
            termination == Termination::Forfeit && !reason.isEmpty())
            prompt.detail =
                tr("%1 forfeits. %2").arg(playerName(record(), tree().currentNode().seat), reason);
    } else {
        prompt.detail = scene_.ending();
    }
    if (const auto seat = winner(tree().outcome())) {
        const PlayerInfo& victor = record().players[*seat];
        prompt.headline = isLoneHuman(record(), *seat) && isPlayedHere
                              ? tr("You win!")
                              : tr("%1 wins").arg(playerName(record(), *seat));
        if (victor.isHuman() && isPlayedHere)
            prompt.tone = PromptBar::Tone::Victory;
        if (victor.isRemote() && !awaitsSecret && hasSealedMove(tree()))
            prompt.detail += ' ' + translated(tree().kind().secrets->unchecked);
    }
    if (!isPlayedHere)
        prompt.detail += ' ' + credits();
    else if (standingOf(record()) == Standing::Practice)
        prompt.detail += ' ' + tr("That was practice: the first result stands.");
    else if (standingOf(record()) == Standing::Assisted)
        prompt.detail += ' ' + tr("Assisted game.");
    prompt.detail = (prompt.detail + ' ' + setStanding()).trimmed();
    return prompt;
}

QString Prompts::setStanding() const {
    if (record().gameOfSet < 2)
        return record().gameOfSet == 1 ? tr("That was the first game of the set.") : QString();
    const int lead = winsOf(record(), Seat::First) - winsOf(record(), Seat::Second);
    if (lead == 0)
        return tr("The set is drawn.");
    const Seat victor = lead > 0 ? Seat::First : Seat::Second;
    return isLoneHuman(record(), victor)
               ? tr("You take the set.")
               : tr("%1 takes the set.").arg(playerName(record(), victor));
}

QString Prompts::withOpeningName(const QString& detail) const {
    const QString name = scene_.openingName();
    return name.isEmpty() ? detail : name + " · " + detail;
}

PromptBar::Prompt Prompts::turn() const {
    const Seat seat = tree().position().toMove();
    PromptBar::Prompt prompt{.headline = loneHuman(record().players)
                                             ? tr("Your turn")
                                             : tr("%1 to play").arg(playerName(record(), seat)),
                             .news = news()};
    prompt.detail = prompt.news.empty() ? scene_.instruction() : scene_.reminder();
    prompt.detail = withOpeningName(prompt.detail);
    return prompt;
}

PromptBar::Prompt Prompts::lookingBack() const {
    const NodeId shown = scene_.shownNode();
    return {tr("Looking back"),
            (shown == NodeId::Root ? tr("Before the first move.")
                                   : tr("Last move shown: %1").arg(scene_.describeMove(shown))) +
                (comment().isEmpty() ? QString() : " — " + comment())};
}

QString Prompts::nextGame() const {
    if (isSetHalfway(record()))
        return tr("Second game");
    const auto victor = winner(tree().outcome());
    return victor && isLoneHuman(record(), opponent(*victor)) ? tr("Rematch") : tr("Play again");
}

std::vector<News> Prompts::news() const {
    std::vector<News> found;
    const auto human = loneHuman(record().players);
    for (const NodeId id : std::views::reverse(tree().playedLine())) {
        const bool isOwn = tree().node(id).seat == human;
        if (const auto news = scene_.newsAt(id); news && (isOwn || found.empty()))
            found.insert(found.begin(), *news);
        if (isOwn || !human)
            break;
    }
    return found;
}

} // namespace quadrille::ui
