#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace quadrille::ui {

/// The line above the boards. It says what to do next or why a move was refused, and becomes the
/// banner at the end of a game. Its height never changes, so the boards stay where they are.
class PromptBar : public QWidget {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Plain, Refusal, Banner };

    struct Prompt {
        QString headline;
        QString detail = {};
        Tone tone = Tone::Plain;
        /// The button's words; no button if empty.
        QString action = {};
    };

    explicit PromptBar(QWidget* parent);

    void say(const Prompt& prompt);

signals:
    void actionChosen();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_ = Tone::Plain;
    QLabel* headline_;
    QLabel* detail_;
    QPushButton* action_;
};

} // namespace quadrille::ui
