#pragma once

#include "app/desktop/presenters/presenters.h"

class QMenu;
class QMenuBar;

namespace quadrille::desktop {

/// The menu bar: its words, its shortcuts, and which commands are available.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(QMenuBar& bar, GameTabs& tabs, Presenters& presenters, Preferences& preferences,
          Notebook& notebook, ui::Notices& notices);

    void retranslate();
    /// Follows the page on show and the settings.
    void refresh();
    /// Runs the command that has this shortcut, if it is available.
    void trigger(const QKeySequence& shortcut);

signals:
    void whoIsPlayingRequested();
    void fullScreenRequested();
    void quitRequested();

private:
    using Test = std::function<bool()>;

    struct Entry {
        QAction* action;
        Text text;
        /// Without it, always.
        Test isAvailable = {};
        /// Only an entry that can be ticked has it.
        Test isTicked = {};
    };

    QAction* add(QMenu* menu, const QString& name, const Text& text,
                 const QList<QKeySequence>& shortcuts, std::function<void()> command,
                 Test isAvailable = {}, Test isTicked = {});
    QMenu* addMenu(const Text& title);
    void addGameMenu();
    void addFileCommands(QMenu* menu);
    void addMoveMenu();
    void addCoachMenu();
    void addNetworkMenu();
    void addViewMenu();
    void addHelpMenu();
    void begin(const ui::Activity& activity, const GameKind& kind);

    GameTab& tab() const { return tabs_.current(); }
    ui::Page& page() const { return tab().shownPage(); }
    bool showsLocalGame() const { return !tab().showsOtherPage() && tab().localPage() != nullptr; }

    QMenuBar& bar_;
    GameTabs& tabs_;
    Presenters& presenters_;
    Preferences& preferences_;
    Notebook& notebook_;
    ui::Notices& notices_;
    std::vector<Entry> entries_;
    QAction* overlay_ = nullptr;
};

} // namespace quadrille::desktop
