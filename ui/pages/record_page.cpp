#include "ui/pages/record_page.h"

#include "core/game/match.h"
#include "core/game/scorekeeper.h"
#include "ui/sound/sound_player.h"
#include "ui/text/wording.h"

#include <QVBoxLayout>

#include <algorithm>

namespace quadrille::ui {

RecordPage::RecordPage(const GameModule& module, Record record)
    : RecordPage(module.createScene(std::move(record))) {}

bool RecordPage::isStageCramped(QSize withPanel, QSize withoutPanel) const {
    const int board = scene_->boardWidthIn(withPanel);
    return board < 19 * fontMetrics().height() && scene_->boardWidthIn(withoutPanel) > 1.15 * board;
}

QString RecordPage::describeNode(NodeId id) const {
    const Node& node = tree().node(id);
    if (node.termination == Termination::Agreement)
        return tr("Draw agreed.");
    const std::array losses{tr("resignation."), tr("out of time."), tr("forfeit.")};
    return tr("%1: %2").arg(playerName(record(), node.seat),
                            node.termination
                                ? losses.at(static_cast<std::size_t>(*node.termination))
                                : scene_->spokenMove(id));
}

QString RecordPage::comment() const {
    constexpr int maxLength = 300;
    const QString text =
        QString::fromStdString(tree().annotations(shownNode()).comment).simplified();
    return text.size() > maxLength ? text.left(maxLength) + "…" : text;
}

void RecordPage::playSoundOf(NodeId id) const {
    if (!isVisible() || tree().positionBefore(id)->isSecretPhase())
        return;
    if (!tree().node(id).termination)
        SoundPlayer::shared().play(scene_->soundOf(id));
    if (const Outcome outcome = tree().node(id).outcome; outcome != Outcome::Undecided) {
        const bool humanWon = winner(outcome) && record().players[*winner(outcome)].isHuman();
        SoundPlayer::shared().play(humanWon ? winSound() : endSound());
    } else if (const auto news = tree().node(id).termination ? std::nullopt : scene_->newsAt(id)) {
        SoundPlayer::shared().play(newsSound(news->isGood));
    }
}

bool RecordPage::hasSealedMove() const {
    return std::ranges::count(tree().moves(), sealedMove) > 0;
}

QString RecordPage::credits() const {
    const Seat first = tree().position().seatOf(Colour::First);
    QStringList parts{ratedName(record(), first) + " – " + ratedName(record(), opponent(first)),
                      dateOf(record())};
    parts.removeAll({});
    return parts.join(" · ");
}

PromptBar::Prompt RecordPage::resultPrompt(bool awaitsSecret,
                                           const std::optional<Text>& forfeitReason) const {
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
        prompt.detail = scene_->ending();
    }
    if (const auto seat = winner(tree().outcome())) {
        const PlayerInfo& victor = record().players[*seat];
        prompt.headline = winnerHeadline(*seat);
        if (victor.isHuman() && isPlayedHere())
            prompt.tone = PromptBar::Tone::Victory;
        if (victor.isRemote() && !awaitsSecret && hasSealedMove())
            prompt.detail += ' ' + translated(tree().kind().secrets->unchecked);
    }
    if (!isPlayedHere())
        prompt.detail += ' ' + credits();
    else if (standingOf(record()) == Standing::Practice)
        prompt.detail += ' ' + tr("That was practice: the first result stands.");
    else if (standingOf(record()) == Standing::Assisted)
        prompt.detail += ' ' + tr("Assisted game.");
    prompt.detail = (prompt.detail + ' ' + setStanding()).trimmed();
    return prompt;
}

QString RecordPage::winnerHeadline(Seat victor) const {
    return isLoneHuman(record(), victor) && isPlayedHere()
               ? tr("You win!")
               : tr("%1 wins").arg(playerName(record(), victor));
}

QString RecordPage::setStanding() const {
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

} // namespace quadrille::ui
