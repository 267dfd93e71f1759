#include "app/desktop/tabs/page_stack.h"

namespace quadrille::desktop {

void PageStack::pushPage(ui::Page* page) {
    changePages(otherPages_.size(), page);
}

void PageStack::popPage() {
    changePages(otherPages_.size() - 1, nullptr);
}

void PageStack::returnTo(ui::Page& page) {
    changePages(1 + (std::ranges::find(otherPages_, &page) - otherPages_.begin()), nullptr);
}

void PageStack::showPage(ui::Page* page) {
    changePages(0, page);
}

void PageStack::changePages(std::size_t kept, ui::Page* added) {
    const std::vector leaving(otherPages_.begin() + static_cast<std::ptrdiff_t>(kept),
                              otherPages_.end());
    otherPages_.resize(kept);
    if (added) {
        if (kept > 0)
            added->setNested();
        otherPages_.push_back(added);
        addWidget(added);
        connect(added, &ui::Page::commandsChanged, this, &PageStack::commandsChanged);
        connect(added, &ui::Page::reviewRequested, this, &PageStack::reviewRequested);
        connect(added, &ui::Page::pictureRequested, this, &PageStack::pictureRequested);
        connect(added, &ui::Page::backRequested, this, [this, added] {
            if (added == &shownPage())
                popPage();
        });
    }
    setCurrentWidget(&shownPage());
    for (ui::Page* page : leaving) {
        removeWidget(page);
        page->deleteLater();
    }
    emit pageChanged();
}

} // namespace quadrille::desktop
