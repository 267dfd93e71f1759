#pragma once

#include "ui/pages/game_module.h"
#include "ui/pages/page.h"

namespace quadrille::ui {

class MoveList;
class PlayerCard;

/// A page with a cursor in a record: the game's scene, the two players and the moves.
class RecordPage : public Page {
    Q_OBJECT

public:
    GameScene& scene() const { return *scene_; }
    const Record& record() const { return scene_->record(); }
    const GameTree& tree() const { return scene_->tree(); }
    void browseBy(int plies) override;

signals:
    void reviewRequested();

protected:
    RecordPage(const GameModule& module, Record record);

    /// The user asks for a node of the game as played.
    virtual void browseTo(NodeId node) = 0;

    bool isStageCramped(QSize withPanel, QSize withoutPanel) const override;

    NodeId shownNode() const { return cursor_; }
    std::size_t cursorPly() const { return tree().node(cursor_).ply; }
    MoveList& moveList() const { return *moveList_; }
    const std::array<PlayerCard*, 2>& cards() const { return cards_; }
    void showNode(NodeId node, bool animated);

    /// A move or a termination as a sentence, for a screen reader.
    QString describeNode(NodeId id) const;
    /// The comment on the node on show, on one line. Empty if there is none.
    QString comment() const;
    void playSoundOf(NodeId id) const;
    PromptBar::Action reviewAction();
    /// How the game ended. `awaitsSecret` if the peer may still show its secret.
    PromptBar::Prompt resultPrompt(bool awaitsSecret = false,
                                   const std::optional<Text>& forfeitReason = {}) const;
    /// Whether a secret of the game is known only on another computer.
    bool hasSealedMove() const;

private:
    RecordPage(const GameModule& module, GameScene* scene);
    QString winnerHeadline(Seat victor) const;
    /// Where the set stands after this game. Empty outside a set.
    QString setStanding() const;

    GameScene* scene_;
    std::array<PlayerCard*, 2> cards_;
    MoveList* moveList_;
    NodeId cursor_ = NodeId::Root;
};

} // namespace quadrille::ui
