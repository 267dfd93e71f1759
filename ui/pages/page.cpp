#include "ui/pages/page.h"

#include "ui/widgets/announcer.h"
#include "ui/widgets/widgets.h"

#include <QGridLayout>
#include <QKeyEvent>

namespace quadrille::ui {

Page::Page(QWidget* stage)
    : promptBar_(new PromptBar(this)), announcer_(new Announcer(this)), panel_(new QVBoxLayout) {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(14, 12, 14, 12);
    layout->setHorizontalSpacing(14);
    layout->setVerticalSpacing(4);
    layout->addWidget(promptBar_, 0, 0);
    layout->addWidget(stage, 1, 0);
    setFocusProxy(stage);

    auto* side = new QWidget(this);
    side->setLayout(panel_);
    setPanelWidth(35);
    panel_->setContentsMargins({});
    panel_->setSpacing(8);
    layout->addWidget(side, 0, 1, 2, 1);
}

void Page::setPanelWidth(int letters) {
    panel_->parentWidget()->setFixedWidth(
        letters * std::max(50, 7 * fontMetrics().horizontalAdvance('x')) / 7);
}

QBoxLayout* Page::addRow(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    panel_->addLayout(row);
    for (QWidget* widget : widgets)
        row->addWidget(widget);
    return row;
}

QPushButton* Page::createButton(const QString& name, std::function<void()> command, bool repeats) {
    QPushButton* button = pageButton(name, panel_->parentWidget());
    connect(button, &QPushButton::clicked, this, [this, repeats, command = std::move(command)] {
        if (!repeats)
            setFocus();
        command();
    });
    return button;
}

void Page::addBackButton() {
    backButton_ = createButton("leave", [this] { emit backRequested(); });
    backButton_->setText(tr("Back to the game"));
    addRow({backButton_});
}

void Page::announce(const QString& news) {
    if (isVisible())
        announcer_->announce(news.trimmed());
}

void Page::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        if (backButton_)
            backButton_->setText(tr("Back to the game"));
        refresh();
    }
    QWidget::changeEvent(event);
}

void Page::keyPressEvent(QKeyEvent* event) {
    if (backButton_ && event->key() == Qt::Key_Escape)
        emit backRequested();
    else
        QWidget::keyPressEvent(event);
}

} // namespace quadrille::ui
