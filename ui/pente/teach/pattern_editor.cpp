#include "ui/pente/teach/pattern_editor.h"

#include "ui/text/wording.h"
#include "ui/widgets/widgets.h"

#include <QFontDatabase>
#include <QHeaderView>
#include <QStyledItemDelegate>

namespace quadrille::ui {
namespace {

/// A column has no room for the largest marks, except while they are edited.
class BriefMarks : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QString displayText(const QVariant& value, const QLocale& /*locale*/) const override {
        return std::abs(value.toInt() / 10'000) > 0 ? shortened(value.toInt()) : value.toString();
    }
};

} // namespace

PatternEditor::PatternEditor(QWidget* parent) : QTableWidget(0, 1 + pente::runLength, parent) {
    setObjectName("patterns");
    styleAsCard(*this);
    setItemDelegate(new BriefMarks(this));
    verticalHeader()->show();
    setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    horizontalHeader()->setMinimumSectionSize(0);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    connect(this, &QTableWidget::cellChanged, this, &PatternEditor::edited);
}

QStringList PatternEditor::rows() const {
    QStringList all;
    for (int row = 0; row < rowCount(); ++row) {
        QStringList fields;
        // A field keeps its place, whatever was typed in it.
        for (int column = 0; column < columnCount(); ++column)
            fields << (item(row, column)->text().trimmed().isEmpty()
                           ? "0"
                           : item(row, column)->text().simplified().remove(' '));
        all << fields.join(' ');
    }
    return all;
}

void PatternEditor::fillRow(int row, const QString& text) {
    const QSignalBlocker quiet(this);
    const QStringList fields = text.split(' ');
    for (int column = 0; column < columnCount(); ++column)
        setItem(row, column, new QTableWidgetItem(fields.value(column)));
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(font().pointSizeF());
    item(row, 0)->setFont(fixed);
}

void PatternEditor::setRows(const QStringList& rows) {
    setRowCount(static_cast<int>(rows.size()));
    for (int row = 0; row < rowCount(); ++row)
        fillRow(row, rows[row]);
}

Result<pente::PatternTable> PatternEditor::table() const {
    pente::PatternTable table;
    for (const QString& row : rows())
        if (const Status added = addPattern(table, row.toStdString()); !added)
            return phrase("Teach", "Row %1: %2").with(std::ssize(table) + 1).with(added.error());
    return table;
}

void PatternEditor::addRow() {
    insertRow(rowCount());
    fillRow(rowCount() - 1, "..... 0 0 0 0 0");
    setCurrentCell(rowCount() - 1, 0);
    setFocus();
    emit edited();
    editItem(currentItem());
}

void PatternEditor::removeCurrentRow() {
    removeRow(currentRow());
    emit edited();
}

} // namespace quadrille::ui
