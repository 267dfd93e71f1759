#include "ui/common/prompt_bar.h"

#include "ui/common/painting.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QBoxLayout>

namespace quadrille::ui {

PromptBar::PromptBar(QWidget* parent)
    : QWidget(parent), headline_(plainLabel("headline", this)), detail_(plainLabel("detail", this)),
      action_(pageButton("promptAction", this)) {
    headline_->setFont(scaled(font(), 1.2, QFont::Bold));
    headline_->setWordWrap(false);
    headline_->setMaximumWidth(33 * fontMetrics().horizontalAdvance('x'));
    setFixedHeight(2 * fontMetrics().height() + 20);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 0, 10, 0);
    layout->setSpacing(14);
    layout->addWidget(headline_);
    layout->addWidget(detail_, 1);
    layout->addWidget(action_);
    connect(action_, &QPushButton::clicked, this, &PromptBar::actionChosen);
}

void PromptBar::say(const Prompt& prompt) {
    headline_->setText(headline_->fontMetrics().elidedText(prompt.headline, Qt::ElideMiddle,
                                                           headline_->maximumWidth()));
    headline_->setVisible(!prompt.headline.isEmpty());
    detail_->setText(prompt.detail);
    action_->setText(prompt.action);
    action_->setVisible(!prompt.action.isEmpty());
    if (std::exchange(tone_, prompt.tone) == prompt.tone)
        return;
    const QColor ink = tone_ == Tone::Banner ? theme().onAccent : theme().warning;
    setStyleSheet(tone_ == Tone::Plain ? QString() : "QLabel { color: " + ink.name() + "; }");
    update();
}

void PromptBar::paintEvent(QPaintEvent* /*event*/) {
    const Theme& colours = theme();
    const std::array fills{colours.card, colours.warningWash, colours.accent};
    const std::array edges{colours.border, colours.warning, colours.accent};
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fills.at(static_cast<std::size_t>(tone_)));
    painter.setPen(edges.at(static_cast<std::size_t>(tone_)));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10);
}

} // namespace quadrille::ui
