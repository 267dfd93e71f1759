#pragma once

#include "ui/pages/game_scene.h"
#include "ui/widgets/prompt_bar.h"

#include <QCoreApplication>

namespace quadrille::ui {

/// What there is to say above a scene. It all follows from the scene's record and the node on show,
/// and a page adds the buttons.
class Prompts {
    Q_DECLARE_TR_FUNCTIONS(Prompts)

public:
    struct Ending {
        /// False for someone else's game, whose result is nobody's here.
        bool isPlayedHere = true;
        /// Whether the peer may still show its secret.
        bool awaitsSecret = false;
        std::optional<Text> forfeitReason = {};
    };

    explicit Prompts(const GameScene& scene) : scene_(scene) {}

    /// For the human who is to move.
    PromptBar::Prompt turn() const;
    PromptBar::Prompt lookingBack() const;
    PromptBar::Prompt result(const Ending& ending) const;
    /// The words on the button that follows a result.
    QString nextGame() const;
    /// What the last move did, and against an opponent the human's own move before it.
    std::vector<News> news() const;

    /// A move or a termination as a sentence, for a screen reader.
    QString describeNode(NodeId id) const;
    /// The comment on the node on show, on one line. Empty if there is none.
    QString comment() const;
    /// Who played, with their ratings, and when.
    QString credits() const;
    QString withOpeningName(const QString& detail) const;

private:
    const Record& record() const { return scene_.record(); }
    const GameTree& tree() const { return scene_.tree(); }
    /// Where the set stands after this game. Empty outside a set.
    QString setStanding() const;

    const GameScene& scene_;
};

} // namespace quadrille::ui
