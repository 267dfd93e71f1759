#pragma once

#include "core/game/record.h"

#include <deque>

namespace quadrille {

/// A record with a cursor, and the edits of an analysis board. Each edit can be undone.
class RecordEditor {
public:
    explicit RecordEditor(Record record);

    const Record& record() const { return present_.record; }
    const GameTree& tree() const { return record().tree; }
    /// It changes with every edit, undo and redo.
    int revision() const { return revision_; }

    NodeId cursor() const { return present_.cursor; }
    /// Does nothing for a node that has been deleted.
    void goTo(NodeId node);
    /// That many moves along the cursor's line, or as many as there are.
    void step(int plies);
    /// To the next or the previous alternative at the last fork above the cursor.
    void switchVariation(int direction);

    /// Follows the move if the tree has it, and adds it otherwise. At the end of an unfinished game
    /// it lengthens the main line.
    Status play(std::string_view move);
    bool canPromote() const { return !tree().isPlayed(cursor()); }
    /// Makes the cursor's line the main line.
    void promote();
    /// Brings back that game of the same rules as the main line, with all that it holds.
    void restore(const GameTree& game);
    bool canDelete() const { return cursor() != NodeId::Root; }
    /// Removes the cursor's move and all that follows it.
    void deleteFromCursor();
    /// Calls that follow one another, as they do for each key, are undone as one.
    void setComment(const std::string& comment);
    /// Removes the cell's mark if it has that shape, and else gives it one. A label takes the first
    /// free letter.
    void toggleMark(Markup::Shape shape, Cell cell);
    void setTag(const std::string& name, const std::string& value);

    bool canUndo() const { return !past_.empty(); }
    bool canRedo() const { return !future_.empty(); }
    void undo() { moveBetween(past_, future_); }
    void redo() { moveBetween(future_, past_); }

private:
    struct Snapshot {
        Record record;
        NodeId cursor;
    };

    /// Keeps the present for Undo, and gives the tree to change.
    GameTree& beginEdit();
    void moveBetween(std::deque<Snapshot>& from, std::deque<Snapshot>& to);

    Snapshot present_;
    std::deque<Snapshot> past_;
    std::deque<Snapshot> future_;
    int revision_ = 0;
    /// Set while the last thing done was to comment on that node.
    std::optional<NodeId> commented_;
};

} // namespace quadrille
