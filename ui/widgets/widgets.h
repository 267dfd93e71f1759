#pragma once

#include "ui/theme/style_variant.h"

#include <QLabel>
#include <QPushButton>

#include <functional>

class QTableView;

namespace quadrille::ui {

/// A label that never takes a name or a file's content for markup.
QLabel* plainLabel(const QString& name, QWidget* parent);
QLabel* mutedLabel(QWidget* parent);
QLabel* errorLabel(QWidget* parent);
/// A button that leaves the keyboard focus on the board when it is clicked.
QPushButton* pageButton(const QString& name, QWidget* parent);
/// The same, which stays down when it is pressed.
QPushButton* toggleButton(const QString& name, QWidget* parent);
/// A quiet button that stands in for something for experts. When it is pressed, it goes and
/// `reveal` runs.
QPushButton* moreButton(QWidget* parent, std::function<void()> reveal);
/// Takes the widget over. It scrolls only where it is too low for it.
QWidget* scrollable(QWidget* content);

/// A list without a grid, in a rounded frame, that Tab passes through.
void styleAsCard(QTableView& list);
/// Opens a question before a step that cannot be undone. Gives the button that goes ahead.
QPushButton* askToConfirm(const QString& warning, const QString& verb, QWidget* asker);

} // namespace quadrille::ui
