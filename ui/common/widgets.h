#pragma once

#include <QLabel>
#include <QPushButton>

namespace quadrille::ui {

/// A label that never takes a name or a file's content for markup.
inline QLabel* plainLabel(const QString& name, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

/// A button that leaves the keyboard focus on the board when it is clicked.
inline QPushButton* pageButton(const QString& name, QWidget* parent) {
    auto* button = new QPushButton(parent);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(true); // so that Return presses it
    return button;
}

} // namespace quadrille::ui
