#include "ui/pages/page.h"

#include "ui/widgets/announcer.h"
#include "ui/widgets/widgets.h"

#include <QGridLayout>
#include <QKeyEvent>

namespace quadrille::ui {

namespace {

constexpr int gap = 14;

} // namespace

Page::Page(QWidget* stage)
    : promptBar_(new PromptBar(this)), announcer_(new Announcer(this)), top_(new QHBoxLayout),
      panel_(new QVBoxLayout), foldButton_(pageButton("fold", this)) {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(gap, 12, gap, 12);
    layout->setHorizontalSpacing(gap);
    layout->setVerticalSpacing(4);
    top_->setSpacing(8);
    top_->addWidget(promptBar_, 1);
    top_->addWidget(foldButton_);
    foldButton_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    foldButton_->hide();
    connect(foldButton_, &QPushButton::clicked, this, &Page::togglePanel);
    layout->addLayout(top_, 0, 0);
    layout->setRowStretch(1, 1);
    layout->addWidget(stage, 1, 0);
    setFocusProxy(stage);

    auto* side = new QWidget(this);
    side->setLayout(panel_);
    setPanelWidth(35);
    panel_->setContentsMargins({});
    panel_->setSpacing(8);
    layout->addWidget(side, 0, 1, 2, 1);
}

int Page::widthOf(int letters) const {
    return letters * std::max(50, 7 * fontMetrics().horizontalAdvance('x')) / 7;
}

void Page::setPanelWidth(int letters) {
    panel_->parentWidget()->setFixedWidth(widthOf(letters));
}

bool Page::isPanelFolded() const {
    return panel_->parentWidget()->isHidden();
}

void Page::togglePanel() {
    userFolds_ = !isPanelFolded();
    if (*userFolds_)
        setFocus();
    updateFolding();
}

// It goes by the page's own size, which folding does not change.
void Page::updateFolding() {
    QWidget* side = panel_->parentWidget();
    const QSize withoutPanel = size() - QSize(2 * gap, 3 * fontMetrics().height() + 36);
    const bool isCramped =
        isStageCramped(withoutPanel - QSize(side->width() + gap, 0), withoutPanel);
    const bool folds = userFolds_.value_or(isCramped && worksWithoutPanel());
    foldButton_->setVisible(folds || isCramped);
    foldButton_->setText(folds ? "☰" : "›");
    foldButton_->setAccessibleName(folds ? tr("Show the side panel") : tr("Hide the side panel"));
    foldButton_->setToolTip(foldButton_->accessibleName());
    if (folds != isPanelFolded()) {
        side->setHidden(folds);
        emit commandsChanged();
    }
}

void Page::resizeEvent(QResizeEvent* /*event*/) {
    updateFolding();
}

void Page::addBesidePrompt(QWidget* widget) {
    widget->setSizePolicy(foldButton_->sizePolicy());
    top_->insertWidget(top_->indexOf(foldButton_), widget);
}

QBoxLayout* Page::addRow(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    panel_->addLayout(row);
    for (QWidget* widget : widgets)
        row->addWidget(widget);
    return row;
}

void Page::followPanelWithTabKey() {
    std::vector<QWidget*> order;
    const std::function<void(const QLayout&)> visit = [&](const QLayout& layout) {
        for (int index = 0; index < layout.count(); ++index) {
            QLayoutItem* item = layout.itemAt(index);
            QWidget* widget = item->widget();
            if (const QLayout* inner = widget ? widget->layout() : item->layout())
                visit(*inner);
            else if (widget != nullptr && widget->focusPolicy() != Qt::NoFocus)
                order.push_back(widget);
        }
    };
    visit(*panel_);
    for (std::size_t index = 1; index < order.size(); ++index)
        setTabOrder(order[index - 1], order[index]);
}

QPushButton* Page::createButton(const QString& name, std::function<void()> command) {
    QPushButton* button = pageButton(name, panel_->parentWidget());
    connect(button, &QPushButton::clicked, this, [this, command = std::move(command)] {
        setFocus();
        command();
    });
    return button;
}

QBoxLayout* Page::addBackButton() {
    backButton_ = createButton("leave", [this] { emit backRequested(); });
    nameBackButton();
    return addRow({backButton_});
}

void Page::setNested() {
    isNested_ = true;
    nameBackButton();
}

void Page::nameBackButton() {
    if (backButton_)
        backButton_->setText(isNested_ ? tr("Back") : tr("Back to the game"));
}

void Page::announce(const QString& news) {
    if (isVisible())
        announcer_->announce(news.trimmed());
}

void Page::refuse(const QString& reason) {
    promptBar_->refuse(reason);
    announce(reason);
}

void Page::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        nameBackButton();
        refresh();
        updateFolding();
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
