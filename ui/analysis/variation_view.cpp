#include "ui/analysis/variation_view.h"

#include "ui/text/wording.h"
#include "ui/theme/style_variant.h"
#include "ui/theme/theme.h"

#include <QKeyEvent>
#include <QScrollBar>

#include <ranges>

namespace quadrille::ui {
namespace {

constexpr QChar noBreakSpace(0xa0);
constexpr int deepestIndent = 5;

/// More moves than this are hard to read through, and slow to lay out after each edit.
constexpr std::size_t readableMoves = 500;

bool isLarge(const GameTree& tree) {
    return tree.size() > readableMoves;
}

class TreeWriter {
public:
    TreeWriter(const GameScene& scene, const VariationView::Verdicts& verdicts,
               const std::set<NodeId>& visited, QTextDocument* document, bool isCompact)
        : scene_(scene), tree_(scene.tree()), verdicts_(verdicts), visited_(visited),
          out_(document), isCompact_(isCompact) {}

    // It keeps its own stack, since variations can nest deeper than the call stack allows.
    std::map<NodeId, std::pair<int, int>> write() {
        out_.beginEditBlock();
        std::vector<Step> pending{{NodeId::Root, 0, false, true}};
        while (!pending.empty()) {
            const Step step = pending.back();
            pending.pop_back();
            if (!step.continues)
                writeMove(step);
            else
                addChildren(step, pending);
        }
        out_.endEditBlock();
        return std::move(spans_);
    }

private:
    struct Step {
        NodeId node;
        int depth;
        bool startsVariation;
        /// Set to go on from the node, which has been written.
        bool continues;
    };

    bool isFolded(NodeId variation) const {
        return isLarge(tree_) && !visited_.contains(variation) && tree_.firstChild(variation);
    }

    void addChildren(const Step& step, std::vector<Step>& pending) const {
        const std::vector<NodeId> children = tree_.children(step.node);
        if (children.empty())
            return;
        pending.push_back({children.front(), step.depth, false, true});
        for (const NodeId other : std::views::reverse(std::span(children).subspan(1))) {
            if (!isFolded(other))
                pending.push_back({other, step.depth + 1, false, true});
            pending.push_back({other, step.depth + 1, true, false});
        }
        pending.push_back({children.front(), step.depth, false, false});
    }

    /// A number goes with each turn of the first seat. The count starts after the secret phase.
    bool startsATurn(NodeId id) const {
        const Node& node = tree_.node(id);
        return !(tree_.kind().secrets && tree_.positionBefore(id)->isSecretPhase()) &&
               (node.seat == Seat::First || node.parent == NodeId::Root ||
                tree_.node(node.parent).seat == Seat::Second);
    }

    void startLine(int depth) {
        const int letter = scene_.fontMetrics().horizontalAdvance('x');
        QTextBlockFormat block;
        block.setLeftMargin(2 * letter * std::min(depth, deepestIndent));
        block.setLineHeight(125, QTextBlockFormat::ProportionalHeight);
        block.setTabPositions(
            {{5.0 * letter, QTextOption::LeftTab}, {18.0 * letter, QTextOption::LeftTab}});
        if (std::exchange(depth_, depth) < 0)
            out_.setBlockFormat(block);
        else
            out_.insertBlock(block);
    }

    void writeMove(const Step& step) {
        const Node& node = tree_.node(step.node);
        const bool isNewTurn = startsATurn(step.node);
        const bool isNumbered = isByStone_ ? isIdentifyingMove(tree_, step.node) : isNewTurn;
        const int number = numbers_[node.parent] + (isNumbered ? 1 : 0);
        numbers_[step.node] = number;
        const bool isInColumns = !isCompact_ && step.depth == 0 && !isByStone_;
        const bool startsLine = step.startsVariation || step.depth != depth_ ||
                                (isInColumns && (isNewTurn || number == 0));
        if (startsLine)
            startLine(step.depth);
        QTextCharFormat format;
        format.setForeground(theme().mutedInk);
        if (step.startsVariation)
            out_.insertText(QString("↳") + noBreakSpace, format);
        if (isNumbered || (number > 0 && startsLine && !isByStone_))
            out_.insertText(QString::number(number) +
                                (node.seat == Seat::First || isByStone_ ? "." : "…") +
                                (isInColumns ? QChar('\t') : noBreakSpace),
                            format);
        if (isInColumns && startsLine && number > 0 && node.seat == Seat::Second)
            out_.insertText("\t", format);
        writeLink(step);
        out_.insertText(isInColumns && node.seat == Seat::First ? "\t" : "  ", QTextCharFormat());
    }

