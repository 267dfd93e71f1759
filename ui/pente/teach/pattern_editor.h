#pragma once

#include "core/pente/pattern_table.h"

#include <QTableWidget>

namespace quadrille::ui {

/// The rows of a pattern table, as they were typed.
class PatternEditor : public QTableWidget {
    Q_OBJECT

public:
    explicit PatternEditor(QWidget* parent);

    QStringList rows() const;
    void setRows(const QStringList& rows);
    /// An error names the row.
    Result<pente::PatternTable> table() const;

    void addRow();
    void removeCurrentRow();

signals:
    void edited();

private:
    void fillRow(int row, const QString& text);
};

} // namespace quadrille::ui
