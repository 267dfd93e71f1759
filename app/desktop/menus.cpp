#include "app/desktop/menus.h"

#include "app/desktop/analysis_navigator.h"
#include "app/desktop/games.h"
#include "app/desktop/main_window.h"
#include "app/desktop/menu_entry.h"
#include "ui/dialogs/help_dialog.h"
#include "ui/text/wording.h"

#include <QApplication>
#include <QClipboard>
#include <QMenuBar>

namespace quadrille::desktop {
namespace {

/// Some systems have no key for some standard commands.
QList<QKeySequence> keys(QKeySequence::StandardKey standard, const QKeySequence& usual) {
    QList<QKeySequence> all = QKeySequence::keyBindings(standard);
    all.removeAll(usual);
    all.prepend(usual);
    return all;
}

} // namespace

Menus::Menus(MainWindow& window) : QObject(&window), window_(window) {
    addGameMenu();
    addMoveMenu();
    addCoachMenu();
    addNetworkMenu();
    addViewMenu();
    addHelpMenu();
}

QMenu* Menus::addMenu(const Text& title) {
    QMenu* menu = window_.menuBar()->addMenu(QString());
    texts_.emplace_back(menu->menuAction(), title);
    return menu;
}

QAction* Menus::add(QMenu* menu, const QString& name, const Text& text,
                    const QList<QKeySequence>& shortcuts, std::function<void()> command) {
    QAction* action = menu->addAction(QString());
    action->setObjectName(name);
    action->setShortcuts(shortcuts);
    connect(action, &QAction::triggered, &window_, std::move(command));
    texts_.emplace_back(action, text);
    return action;
}

void Menus::addGameMenu() {
    QMenu* menu = addMenu(phrase("Menus", "&Game"));
    newGame_ = add(menu, "newGame", phrase("Menus", "&New game"), {QKeySequence::New}, [this] {
        window_.tab().session().commands().newGame();
        window_.tab().showPage(nullptr);
    });
    opponent_ = add(menu, "opponent", phrase("Menus", "Change the opponent or &difficulty…"),
                    {Qt::CTRL | Qt::Key_D}, [this] { window_.chooseOpponent(); });
    otherRules_ = add(menu, "otherRules", phrase("Menus", "Change the &rules…"), {},
                      [this] { window_.chooseRules(); });
    menu->addSeparator();
    add(menu, "open", phrase("Menus", "&Open…"), {QKeySequence::Open},
        [this] { window_.importExport().askToOpen(); });
    add(menu, "paste", phrase("Menus", "&Paste a game"), {QKeySequence::Paste}, [this] {
        if (const QMimeData* data = QApplication::clipboard()->mimeData())
            window_.opener().openData(*data);
    });
    menu->addSeparator();
    saveAs_ =
        add(menu, "saveAs", phrase("Menus", "Save &As…"),
            keys(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S) << QKeySequence::Save,
            [this] { window_.importExport().askToSave(); });
    export_ = add(menu, "export", phrase("Menus", "&Export…"), {},
                  [this] { window_.importExport().askToExport(); });
    copy_ = add(menu, "copy", phrase("Menus", "&Copy the game"), {QKeySequence::Copy},
                [this] { window_.importExport().copy(); });
    picture_ = add(menu, "picture", phrase("Menus", "Save a p&icture…"), {},
                   [this] { window_.importExport().askToSavePicture(); });
    menu->addSeparator();
    library_ = add(menu, "library", phrase("Menus", "&Library"), {Qt::CTRL | Qt::Key_L},
                   [this] { window_.showLibrary(); });
    add(menu, "statistics", phrase("Menus", "S&tatistics and history…"), {Qt::CTRL | Qt::Key_T},
        [this] { window_.showStatistics(); });
    add(menu, "settings", phrase("Menus", "&Settings…"),
        keys(QKeySequence::Preferences, Qt::CTRL | Qt::Key_Comma),
        [this] { window_.showSettings(); })
        ->setMenuRole(QAction::PreferencesRole);
    menu->addSeparator();
    add(menu, "quit", phrase("Menus", "&Quit"), keys(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q),
        [this] { window_.close(); })
        ->setMenuRole(QAction::QuitRole);
}

void Menus::addMoveMenu() {
    QMenu* menu = addMenu(phrase("Menus", "&Move"));
    undo_ = add(menu, "undo", phrase("Menus", "&Undo"), {QKeySequence::Undo},
                [this] { window_.tab().shownPage().undo(); });
    redo_ = add(menu, "redo", phrase("Menus", "&Redo"),
                keys(QKeySequence::Redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z),
                [this] { window_.tab().shownPage().redo(); });
    menu->addSeparator();
    add(menu, "earlier", phrase("Menus", "Look at the &previous move"), {Qt::ALT | Qt::Key_Left},
        [this] { window_.tab().shownPage().browseBy(-1); });
    add(menu, "later", phrase("Menus", "Look at the &next move"), {Qt::ALT | Qt::Key_Right},
        [this] { window_.tab().shownPage().browseBy(1); });
    menu->addSeparator();
    resign_ =
        add(menu, "resign", phrase("Menus", "Re&sign"), {}, [this] { window_.page().resign(); });
}

void Menus::addCoachMenu() {
    QMenu* menu = addMenu(phrase("Menus", "&Coach"));
    hint_ = add(menu, "hint", phrase("Menus", "&Hint"), {Qt::Key_F2},
                [this] { window_.tab().shownPage().askForHint(); });
    overlay_ = add(menu, "overlay", {}, {Qt::Key_F3},
                   [this] { window_.page().coach().setOverlayShown(overlay_->isChecked()); });
    overlay_->setCheckable(true);
    review_ = add(menu, "review", phrase("Menus", "&Review the game"), {Qt::Key_F4},
                  [this] { window_.study().analyseShownGame(AnalysisNavigator::View::Review); });
    analyse_ = add(menu, "analyse", phrase("Menus", "&Analysis board"), {Qt::Key_F5},
                   [this] { window_.study().analyseShownGame(AnalysisNavigator::View::Analysis); });
    for (const ui::GameModule& module : gameModules()) {
        menu->addSeparator();
        for (const ui::Activity& activity : module.activities)
            add(menu, activity.id, activity.name, {}, [this, &module, &activity] {
                window_.showGame(module.kind->id);
                window_.tab().begin(activity);
            });
    }
}

void Menus::addNetworkMenu() {
    QMenu* menu = addMenu(phrase("Menus", "&Network"));
    host_ =
        add(menu, "host", phrase("Menus", "&Host a game…"), {}, [this] { window_.askToHost(); });
    join_ = add(menu, "join", phrase("Menus", "&Join a game…"), {Qt::CTRL | Qt::Key_J},
                [this] { window_.askToJoin(); });
    leave_ = add(menu, "leaveTable", phrase("Menus", "&Leave the table"), {},
                 [this] { window_.askToLeave(); });
}

void Menus::addViewMenu() {
    QMenu* menu = addMenu(phrase("Menus", "&View"));
    int digit = Qt::Key_1;
    for (const GameKind* kind : gameKinds())
        add(menu, QString::fromStdString(kind->id), kind->name,
            {Qt::CTRL | static_cast<Qt::Key>(digit++)},
            [this, kind] { window_.showGame(kind->id); });
    menu->addSeparator();
    panel_ = add(menu, "panel", phrase("Menus", "Side &panel"), {Qt::Key_F9},
                 [this] { window_.tab().shownPage().togglePanel(); });
    panel_->setCheckable(true);
    mute_ = add(menu, "mute", phrase("Menus", "&Mute"), {Qt::CTRL | Qt::Key_M}, [this] {
        Settings settings = window_.model().settingsInUse();
        settings.muted = !settings.muted;
        window_.model().changeSettings(settings);
    });
    mute_->setCheckable(true);
    add(menu, "fullScreen", phrase("Menus", "&Full screen"),
        keys(QKeySequence::FullScreen, Qt::Key_F11),
        [this] { window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen); });
}