    void writeLink(const Step& step) {
        QTextCharFormat format;
        const auto judged = verdicts_.find(step.node);
        const Verdict verdict = judged == verdicts_.end() ? Verdict::Best : judged->second;
        format.setForeground(verdict >= Verdict::Mistake ? theme().warning : theme().ink);
        format.setFontWeight(tree_.isPlayed(step.node) ? QFont::DemiBold : QFont::Normal);
        format.setAnchor(true);
        format.setAnchorHref(QString::number(static_cast<uint>(step.node)));
        const int start = out_.position();
        out_.insertText(QString(scene_.judgedEntryOf(step.node, verdict) +
                                (tree_.annotations(step.node).comment.empty() ? "" : "*") +
                                (step.startsVariation && isFolded(step.node) ? " …" : ""))
                            .replace(' ', noBreakSpace),
                        format);
        spans_[step.node] = {start, out_.position()};
    }

    const GameScene& scene_;
    const GameTree& tree_;
    const VariationView::Verdicts& verdicts_;
    const std::set<NodeId>& visited_;
    QTextCursor out_;
    std::map<NodeId, int> numbers_;
    bool isCompact_;
    bool isByStone_ = scene_.numbersByStone();
    /// Of the last move written.
    int depth_ = -1;
    std::map<NodeId, std::pair<int, int>> spans_;
};

} // namespace

VariationView::VariationView(const GameScene& scene, QWidget* parent)
    : QTextEdit(parent), scene_(scene) {
    setObjectName("variations");
    setStyleVariant(*this, StyleVariant::Card);
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::NoTextInteraction);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setMinimumHeight(2 * fontMetrics().height() + 8);
}

void VariationView::rebuild(const Verdicts& verdicts) {
    verdicts_ = verdicts;
    write();
    showCursor(cursor_);
}

void VariationView::write() {
    const int scrolled = verticalScrollBar()->value();
    setAccessibleName(tr("Moves and variations"));
    setPlaceholderText(tr("No moves yet"));
    clear();
    spans_ = TreeWriter(scene_, verdicts_, visited_, document(), isCompact_).write();
    verticalScrollBar()->setValue(scrolled);
}

void VariationView::setCompact(bool isCompact) {
    if (std::exchange(isCompact_, isCompact) != isCompact)
        rebuild(Verdicts(verdicts_));
}

bool VariationView::visit(NodeId node) {
    const GameTree& tree = scene_.tree();
    bool unfolds = false;
    for (node = tree.contains(node) ? node : NodeId::Root; node != NodeId::Root;
         node = tree.node(node).parent)
        if (visited_.insert(node).second && tree.firstChild(tree.node(node).parent) != node)
            unfolds = isLarge(tree);
    return unfolds;
}

void VariationView::showCursor(NodeId node) {
    cursor_ = node;
    if (visit(node)) {
        // The variations that were visited earlier fold again.
        if (spans_.size() > readableMoves) {
            visited_.clear();
            visit(node);
        }
        write();
    }
    const auto span = spans_.find(node);
    ExtraSelection current{QTextCursor(document()), {}};
    if (span != spans_.end())
        current.cursor.setPosition(span->second.first);
    setTextCursor(current.cursor);
    if (span != spans_.end())
        current.cursor.setPosition(span->second.second, QTextCursor::KeepAnchor);
    current.format.setBackground(theme().accent);
    current.format.setForeground(theme().onAccent);
    setExtraSelections({current});
}

QPoint VariationView::positionOf(NodeId node) const {
    QTextCursor cursor(document());
    cursor.setPosition(spans_.at(node).first + 1);
    return cursorRect(cursor).center();
}

std::optional<NodeId> VariationView::nodeAt(QPoint position) const {
    const QString anchor = anchorAt(position);
    return anchor.isEmpty() ? std::nullopt : std::optional(static_cast<NodeId>(anchor.toUInt()));
}

void VariationView::mousePressEvent(QMouseEvent* event) {
    if (const auto node = nodeAt(event->position().toPoint()))
        emit nodeRequested(*node);
}

void VariationView::mouseMoveEvent(QMouseEvent* event) {
    viewport()->setCursor(nodeAt(event->position().toPoint()) ? Qt::PointingHandCursor
                                                              : Qt::ArrowCursor);
}

void VariationView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        emit variationRequested(key == Qt::Key_Up ? -1 : 1);
    else
        event->ignore();
}

void VariationView::contextMenuEvent(QContextMenuEvent* event) {
    emit menuRequested(event->globalPos());
}

void VariationView::changeEvent(QEvent* event) {
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !spans_.empty())
        rebuild(Verdicts(verdicts_));
}

} // namespace quadrille::ui
