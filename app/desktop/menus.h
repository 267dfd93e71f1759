#pragma once

#include "core/base/text.h"

#include <QObject>

#include <functional>

class QAction;
class QKeySequence;
class QMenu;

namespace quadrille::desktop {

class MainWindow;

/// The menu bar: its words, its shortcuts, and which commands are available.
class Menus : public QObject {
public:
    explicit Menus(MainWindow& window);

    void retranslate();
    /// Follows the page on show and the settings.
    void refresh();
    /// Runs the command that has this shortcut, if it is available.
    void trigger(const QKeySequence& shortcut);

private:
    QAction* add(QMenu* menu, const QString& name, const Text& text,
                 const QList<QKeySequence>& shortcuts, std::function<void()> command);
    QMenu* addMenu(const Text& title);
    void nameGameCommands();
    void addGameMenu();
    void addMoveMenu();
    void addCoachMenu();
    void addNetworkMenu();
    void addViewMenu();
    void addHelpMenu();

    MainWindow& window_;
    std::vector<std::pair<QAction*, Text>> texts_;
    QAction* newGame_ = nullptr;
    QAction* opponent_ = nullptr;
    QAction* otherRules_ = nullptr;
    QAction* host_ = nullptr;
    QAction* join_ = nullptr;
    QAction* leave_ = nullptr;
    QAction* saveAs_ = nullptr;
    QAction* export_ = nullptr;
    QAction* copy_ = nullptr;
    QAction* picture_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* resign_ = nullptr;
    QAction* hint_ = nullptr;
    QAction* overlay_ = nullptr;
    QAction* review_ = nullptr;
    QAction* analyse_ = nullptr;
    QAction* library_ = nullptr;
    QAction* mute_ = nullptr;
    QAction* panel_ = nullptr;
    QAction* menuEntry_ = nullptr;
};

} // namespace quadrille::desktop
