#pragma once

#include "ui/pages/game_module.h"

#include <QLabel>

namespace quadrille::ui {

/// What the level that a lone human faces has to say just now, if anything. It follows from the
/// record alone. Each remark comes at most once in a game, and in about half the games.
std::optional<Text> remarkIn(const GameScene& scene, const GameModule& module);

/// Words that come from the card above.
class SpeechBubble : public QLabel {
public:
    explicit SpeechBubble(QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace quadrille::ui
