#include "app/desktop/menus.h"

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

Menus::Menus(QMenuBar& bar, GameTabs& tabs, Presenters& presenters, Preferences& preferences,
             Notebook& notebook, ui::Notices& notices)
    : bar_(bar), tabs_(tabs), presenters_(presenters), preferences_(preferences),
      notebook_(notebook), notices_(notices) {
    addGameMenu();
    addMoveMenu();
    addCoachMenu();
    addNetworkMenu();
    addViewMenu();
    addHelpMenu();
    connect(&preferences, &Preferences::changed, this, &Menus::refresh, Qt::QueuedConnection);
    connect(&presenters.network, &NetworkPresenter::changed, this, &Menus::refresh);
}

QMenu* Menus::addMenu(const Text& title) {
    QMenu* menu = bar_.addMenu(QString());
    entries_.push_back({menu->menuAction(), title});
    return menu;
}

QAction* Menus::add(QMenu* menu, const QString& name, const Text& text,
                    const QList<QKeySequence>& shortcuts, std::function<void()> command,
                    Test isAvailable, Test isTicked) {
    QAction* action = menu->addAction(QString());
    action->setObjectName(name);
    // Otherwise macOS goes by the words, and takes "Quitter la table" for Quit.
    action->setMenuRole(QAction::NoRole);
    action->setShortcuts(shortcuts);
    action->setCheckable(isTicked != nullptr);
    connect(action, &QAction::triggered, this, std::move(command));
    // A tick shows what came of the command, which may have been declined.
    if (isTicked)
        connect(action, &QAction::triggered, this, &Menus::refresh);
    entries_.push_back({action, text, std::move(isAvailable), std::move(isTicked)});
    return action;
}

void Menus::addGameMenu() {
    QMenu* menu = addMenu(phrase("Menus", "&Game"));
    const auto isLocal = [this] { return showsLocalGame(); };
    add(
        menu, "newGame", phrase("Menus", "&New game"), {QKeySequence::New},
        [this] {
            tab().table().newGame();
            tab().showPage(nullptr);
        },
        [this] { return tab().table().canStartNewGame(); });
    add(menu, "whoIsPlaying", phrase("Menus", "&Who is playing?"), {},
        [this] { emit whoIsPlayingRequested(); });
    add(
        menu, "opponent", phrase("Menus", "Change the opponent or &difficulty…"),
        {Qt::CTRL | Qt::Key_D},
        [this] { presenters_.quickSettings.chooseOpponent(*tab().localPage()); }, isLocal);
    add(
        menu, "otherRules", phrase("Menus", "Change the &rules…"), {},
        [this] { presenters_.quickSettings.chooseRules(*tab().localPage()); }, isLocal);
    add(menu, "challenges", phrase("Menus", "C&hallenges"), {Qt::Key_F6},
        [this] { presenters_.challenges.show(); });
    addFileCommands(menu);
    add(
        menu, "library", phrase("Menus", "&Library"), {Qt::CTRL | Qt::Key_L},
        [this] { presenters_.analysis.showWholeLibrary(); },
        [this] { return presenters_.analysis.isAllowed(); });
    add(
        menu, "analyses", phrase("Menus", "Anal&yses"), {},
        [this] { presenters_.analysis.showAnalyses(); },
        [this] { return presenters_.analysis.isAllowed() && tab().kind().hasAnalysis; });
    add(menu, "statistics", phrase("Menus", "S&tatistics and history…"), {Qt::CTRL | Qt::Key_T},
        [this] { presenters_.dialogs.showStatistics(); });
    add(menu, "settings", phrase("Menus", "&Settings…"),
        keys(QKeySequence::Preferences, Qt::CTRL | Qt::Key_Comma),
        [this] { presenters_.dialogs.showSettings(); })
        ->setMenuRole(QAction::PreferencesRole);
    menu->addSeparator();
    add(menu, "quit", phrase("Menus", "&Quit"), keys(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q),
        [this] { emit quitRequested(); })
        ->setMenuRole(QAction::QuitRole);
}

