#pragma once

#include <QIcon>
#include <QListWidget>

class QComboBox;

namespace quadrille::ui {

/// A place on a ladder of levels.
struct Strength {
    /// From 1, or 0 for none.
    int rank = 0;
    int ranks = 0;

    /// Such as "level 3 of 12".
    QString spoken() const;
};

/// Rising bars, filled up to the rank.
void paintStrength(QPainter& painter, const QRectF& area, Strength strength);

/// One thing to choose, with all that helps to choose it.
struct ChoiceRow {
    /// In a popup, a row without one is a remark, and cannot be chosen.
    QString id;
    QString title;
    QString description = {};
    QIcon icon = {};
    Strength strength = {};
    /// In a popup: a switch that is on.
    bool isTicked = false;
    /// What the icon says, for someone who cannot see it.
    QString spoken = {};
    bool hasLargeIcon = false;
};

/// Replaces the items. Each holds its id as its data, and its description as its tool tip.
void setRows(QComboBox& box, const std::vector<ChoiceRow>& rows);
void setRows(QListWidget& list, const std::vector<ChoiceRow>& rows);

/// Such rows as a menu. It deletes itself when it closes.
class ChoicePopup : public QListWidget {
    Q_OBJECT

public:
    /// Opens at once, beside `anchor`.
    ChoicePopup(const std::vector<ChoiceRow>& rows, const QString& current, QWidget* anchor);

signals:
    void chosen(const QString& id);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void choose(const QListWidgetItem* item);
    void placeBeside(const QWidget& anchor);
};

} // namespace quadrille::ui
