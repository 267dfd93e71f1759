#pragma once

#include "core/library/library_service.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace quadrille::ui {

class RatingBand;

/// The fields of a search of the library.
class FilterForm : public QWidget {
    Q_OBJECT

public:
    FilterForm(const GameKind& kind, QWidget* parent);

    void retranslate();
    /// A position or a set of games, if it has one, can then be switched off and on.
    void setQuery(const library::Query& query);
    /// It fails on a date that cannot be read.
    Result<library::Query> query() const;

signals:
    void changed();

private:
    QLineEdit* createField(const QString& name);
    QComboBox* createList(const QString& name, int entries);
    QCheckBox* createSwitch(const QString& name);

    const GameKind& kind_;
    library::Query given_;
    QFormLayout* form_;
    QLineEdit* player_;
    QLineEdit* opponent_;
    QComboBox* colour_;
    QComboBox* outcome_;
    RatingBand* band_;
    QComboBox* rules_;
    QLineEdit* firstDay_;
    QLineEdit* lastDay_;
    QCheckBox* onlyOwn_;
    QCheckBox* onlyPosition_;
    QCheckBox* onlyOpened_;
};

} // namespace quadrille::ui
