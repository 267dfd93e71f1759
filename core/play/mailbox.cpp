#include "core/play/mailbox.h"

namespace quadrille {

Mailbox::Mailbox() {
    connect(this, &Mailbox::posted, this, [this] { tasks_.runNext(); }, Qt::QueuedConnection);
}

void Mailbox::post(std::function<void()> task) {
    tasks_.push(std::move(task));
    emit posted(QPrivateSignal());
}

} // namespace quadrille
