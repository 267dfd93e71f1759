#include "ui/widgets/notices.h"

namespace quadrille::ui {

void Notices::report(const Text& text, Notice::Topic topic, std::function<void()> cancel) {
    std::erase_if(notices_, [&](const Notice& older) {
        return topic == Notice::Topic::None ? older.text == text : older.topic == topic;
    });
    notices_.push_back({topic, text, std::move(cancel)});
    emit changed();
}

void Notices::withdraw(Notice::Topic topic) {
    if (std::erase_if(notices_, [&](const Notice& notice) { return notice.topic == topic; }) > 0)
        emit changed();
}

void Notices::dismissNewest() {
    const Notice dismissed = std::move(notices_.back());
    notices_.pop_back();
    emit changed();
    if (dismissed.cancel)
        dismissed.cancel();
}

} // namespace quadrille::ui