void Menus::addFileCommands(QMenu* menu) {
    ImportExport& files = presenters_.files;
    const auto canSave = [&files] { return files.canSave(); };
    const auto canExport = [&files] { return files.canExport(); };
    menu->addSeparator();
    add(menu, "open", phrase("Menus", "&Open…"), {QKeySequence::Open},
        [&files] { files.askToOpen(); });
    add(menu, "paste", phrase("Menus", "&Paste a game"), {QKeySequence::Paste}, [this] {
        if (const QMimeData* data = QApplication::clipboard()->mimeData())
            presenters_.opener.openData(*data);
    });
    menu->addSeparator();
    add(
        menu, "saveAs", phrase("Menus", "Save &As…"),
        keys(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S) << QKeySequence::Save,
        [&files] { files.askToSave(); }, canSave);
    add(
        menu, "export", phrase("Menus", "&Export…"), {}, [&files] { files.askToExport(); },
        canExport);
    add(
        menu, "copy", phrase("Menus", "&Copy the game"), {QKeySequence::Copy},
        [&files] { files.copy(); }, canExport);
    add(
        menu, "picture", phrase("Menus", "Save a p&icture…"), {},
        [&files] { files.askToSavePicture(); }, [this] { return page().offersPicture(); });
    menu->addSeparator();
}

void Menus::addMoveMenu() {
    QMenu* menu = addMenu(phrase("Menus", "&Move"));
    add(
        menu, "undo", phrase("Menus", "&Undo"), {QKeySequence::Undo}, [this] { page().undo(); },
        [this] { return page().canUndo(); });
    add(
        menu, "redo", phrase("Menus", "&Redo"),
        keys(QKeySequence::Redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z), [this] { page().redo(); },
        [this] { return page().canRedo(); });
    menu->addSeparator();
    add(menu, "earlier", phrase("Menus", "Look at the &previous move"), {Qt::ALT | Qt::Key_Left},
        [this] { page().browseBy(-1); });
    add(menu, "later", phrase("Menus", "Look at the &next move"), {Qt::ALT | Qt::Key_Right},
        [this] { page().browseBy(1); });
    menu->addSeparator();
    add(
        menu, "holdClock", phrase("Menus", "Pause the &clocks"), {Qt::CTRL | Qt::Key_P},
        [this] { tab().localPage()->togglePause(); },
        [this] { return showsLocalGame() && tab().localPage()->canPause(); },
        [this] { return showsLocalGame() && tab().localPage()->localTable().isClockHeld(); });
    add(
        menu, "resign", phrase("Menus", "Re&sign"), {}, [this] { tab().playPage().resign(); },
        [this] { return !tab().showsOtherPage() && tab().table().canResign(); });
}

void Menus::addCoachMenu() {
    using View = AnalysisNavigator::View;
    AnalysisNavigator& analysis = presenters_.analysis;
    QMenu* menu = addMenu(phrase("Menus", "&Coach"));
    add(
        menu, "hint", phrase("Menus", "&Hint"), {Qt::Key_F2}, [this] { page().askForHint(); },
        [this] { return page().offersHint(); });
    overlay_ = add(
        menu, "overlay", {}, {Qt::Key_F3},
        [this] { presenters_.overlay.toggle(*tab().localPage()); },
        [this] { return showsLocalGame(); },
        [this] { return showsLocalGame() && presenters_.overlay.isOn(tab().kind()); });
    add(
        menu, "review", phrase("Menus", "&Review the game"), {Qt::Key_F4},
        [&analysis] { analysis.analyseShownGame(View::Review); },
        [&analysis] { return analysis.canReview(); });
    add(
        menu, "analyse", phrase("Menus", "&Analysis board"), {Qt::Key_F5},
        [&analysis] { analysis.analyseShownGame(View::Analysis); },
        [&analysis] { return analysis.canAnalyse(); });
    auto* more = new QMenu(menu);
    entries_.push_back({more->menuAction(), phrase("Menus", "Mor&e")});
    for (const ui::TabModule& tab : tabs_.modules())
        for (const ui::Activity& activity : tab.activities)
            add(more, activity.id, activity.name, {},
                [this, &tab, &activity] { begin(activity, tab.firstKind()); });
    menu->addSeparator();
    menu->addMenu(more);
}

void Menus::begin(const ui::Activity& activity, const GameKind& kind) {
    GameTab& home = tabs_.tabOf(kind);
    Table& table = home.localPageOf(kind).table();
    presenters_.help.pass(table, Help::Study, [this, &home, &table, &activity] {
        tabs_.setCurrentWidget(&home);
        home.showPage(activity.createPage(table.tree(), notebook_));
    });
}