void Menus::addHelpMenu() {
    QMenu* menu = addMenu(phrase("Menus", "&Help"));
    const auto showRules = [this](const ui::GameModule& module) {
        ui::HelpDialog::showRules(module, window_.model().session(module.kind->id).tree().options(),
                                  &window_);
    };
    add(menu, "rules", phrase("Menus", "&Rules of this game"), {QKeySequence::HelpContents},
        [this, showRules] { showRules(window_.tab().module()); });
    menu->addSeparator();
    for (const ui::GameModule& module : gameModules())
        add(menu, "rules-" + QString::fromStdString(module.kind->id), module.kind->name, {},
            [showRules, &module] { showRules(module); });
    menu->addSeparator();
    if (const MenuEntry entry = MenuEntry::standard(); entry.isOffered()) {
        menuEntry_ =
            add(menu, "menuEntry", phrase("Menus", "Show Quadrille in the desktop's &menu"), {},
                [this, entry] {
                    if (entry.exists())
                        entry.remove();
                    else if (const Status added = entry.add(); !added)
                        window_.model().report(
                            phrase("Menus", "Quadrille could not be added to the menu. %1")
                                .with(added.error()));
                    menuEntry_->setChecked(entry.exists());
                });
        menuEntry_->setCheckable(true);
        menuEntry_->setChecked(entry.exists());
    }
    add(menu, "about", phrase("Menus", "&About Quadrille"), {}, [this] {
        ui::HelpDialog::showAbout(gameModules(), &window_);
    })->setMenuRole(QAction::AboutRole);
}

void Menus::retranslate() {
    for (const auto& [action, text] : texts_)
        action->setText(ui::translated(text));
    nameGameCommands();
}

void Menus::nameGameCommands() {
    overlay_->setText(ui::translated(window_.tab().module().overlay));
}

void Menus::trigger(const QKeySequence& shortcut) {
    for (const auto& [action, text] : texts_)
        if (action->isEnabled() && action->shortcuts().contains(shortcut))
            action->trigger();
}

void Menus::refresh() {
    GameSession& session = window_.tab().session();
    const bool showsGame = !window_.tab().showsOtherPage();
    undo_->setEnabled(window_.tab().shownPage().canUndo());
    redo_->setEnabled(window_.tab().shownPage().canRedo());
    resign_->setEnabled(showsGame && session.commands().canResign());
    hint_->setEnabled(window_.tab().shownPage().offersHint());
    for (QAction* action : {overlay_, opponent_, otherRules_})
        action->setEnabled(showsGame && !session.isNetworked());
    nameGameCommands();
    panel_->setChecked(!window_.tab().shownPage().isPanelFolded());
    overlay_->setChecked(window_.page().coach().showsOverlay());
    review_->setEnabled(window_.study().canReview());
    analyse_->setEnabled(window_.study().canAnalyse());
    library_->setEnabled(window_.study().isAllowed());
    for (QAction* action : {saveAs_, picture_})
        action->setEnabled(window_.importExport().canSave());
    for (QAction* action : {export_, copy_})
        action->setEnabled(window_.importExport().canExport());
    const bool isAtTable = window_.model().network().state() != net::NetworkSession::State::Closed;
    newGame_->setEnabled(session.commands().canStartNewGame());
    host_->setEnabled(!isAtTable);
    join_->setEnabled(!isAtTable || window_.model().network().hasLostItsHost());
    leave_->setEnabled(isAtTable);
    mute_->setChecked(window_.model().settings().muted);
}

} // namespace quadrille::desktop
