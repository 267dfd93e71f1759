#pragma once

#include "core/game/game_tree.h"

#include <QWidget>

class QButtonGroup;
class QPlainTextEdit;
class QPushButton;

namespace quadrille::ui {

/// The comment on a position, and the tools that mark the board.
class NotesPanel : public QWidget {
    Q_OBJECT

public:
    explicit NotesPanel(QWidget* parent);

    /// Also follows the window's language.
    void showComment(const std::string& comment);
    /// Nothing while a click on the board tries a move.
    std::optional<Markup::Shape> shape() const;
    bool showsNumbers() const;

signals:
    /// At every key, so that nothing waits to be saved.
    void commentTyped(const std::string& comment);
    void toolsChanged();

private:
    QButtonGroup* tools_;
    QPushButton* numbers_;
    QPlainTextEdit* comment_;
};

} // namespace quadrille::ui
