#include "app/desktop/game_tab.h"

#include "ui/common/review_page.h"
#include "ui/common/widgets.h"

namespace quadrille::desktop {

ui::GamePage& GameTab::gamePage() {
    if (!gamePage_) {
        gamePage_ = new ui::GamePage(module_, table_);
        addWidget(gamePage_);
        connect(gamePage_, &ui::TablePage::reviewWanted, this, &GameTab::review);
        connect(gamePage_, &ui::GamePage::settingsWanted, this, &GameTab::settingsWanted);
    }
    return *gamePage_;
}

void GameTab::showEvent(QShowEvent* event) {
    inviteNewcomer();
    QStackedWidget::showEvent(event);
}

void GameTab::inviteNewcomer() {
    for (const ui::Activity& activity : module_.activities) {
        const QString name = QString::fromStdString(module_.kind->id) + ' ' + activity.id;
        if (!activity.invitation || table_.isLinked() || notebook_.list("offered").contains(name))
            continue;
        notebook_.add("offered", name);
        gamePage().offer(
            {*activity.invitation, activity.name, [this, &activity] { begin(activity); }});
    }
}

void GameTab::begin(const ui::Activity& activity) {
    if (activity.seesTheGame && !table_.isLinked() && !table_.match().steps().empty())
        table_.markAssisted();
    visit(activity.createPage(notebook_, table_));
}

void GameTab::replay(Record record) {
    auto* page = new ui::ReplayPage(module_, std::move(record));
    connect(page, &ui::TablePage::reviewWanted, this, &GameTab::review);
    visit(page);
}

bool GameTab::canReview() {
    const auto* page = shownTable();
    return page != nullptr && qobject_cast<const ui::ReviewPage*>(page) == nullptr &&
           !page->table().match().moves().empty() && page->table().canStartNewGame();
}

void GameTab::review() {
    GameTable& shown = shownTable()->table();
    shown.markAssisted();
    auto* page = new ui::ReviewPage(module_, shown.record());
    connect(page, &ui::ReviewPage::reviewed, this,
            [this](const Record& record, const Review& found) {
                if (module_.learnFrom)
                    module_.learnFrom(record, found, notebook_);
            });
    connect(page, &ui::ReviewPage::playOnWanted, this, &GameTab::playOnFrom);
    visit(page);
}

void GameTab::playOnFrom(const Record& record) {
    const auto playOn = [this, record] {
        if (table_.canStartNewGame())
            table_.resumeCopyOf(record);
        visit(nullptr);
    };
    if (table_.isLinked())
        connect(ui::askToConfirm(tr("To play on from here, you must leave the network table."),
                                 tr("Leave"), this),
                &QPushButton::clicked, this, playOn);
    else
        playOn();
}

void GameTab::visit(ui::Page* page) {
    ui::Page* leaving = std::exchange(visitor_, page);
    if (page) {
        addWidget(page);
        connect(page, &ui::Page::leaveWanted, this, [this] { visit(nullptr); });
    }
    setCurrentWidget(&shownPage());
    if (leaving) {
        removeWidget(leaving);
        leaving->deleteLater();
    }
    emit pageChanged();
}

} // namespace quadrille::desktop
