#include "app/desktop/game_tab.h"

namespace quadrille::desktop {

ui::PlayPage& GameTab::playPage() {
    if (!playPage_) {
        playPage_ = new ui::PlayPage(module_, session_);
        addWidget(playPage_);
        connect(&session_.controller(), &GameController::changed, this, &GameTab::gameChanged);
        connect(playPage_, &ui::PlayPage::reviewRequested, this, &GameTab::reviewRequested);
        connect(playPage_, &ui::Page::commandsChanged, this, &GameTab::gameChanged);
        emit playPageCreated();
    }
    return *playPage_;
}

void GameTab::showEvent(QShowEvent* event) {
    if (!session_.isNetworked() && !session_.record().imported && !std::exchange(hasInvited_, true))
        inviteToActivities();
    QStackedWidget::showEvent(event);
}

void GameTab::inviteToActivities() {
    for (const ui::Activity& activity : module_.activities) {
        const QString name = QString::fromStdString(module_.kind->id) + ' ' + activity.id;
        if (!activity.invitation || progressStore_.list("offered").contains(name))
            continue;
        const auto withdraw = [this, name] { progressStore_.add("offered", name); };
        connect(&session_.controller(), &GameController::finished, this, withdraw);
        playPage().invite({*activity.invitation, activity.name,
                           [this, &activity, withdraw] {
                               withdraw();
                               begin(activity);
                           },
                           withdraw});
    }
}

void GameTab::begin(const ui::Activity& activity) {
    if (activity.seesTheGame && !session_.isNetworked())
        session_.controller().noteHelp(Help::Study);
    showPage(activity.createPage(progressStore_,
                                 session_.isNetworked() ? *GameTree::start(session_.kind())
                                                        : session_.tree(),
                                 session_.local().settings().mainPlayer()));
}

void GameTab::pushPage(ui::Page* page) {
    changePages(otherPages_.size(), page);
}

void GameTab::popPage() {
    changePages(otherPages_.size() - 1, nullptr);
}

void GameTab::returnTo(ui::Page& page) {
    changePages(1 + (std::ranges::find(otherPages_, &page) - otherPages_.begin()), nullptr);
}

void GameTab::showPage(ui::Page* page) {
    changePages(0, page);
}

void GameTab::changePages(std::size_t kept, ui::Page* added) {
    const std::vector leaving(otherPages_.begin() + static_cast<std::ptrdiff_t>(kept),
                              otherPages_.end());
    otherPages_.resize(kept);
    if (added) {
        if (kept > 0)
            added->setNested();
        otherPages_.push_back(added);
        addWidget(added);
        connect(added, &ui::Page::commandsChanged, this, &GameTab::gameChanged);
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
