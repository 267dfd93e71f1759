#pragma once

#include "ui/theme/animation.h"
#include "ui/theme/painting.h"
#include "ui/widgets/news_strip.h"

#include <QTimer>

#include <functional>

class QGridLayout;
class QLabel;
class QPushButton;

namespace quadrille::ui {

/// The line above the boards. It says what to do next or why a move was refused, and becomes the
/// banner at the end of a game. It grows only for words that fit no other way, so the boards stay
/// put.
class PromptBar : public QWidget {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Plain, Refusal, Banner, Victory };

    struct Action {
        /// No button if empty.
        QString words = {};
        std::function<void()> run = {};
    };

    struct Prompt {
        QString headline;
        QString detail = {};
        Tone tone = Tone::Plain;
        /// The third stands out, and comes first.
        std::array<Action, 3> actions = {};
        std::vector<News> news = {};
        /// It stands first, and springs up when it comes with a victory.
        Artwork picture = {};

        QString spoken() const;
    };

    explicit PromptBar(QWidget* parent);

    const Prompt& prompt() const { return prompt_; }
    void setPrompt(Prompt prompt);
    /// Says why for a few seconds, and then goes back to the prompt. The buttons stay.
    void refuse(const QString& reason);
    /// Gives the keyboard to the button that stands out, so that Return goes on.
    void focusOnAction();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    int pictureSide() const { return 2 * fontMetrics().height() + 10; }
    void arrange();
    void paintConfetti(QPainter& painter) const;

    Prompt prompt_;
    Prompt beforeRefusal_;
    QTimer refusal_;
    QGridLayout* grid_;
    QLabel* headline_;
    NewsStrip* news_;
    QLabel* detail_;
    std::array<QPushButton*, 3> buttons_;
    Animation animation_{*this};
};

} // namespace quadrille::ui