void Menus::addNetworkMenu() {
    NetworkPresenter& network = presenters_.network;
    const auto isAtTable = [&network] { return network.shownCourier() != nullptr; };
    QMenu* menu = addMenu(phrase("Menus", "&Network"));
    add(menu, "invite", phrase("Menus", "Play a &friend…"), {Qt::CTRL | Qt::Key_I},
        [&network] { network.askToInvite(); });
    add(menu, "pasteLink", phrase("Menus", "&Paste an invitation or a move"), {},
        [&network] { network.pasteLink(); });
    add(
        menu, "copyLink", phrase("Menus", "&Copy my move"), {}, [&network] { network.copyLink(); },
        [&network] { return network.canCopyLink(); });
    add(
        menu, "otherTable", phrase("Menus", "Go to another &table…"), {},
        [this] { presenters_.tables.chooseTable(); },
        [this] { return !tab().showsOtherPage() && presenters_.tables.hasRemoteTables(); });
    menu->addSeparator();
    add(menu, "host", phrase("Menus", "&Host a game…"), {}, [&network] { network.askToHost(); });
    add(menu, "join", phrase("Menus", "&Join a game…"), {Qt::CTRL | Qt::Key_J},
        [&network] { network.askToJoin(); });
    add(menu, "relays", phrase("Menus", "&Relays…"), {}, [&network] { network.editRelays(); });
    menu->addSeparator();
    add(
        menu, "sendAway", phrase("Menus", "&Send the guest away…"), {},
        [&network] { network.askToSendAway(); }, [&network] { return network.canSendAway(); });
    add(
        menu, "leaveTable", phrase("Menus", "&Leave the table"), {},
        [&network] { network.askToLeave(); }, isAtTable);
}

void Menus::addViewMenu() {
    QMenu* menu = addMenu(phrase("Menus", "&View"));
    for (int index = 0; const ui::TabModule& tab : tabs_.modules()) {
        add(menu, QString::fromStdString(tab.firstKind().id), tab.firstKind().name,
            {Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index)},
            [this, index] { tabs_.setCurrentIndex(index); });
        ++index;
    }
    menu->addSeparator();
    add(
        menu, "panel", phrase("Menus", "Side &panel"), {Qt::Key_F9},
        [this] { page().togglePanel(); }, {}, [this] { return !page().isPanelFolded(); });
    add(
        menu, "mute", phrase("Menus", "&Mute"), {Qt::CTRL | Qt::Key_M},
        [this] { preferences_.edit([](Settings& settings) { settings.muted = !settings.muted; }); },
        {}, [this] { return preferences_.settings().muted; });
    add(menu, "fullScreen", phrase("Menus", "&Full screen"),
        keys(QKeySequence::FullScreen, Qt::Key_F11), [this] { emit fullScreenRequested(); });
}

void Menus::addHelpMenu() {
    QMenu* menu = addMenu(phrase("Menus", "&Help"));
    const auto showRules = [this](const ui::GameModule& module) {
        GameTab& home = tabs_.tabOf(*module.kind);
        const Table& table =
            &home.kind() == module.kind ? home.table() : home.localPageOf(*module.kind).table();
        ui::HelpDialog::showRules(module, table.tree().options(), bar_.window());
    };
    add(menu, "rules", phrase("Menus", "&Rules of this game"), {QKeySequence::HelpContents},
        [this, showRules] { showRules(tab().game()); });
    menu->addSeparator();
    for (const ui::GameModule& module : ui::gamesOf(tabs_.modules()))
        add(menu, "rules-" + QString::fromStdString(module.kind->id), module.kind->name, {},
            [showRules, &module] { showRules(module); });
    menu->addSeparator();
    if (const MenuEntry entry = MenuEntry::standard(); entry.isOffered()) {
        // It looks at the disk, so it is not asked at every refresh.
        const auto exists = std::make_shared<bool>(entry.exists());
        add(
            menu, "menuEntry", phrase("Menus", "Show Quadrille in the desktop's &menu"), {},
            [this, entry, exists] {
                if (entry.exists())
                    entry.remove();
                else if (const Status added = entry.add(); !added)
                    notices_.report(phrase("Menus", "Quadrille could not be added to the menu. %1")
                                        .with(added.error()));
                *exists = entry.exists();
            },
            {}, [exists] { return *exists; });
    }
    add(menu, "about", phrase("Menus", "&About Quadrille"), {}, [this] {
        ui::HelpDialog::showAbout(ui::gamesOf(tabs_.modules()), bar_.window());
    })->setMenuRole(QAction::AboutRole);
}

void Menus::retranslate() {
    for (const Entry& entry : entries_)
        entry.action->setText(ui::translated(entry.text));
    overlay_->setText(ui::translated(tab().game().overlay));
}

void Menus::trigger(const QKeySequence& shortcut) {
    for (const Entry& entry : entries_)
        if (entry.action->isEnabled() && entry.action->shortcuts().contains(shortcut))
            entry.action->trigger();
}

void Menus::refresh() {
    for (const auto& [action, text, isAvailable, isTicked] : entries_) {
        action->setEnabled(!isAvailable || isAvailable());
        action->setChecked(isTicked && isTicked());
    }
    overlay_->setText(ui::translated(tab().game().overlay));
}

} // namespace quadrille::desktop
