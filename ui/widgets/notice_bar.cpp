#include "ui/widgets/notice_bar.h"

#include "ui/text/wording.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QEvent>

namespace quadrille::ui {

NoticeBar::NoticeBar(Notices& notices, QWidget* parent)
    : QFrame(parent), notices_(notices), text_(plainLabel("noticeText", this)),
      dismiss_(pageButton("dismiss", this)) {
    setObjectName("notice");
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setFocusPolicy(Qt::NoFocus);
    text_->setMinimumWidth(200);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(18, 8, 14, 8);
    layout->addWidget(text_, 1);
    layout->addWidget(dismiss_);
    connect(dismiss_, &QPushButton::clicked, &notices, &Notices::dismissNewest);
    connect(&notices, &Notices::changed, this, &NoticeBar::refresh);
    refresh();
}

void NoticeBar::refresh() {
    setHidden(notices_.all().empty());
    if (notices_.all().empty())
        return;
    const Notice& newest = notices_.all().back();
    setStyleVariant(*this, newest.isTrouble() ? StyleVariant::Notice : StyleVariant::News);
    update();
    text_->setText(translated(newest.text));
    if (newest.cancel)
        dismiss_->setText(tr("Cancel"));
    else
        dismiss_->setText(notices_.all().size() > 1 ? tr("Next message") : tr("Dismiss"));
}

void NoticeBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        refresh();
    QFrame::changeEvent(event);
}

} // namespace quadrille::ui
