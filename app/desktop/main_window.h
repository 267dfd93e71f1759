#pragma once

#include "app/desktop/exchange.h"
#include "app/desktop/game_tab.h"
#include "app/desktop/suite.h"

#include <QMainWindow>

class QPushButton;
class QTabWidget;

namespace quadrille::desktop {

class Menus;
class TableTalk;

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
    Exchange& exchange() const { return *exchange_; }
    void openFile(const QString& path) { exchange_->openFile(path); }
    /// Also brings the window to the front, for a file that comes from the desktop.
    void receiveFile(const QString& path);
    /// Shows a saved game on its tab, and leaves the game there as it is.
    void replayFile(const QString& path);

    void showSettings();
    void showStatistics();
    void askToHost();
    void askToJoin();
    void askToLeave();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    GameTab& tabOf(const GameKind& kind) const;
    void createTabs();
    void suggestLevel(const GameKind& kind, const Choice& next);
    void followSession();
    void followPage();
    void nameTabs();
    void retranslate();
    void askToQuitUnsaved();

    Suite& suite_;
    QTabWidget* tabs_;
    QPushButton* statisticsButton_;
    QPushButton* settingsButton_;
    Exchange* exchange_;
    Menus* menus_;
    /// Built for the first network table.
    TableTalk* tableTalk_ = nullptr;
    const GameTable* linkedTable_ = nullptr;
    std::string linkedGame_;
    bool mayLoseMoves_ = false;
};

} // namespace quadrille::desktop
