#include "ui/widgets/prompt_bar.h"

#include "core/base/random.h"
#include "ui/theme/control_art.h"
#include "ui/theme/painting.h"
#include "ui/widgets/widgets.h"

#include <QGridLayout>

namespace quadrille::ui {
namespace {

PanelColours coloursOf(PromptBar::Tone tone) {
    const Theme& colours = theme();
    const std::array<PanelColours, 4> byTone{{{colours.card, colours.border},
                                              {colours.warningWash, colours.warning},
                                              {colours.accentWash, colours.accent},
                                              {colours.accent, colours.accent}}};
    return byTone.at(static_cast<std::size_t>(tone));
}

QPalette::ColorRole textRoleOf(PromptBar::Tone tone) {
    if (tone == PromptBar::Tone::Victory)
        return QPalette::HighlightedText;
    return tone == PromptBar::Tone::Refusal ? warningRole : QPalette::WindowText;
}

} // namespace

QString PromptBar::Prompt::spoken() const {
    const bool needsStop = !headline.isEmpty() && headline.back().isLetterOrNumber();
    return (headline + (needsStop ? ". " : " ") + detail).trimmed();
}

PromptBar::PromptBar(QWidget* parent)
    : QWidget(parent), grid_(new QGridLayout(this)), headline_(plainLabel("headline", this)),
      news_(new NewsStrip(this)), detail_(plainLabel("detail", this)),
      buttons_{pageButton("promptAction", this), pageButton("otherAction", this),
               pageButton("mainAction", this)} {
    headline_->setFont(scaled(font(), 1.2, QFont::Bold));
    headline_->setWordWrap(false);
    headline_->setMaximumWidth(33 * fontMetrics().horizontalAdvance('x'));
    setFixedHeight(2 * fontMetrics().height() + 20);

    grid_->setHorizontalSpacing(8);
    grid_->setVerticalSpacing(0);
    grid_->setColumnStretch(2, 1);
    grid_->addWidget(headline_, 0, 0);
    grid_->addWidget(news_, 0, 1);
    grid_->addWidget(detail_, 0, 2);

    refusal_.setSingleShot(true);
    refusal_.setInterval(std::chrono::seconds(4));
    connect(&refusal_, &QTimer::timeout, this, [this] { setPrompt(beforeRefusal_); });

    headline_->setContentsMargins(0, 0, 6, 0);
    for (std::size_t i = 0; i < buttons_.size(); ++i) {
        grid_->addWidget(buttons_.at(i), 0, 3 + static_cast<int>((i + 1) % buttons_.size()));
        // A copy runs, since the action is about to be replaced.
        connect(buttons_.at(i), &QPushButton::clicked, this,
                [this, i] { Action(prompt_.actions.at(i)).run(); });
    }
}

void PromptBar::setPrompt(Prompt prompt) {
    refusal_.stop();
    const Tone before = prompt_.tone;
    const bool gainsPicture = prompt.picture && !prompt_.picture;
    prompt_ = std::move(prompt);
    grid_->setContentsMargins(prompt_.picture ? pictureSide() + 20 : 16, 3, 10, 3);
    headline_->setText(headline_->fontMetrics().elidedText(prompt_.headline, Qt::ElideMiddle,
                                                           headline_->maximumWidth() - 8));
    news_->setNews(prompt_.news);
    // On a victory, the bar itself has the colour of a button that stands out.
    setStyleVariant(*buttons_.back(),
                    prompt_.tone == Tone::Victory ? StyleVariant::Gold : StyleVariant::Primary);
    for (std::size_t i = 0; i < buttons_.size(); ++i) {
        buttons_.at(i)->setText(prompt_.actions.at(i).words);
        buttons_.at(i)->setVisible(!prompt_.actions.at(i).words.isEmpty());
    }
    arrange();
    update();
    if (prompt_.tone != before || gainsPicture) {
        for (QLabel* label : {headline_, detail_})
            label->setForegroundRole(textRoleOf(prompt_.tone));
        animation_.restart(prompt_.tone == Tone::Victory);
    }
}

void PromptBar::refuse(const QString& reason) {
    if (!refusal_.isActive())
        beforeRefusal_ = prompt_;
    setPrompt({{}, reason, Tone::Refusal, prompt_.actions, {}, prompt_.picture});
    refusal_.start();
}

void PromptBar::focusOnAction() {
    buttons_.back()->setFocus();
}

// The detail stands beside the headline if it fits there, and else below it.
void PromptBar::arrange() {
    // A narrow bar keeps room for a third line, unless the boards need it more.
    const bool isWindowLow = window()->height() < 33 * fontMetrics().height();
    const bool isNarrow = width() < (isWindowLow ? 70 : 100) * fontMetrics().horizontalAdvance('x');
    const int usualHeight =
        isNarrow ? 3 * fontMetrics().height() + 10 : 2 * fontMetrics().height() + 20;
    const QRect inside = QRect(0, 0, width(), usualHeight) - grid_->contentsMargins();
    headline_->setVisible(!prompt_.headline.isEmpty());
    int room = inside.width();
    for (const QWidget* other :
         std::array<QWidget*, 5>{headline_, news_, buttons_[0], buttons_[1], buttons_[2]})
        if (!other->isHidden())
            room -= other->sizeHint().width() + grid_->horizontalSpacing();
    // Where the buttons leave no room for the headline, it joins the detail.
    const bool isCrowded = room < 0 && !buttons_[0]->isHidden();
    if (isCrowded)
        headline_->hide();
    detail_->setText(isCrowded ? prompt_.spoken() : prompt_.detail);
    const bool fitsBeside =
        detail_->text().isEmpty() || (room >= detail_->minimumSizeHint().width() &&
                                      detail_->heightForWidth(room) <= inside.height());
    grid_->removeWidget(detail_);
    if (fitsBeside)
        grid_->addWidget(detail_, 0, 2);
    else
        grid_->addWidget(detail_, 1, 0, 1, grid_->columnCount());
    setFixedHeight(std::max(usualHeight, fitsBeside ? 0 : grid_->totalHeightForWidth(width())));
}

void PromptBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPanel(painter, rect(), coloursOf(prompt_.tone), cardRadius);
    if (prompt_.tone == Tone::Victory && !theme().isHighContrast())
        paintConfetti(painter);
    if (prompt_.picture) {
        const double side =
            pictureSide() *
            QEasingCurve(QEasingCurve::OutBack).valueForProgress(animation_.progress());
        paintInto(painter, {10 + (pictureSide() - side) / 2, (height() - side) / 2, side, side},
                  prompt_.picture);
    }
}

// Scraps of paper fly from the headline and settle along the edges, clear of the words.
void PromptBar::paintConfetti(QPainter& painter) const {
    const std::array<QColor, 3> papers{QColor(0xffd166), QColor(0xffffff), QColor(0xff8e7a)};
    const double flown =
        QEasingCurve(QEasingCurve::OutCubic).valueForProgress(animation_.progress());
    const QPointF source = headline_->geometry().center();
    Random random(7);
    for (int x = 14; x < width() - 14; x += 9 + random.below(14)) {
        const double fromEdge = 3.5 + 4 * random.fraction();
        const QPointF rest(x, random.chance(0.5) ? fromEdge : height() - fromEdge);
        const PainterScope scope(painter);
        painter.translate(QLineF(source, rest).pointAt(flown));
        painter.rotate(360 * random.fraction() * flown);
        painter.fillRect(QRectF(-2.5, -1.5, 5, 3), random.pick(papers));
    }
}

void PromptBar::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

} // namespace quadrille::ui
