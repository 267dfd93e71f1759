#include "ui/widgets/notice_bar.h"

#include "ui/text/wording.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QEvent>

namespace quadrille::ui {

NoticeBar::NoticeBar(QWidget* parent)
    : QFrame(parent), text_(plainLabel("noticeText", this)), dismiss_(pageButton("dismiss", this)) {
    setObjectName("notice");
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setFocusPolicy(Qt::NoFocus);
    text_->setMinimumWidth(200);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(18, 8, 14, 8);
    layout->addWidget(text_, 1);
    layout->addWidget(dismiss_);
    connect(dismiss_, &QPushButton::clicked, this, [this] {
        notices_.pop_back();
        refresh();
    });
    refresh();
}

void NoticeBar::add(const std::vector<Notice>& notices) {
    for (const Notice& notice : notices) {
        std::erase_if(notices_, [&](const Notice& older) {
            return notice.topic == Notice::Topic::None ? older.text == notice.text
                                                       : older.topic == notice.topic;
        });
        if (notice.text)
            notices_.push_back(notice);
    }
    refresh();
}

void NoticeBar::refresh() {
    setHidden(notices_.empty());
    const bool isNews = !notices_.empty() && notices_.back().topic == Notice::Topic::Imported;
    setStyleVariant(*this, isNews ? StyleVariant::News : StyleVariant::Notice);
    update();
    text_->setText(notices_.empty() ? QString() : translated(*notices_.back().text));
    dismiss_->setText(notices_.size() > 1 ? tr("Next message") : tr("Dismiss"));
}

void NoticeBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        refresh();
    QFrame::changeEvent(event);
}

} // namespace quadrille::ui
