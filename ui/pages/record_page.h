#pragma once

#include "ui/pages/game_module.h"
#include "ui/pages/page.h"

namespace quadrille::ui {

/// A page with a cursor in a record: its stage is the game's scene.
class RecordPage : public Page {
    Q_OBJECT

public:
    GameScene& scene() const { return *scene_; }
    const Record& record() const { return scene_->record(); }
    const GameTree& tree() const { return scene_->tree(); }
    NodeId shownNode() const { return scene_->shownNode(); }

protected:
    RecordPage(const GameModule& module, Record record);

    bool isStageCramped(QSize withPanel, QSize withoutPanel) const override;
    /// False for someone else's game, whose result is nobody's here.
    virtual bool isPlayedHere() const { return !record().imported; }

    void showNode(NodeId node, bool animated) {
        scene_->showNode(node, animated && !tree().node(node).termination);
    }

    /// A move or a termination as a sentence, for a screen reader.
    QString describeNode(NodeId id) const;
    /// The comment on the node on show, on one line. Empty if there is none.
    QString comment() const;
    void playSoundOf(NodeId id) const;
    /// Who played, with their ratings, and when.
    QString credits() const;
    /// How the game ended. `awaitsSecret` if the peer may still show its secret.
    PromptBar::Prompt resultPrompt(bool awaitsSecret = false,
                                   const std::optional<Text>& forfeitReason = {}) const;
    /// Whether a secret of the game is known only on another computer.
    bool hasSealedMove() const;

private:
    explicit RecordPage(GameScene* scene) : Page(scene), scene_(scene) {}
    QString winnerHeadline(Seat victor) const;
    /// Where the set stands after this game. Empty outside a set.
    QString setStanding() const;

    GameScene* scene_;
};

} // namespace quadrille::ui
