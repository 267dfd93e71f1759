#pragma once

#include "app/desktop/game_tab.h"
#include "app/desktop/suite.h"

#include <QMainWindow>

class QFileDialog;
class QPushButton;
class QTabWidget;

namespace quadrille::desktop {

class Menus;

/// One tab a game. The suite must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Suite& suite);

    int gameIndex() const;
    Suite& suite() const { return suite_; }
    GameTab& tab() const;
    ui::GamePage& page() const { return tab().gamePage(); }
    /// An unknown id changes nothing.
    void showGame(const std::string& id);
    void openFile(const QString& path);
    /// Also brings the window to the front, for a file that comes from the desktop.
    void receiveFile(const QString& path);
    /// Shows a saved game on its tab, and leaves the game there as it is.
    void replayFile(const QString& path);

    void askToOpen();
    void askToSave();
    void showSettings();
    void showStatistics();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    GameTab& tabOf(const GameKind& kind) const;
    void createTabs();
    void suggestLevel(const GameKind& kind, const Choice& next);
    void followPage();
    void retranslate();
    void askToQuitUnsaved();
    QFileDialog* createFileDialog(const QString& title, const QString& folder);

    Suite& suite_;
    QTabWidget* tabs_;
    QPushButton* statisticsButton_;
    QPushButton* settingsButton_;
    Menus* menus_;
    /// Where the user last opened or saved a game.
    QString lastFolder_;
    bool mayLoseMoves_ = false;
};

} // namespace quadrille::desktop
