#pragma once

#include "core/game/game_tree.h"

#include <QTimer>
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
    /// Hands over at once what has been typed. To be called before the position changes.
    void finishTyping();
    /// Nothing while a click on the board tries a move.
    std::optional<Markup::Shape> shape() const;
    bool showsNumbers() const;

signals:
    void commentTyped(const std::string& comment);
    void toolsChanged();

protected:
    void hideEvent(QHideEvent* /*event*/) override { finishTyping(); }

private:
    QButtonGroup* tools_;
    QPushButton* numbers_;
    QPlainTextEdit* comment_;
    QTimer pause_;
};

} // namespace quadrille::ui
