#include "app/desktop/game_tab.h"

#include "ui/pages/review_page.h"
#include "ui/widgets/widgets.h"

namespace quadrille::desktop {

ui::PlayPage& GameTab::playPage() {
    if (!playPage_) {
        playPage_ = new ui::PlayPage(module_, session_);
        addWidget(playPage_);
        connect(&session_.controller(), &GameController::changed, this, &GameTab::gameChanged);
        connect(playPage_, &ui::RecordPage::reviewRequested, this, &GameTab::review);

        connect(playPage_, &ui::Page::commandsChanged, this, &GameTab::gameChanged);
        emit playPageCreated();
    }
    return *playPage_;
}

void GameTab::showEvent(QShowEvent* event) {
    if (!session_.isNetworked() && !std::exchange(hasInvited_, true))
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
    if (activity.seesTheGame && !session_.isNetworked() && !session_.tree().playedLine().empty())
        session_.markAssisted();
    showPage(activity.createPage(progressStore_,
                                 session_.isNetworked() ? *GameTree::start(session_.kind())
                                                        : session_.tree(),
                                 session_.local().settings().mainPlayer()));
}

void GameTab::replay(Record record) {
    auto* page = new ui::ReplayPage(module_, std::move(record));
    connect(page, &ui::RecordPage::reviewRequested, this, &GameTab::review);
    showPage(page);
}

bool GameTab::canReview() {
    const auto* page = shownRecordPage();
    return page != nullptr && qobject_cast<const ui::ReviewPage*>(page) == nullptr &&
           !page->tree().moves().empty() &&
           (showsOtherPage() || session_.commands().canStartNewGame());
}

void GameTab::review() {
    if (!showsOtherPage())
        session_.markAssisted();
    auto* page = new ui::ReviewPage(module_, shownRecordPage()->record());
    connect(page, &ui::ReviewPage::reviewed, this,
            [this](const Record& record, const Review& found) {
                if (module_.learnFrom)
                    module_.learnFrom(record, found, progressStore_);
            });
    connect(page, &ui::ReviewPage::playOnRequested, this, &GameTab::playOnFrom);
    showPage(page);
}

void GameTab::playOnFrom(const Record& record) {
    const auto playOn = [this, record] {
        if (session_.isNetworked())
            emit leaveRequested();
        session_.resumeCopyOf(record);
        showPage(nullptr);
    };
    if (session_.isNetworked())
        connect(ui::askToConfirm(tr("To play on from here, you must leave the network table."),
                                 tr("Leave"), this),
                &QPushButton::clicked, this, playOn);
    else
        playOn();
}

void GameTab::showPage(ui::Page* page) {
    ui::Page* leaving = std::exchange(otherPage_, page);
    if (page) {
        addWidget(page);
        connect(page, &ui::Page::commandsChanged, this, &GameTab::gameChanged);
        connect(page, &ui::Page::backRequested, this, [this] { showPage(nullptr); });
    }
    setCurrentWidget(&shownPage());
    if (leaving) {
        removeWidget(leaving);
        leaving->deleteLater();
    }
    emit pageChanged();
}

} // namespace quadrille::desktop
