#include "app/desktop/tabs/game_tabs.h"

#include "ui/text/wording.h"

#include <QEvent>

namespace quadrille::desktop {

namespace {

const GameKind& kindToShow(const ui::TabModule& module, const Settings& settings) {
    for (const ui::GameModule& game : module.games)
        if (settings.shownTables.contains(QString::fromStdString(game.kind->id)))
            return *game.kind;
    return module.firstKind();
}

} // namespace

GameTabs::GameTabs(ui::TabModules modules, Tables& tables, const Profiles& profiles,
                   const Settings& settings, const std::string& firstGame)
    : modules_(modules) {
    setIconSize(QSize(3, 3) * fontMetrics().height() / 2);
    const GameList kinds = ui::kindsOf(modules);
    const auto first =
        findGame(kinds, firstGame.empty() ? settings.lastGame.toStdString() : firstGame);
    for (const ui::TabModule& module : modules) {
        const bool isFirst = first && module.moduleOf(**first) != nullptr;
        auto* tab =
            new GameTab(module, isFirst ? **first : kindToShow(module, settings), tables, profiles);
        tabs_.push_back(tab);
        addTab(tab, ui::iconOf(module.games.front().paintIcon), QString());
        if (isFirst)
            setCurrentWidget(tab);
        connect(tab, &GameTab::localPageCreated, this, [this](ui::LocalPlayPage& page) {
            localPages_.push_back(&page);
            emit localPageCreated(page);
        });
        connect(tab, &GameTab::pageChanged, this, &GameTabs::pageChanged);
        connect(tab, &GameTab::commandsChanged, this, &GameTabs::commandsChanged);
        connect(tab, &GameTab::reviewRequested, this, &GameTabs::reviewRequested);
        connect(tab, &GameTab::pictureRequested, this, &GameTabs::pictureRequested);
    }
    connect(this, &QTabWidget::currentChanged, this, &GameTabs::pageChanged);
    nameTabs();
}

GameTab& GameTabs::tabOf(const GameKind& kind) const {
    return **std::ranges::find_if(
        tabs_, [&](const GameTab* tab) { return tab->module().moduleOf(kind) != nullptr; });
}

int GameTabs::gameIndex() const {
    const GameList kinds = ui::kindsOf(modules_);
    return static_cast<int>(std::ranges::find(kinds, &current().kind()) - kinds.begin());
}

void GameTabs::showGame(const std::string& id) {
    const auto kind = findGame(ui::kindsOf(modules_), id);
    if (kind && &tabOf(**kind).kind() == *kind)
        setCurrentWidget(&tabOf(**kind));
    else if (kind)
        showLocalTable(**kind);
}

ui::LocalPlayPage& GameTabs::showLocalTable(const GameKind& kind) {
    ui::LocalPlayPage& page = tabOf(kind).localPageOf(kind);
    showTable(page.table());
    return page;
}

void GameTabs::showTable(Table& table) {
    GameTab& tab = tabOf(table.kind());
    tab.showTable(table);
    setCurrentWidget(&tab);
}

void GameTabs::leaveOtherPages() {
    for (GameTab* tab : tabs_)
        if (tab->showsOtherPage())
            tab->showPage(nullptr);
}

void GameTabs::redisplay() {
    for (const GameTab* tab : tabs_)
        for (int index = 0; index < tab->count(); ++index)
            qobject_cast<ui::Page*>(tab->widget(index))->redisplay();
}

void GameTabs::setMarked(const std::set<const GameTab*>& tabs) {
    if (std::exchange(marked_, tabs) != tabs)
        nameTabs();
}

void GameTabs::nameTabs() {
    for (int index = 0; const GameTab* tab : tabs_) {
        const QString name =
            ui::translated(tab->module().firstKind().name) + (marked_.contains(tab) ? " ●" : "");
        if (name != tabText(index))
            setTabText(index, name);
        ++index;
    }
}

void GameTabs::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        nameTabs();
    QTabWidget::changeEvent(event);
}

} // namespace quadrille::desktop
