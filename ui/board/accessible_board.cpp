#include "ui/board/accessible_board.h"

#include "ui/board/board_widget.h"

#include <QAccessibleWidget>

#include <map>

namespace quadrille::ui {
namespace {

using Interfaces = QList<QAccessibleInterface*>;

class AccessibleCell final : public QAccessibleInterface,
                             public QAccessibleTableCellInterface,
                             public QAccessibleActionInterface {
public:
    AccessibleCell(BoardWidget& board, Cell cell) : board_(board), cell_(cell) {}

    void reportIfChanged() {
        if (const QString name = text(QAccessible::Name); std::exchange(reported_, name) != name) {
            QAccessibleEvent event(this, QAccessible::NameChanged);
            QAccessible::updateAccessibility(&event);
        }
    }

    bool isValid() const override { return board_.boardSize().contains(cell_); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return board_.window()->windowHandle(); }
    QAccessibleInterface* parent() const override { return table(); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Cell; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text kind) const override {
        if (kind != QAccessible::Name || !isValid())
            return {};
        return board_.describe(cell_);
    }

    QRect rect() const override {
        const QRect square = board_.rectOf(cell_).toRect();
        return {board_.mapToGlobal(square.topLeft()), square.size()};
    }

    QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = true;
        state.focused = board_.hasFocus() && board_.cursorCell() == cell_;
        state.invisible = !board_.isVisible();
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        if (type == QAccessible::TableCellInterface)
            return static_cast<QAccessibleTableCellInterface*>(this);
        if (type == QAccessible::ActionInterface)
            return static_cast<QAccessibleActionInterface*>(this);
        return nullptr;
    }

    QAccessibleInterface* table() const override {
        return QAccessible::queryAccessibleInterface(&board_);
    }
    int rowIndex() const override { return cell_.row; }
    int columnIndex() const override { return cell_.column; }
    int rowExtent() const override { return 1; }
    int columnExtent() const override { return 1; }
    Interfaces rowHeaderCells() const override { return {}; }
    Interfaces columnHeaderCells() const override { return {}; }
    bool isSelected() const override { return false; }

    QStringList actionNames() const override { return {pressAction(), setFocusAction()}; }
    QStringList keyBindingsForAction(const QString& /*name*/) const override { return {}; }
    void doAction(const QString& name) override {
        board_.focusOn(cell_);
        // Later, because a move can replace the cells, this one among them.
        if (name == pressAction())
            QMetaObject::invokeMethod(
                &board_,
                [&board = board_, cell = cell_] {
                    if (board.boardSize().contains(cell))
                        emit board.activated(cell);
                },
                Qt::QueuedConnection);
    }

private:
    BoardWidget& board_;
    Cell cell_;
    QString reported_ = text(QAccessible::Name);
};

class AccessibleBoard final : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    explicit AccessibleBoard(BoardWidget& board)
        : QAccessibleWidget(&board, QAccessible::Table), board_(board) {}
    ~AccessibleBoard() override { dropCells(); }

    void reportChanges() {
        if (std::exchange(size_, board_.boardSize()) != board_.boardSize()) {
            dropCells();
            QAccessibleTableModelChangeEvent reset(&board_,
                                                   QAccessibleTableModelChangeEvent::ModelReset);
            QAccessible::updateAccessibility(&reset);
        }
        for (const auto& [cell, id] : cells_)
            if (auto* known = dynamic_cast<AccessibleCell*>(QAccessible::accessibleInterface(id)))
                known->reportIfChanged();
    }

    int childCount() const override { return board_.boardSize().area(); }
    QAccessibleInterface* child(int index) const override {
        return cellAt(index / columnCount(), index % columnCount());
    }
    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* cell = dynamic_cast<const AccessibleCell*>(child);
        return cell ? cell->rowIndex() * columnCount() + cell->columnIndex() : -1;
    }
    QAccessibleInterface* childAt(int x, int y) const override {
        const Cell cell = board_.cellAt(board_.mapFromGlobal(QPointF(x, y)));
        return cellAt(cell.row, cell.column);
    }
    QAccessibleInterface* focusChild() const override {
        const Cell cursor = board_.cursorCell();
        return board_.hasFocus() ? cellAt(cursor.row, cursor.column) : nullptr;
    }
    void* interface_cast(QAccessible::InterfaceType type) override {
        if (type == QAccessible::TableInterface)
            return static_cast<QAccessibleTableInterface*>(this);
        return QAccessibleWidget::interface_cast(type);
    }

    QAccessibleInterface* cellAt(int row, int column) const override {
        const Cell cell{row, column};
        if (!board_.boardSize().contains(cell))
            return nullptr;
        if (!cells_.contains(cell))
            cells_[cell] =
                QAccessible::registerAccessibleInterface(new AccessibleCell(board_, cell));
        return QAccessible::accessibleInterface(cells_[cell]);
    }
    int rowCount() const override { return board_.boardSize().rows; }
    int columnCount() const override { return board_.boardSize().columns; }
    QString rowDescription(int row) const override {
        return row >= 0 && row < rowCount() ? board_.rowLabel(row) : QString();
    }
    QString columnDescription(int column) const override {
        return column >= 0 && column < columnCount() ? board_.columnLabel(column) : QString();
    }
    QAccessibleInterface* caption() const override { return nullptr; }
    QAccessibleInterface* summary() const override { return nullptr; }
    void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override {}

    // Nothing on a board can be selected.
    int selectedCellCount() const override { return 0; }
    int selectedRowCount() const override { return 0; }
    int selectedColumnCount() const override { return 0; }
    Interfaces selectedCells() const override { return {}; }
    QList<int> selectedRows() const override { return {}; }
    QList<int> selectedColumns() const override { return {}; }
    bool isRowSelected(int /*row*/) const override { return false; }
    bool isColumnSelected(int /*column*/) const override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }

private:
    void dropCells() {
        for (const auto& [cell, id] : std::exchange(cells_, {}))
            QAccessible::deleteAccessibleInterface(id);
    }

    BoardWidget& board_;
    Size size_ = board_.boardSize();
    /// Only those that have been asked for. Qt owns them.
    mutable std::map<Cell, QAccessible::Id> cells_;
};

QAccessibleInterface* describeBoard(const QString& /*className*/, QObject* object) {
    auto* board = qobject_cast<BoardWidget*>(object);
    return board ? new AccessibleBoard(*board) : nullptr;
}

AccessibleBoard* listenedTo(BoardWidget& board) {
    return QAccessible::isActive()
               ? dynamic_cast<AccessibleBoard*>(QAccessible::queryAccessibleInterface(&board))
               : nullptr;
}

} // namespace

void makeBoardsAccessible() {
    QAccessible::installFactory(describeBoard);
}

void reportCells(BoardWidget& board) {
    if (AccessibleBoard* table = listenedTo(board))
        table->reportChanges();
}

void reportCursor(BoardWidget& board) {
    if (const AccessibleBoard* table = listenedTo(board); table && board.hasFocus()) {
        QAccessibleEvent event(table->focusChild(), QAccessible::Focus);
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace quadrille::ui
