#pragma once

#include "ui/pages/game_scene.h"

#include <QTextEdit>

#include <set>

namespace quadrille::ui {

/// The moves of a tree as running text, with each variation indented under the move that it
/// replaces. In a large tree, a variation shows only its first move until the cursor has been in
/// it.
class VariationView : public QTextEdit {
    Q_OBJECT

public:
    using Verdicts = std::map<NodeId, Verdict>;

    VariationView(const GameScene& scene, QWidget* parent);

    /// To be called when the scene's tree has changed.
    void rebuild(const Verdicts& verdicts);
    void showCursor(NodeId node);
    /// Whether the main line runs on too, or takes a line for each turn.
    void setCompact(bool isCompact);
    /// Where that node is written, in the viewport.
    QPoint positionOf(NodeId node) const;

signals:
    void nodeRequested(quadrille::NodeId node);
    void variationRequested(int direction);
    void menuRequested(QPoint globalPosition);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void write();
    std::optional<NodeId> nodeAt(QPoint position) const;
    /// True if that unfolds a variation.
    bool visit(NodeId node);

    const GameScene& scene_;
    bool isCompact_ = true;
    NodeId cursor_ = NodeId::Root;
    Verdicts verdicts_;
    /// The cursor has been on these nodes, or below them.
    std::set<NodeId> visited_;
    /// Where each node's words start and end.
    std::map<NodeId, std::pair<int, int>> spans_;
};

} // namespace quadrille::ui
