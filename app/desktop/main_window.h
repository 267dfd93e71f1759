#pragma once

#include "app/desktop/app_model.h"
#include "app/desktop/game_opener.h"
#include "app/desktop/game_tab.h"
#include "app/desktop/import_export.h"

#include <QMainWindow>

class QPushButton;
class QTabWidget;

namespace quadrille::ui {
class ChatPanel;
}

namespace quadrille::desktop {

class Menus;
class QuickSettings;
class AnalysisNavigator;

/// One tab a game. The model must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(AppModel& model);

    int gameIndex() const;
    AppModel& model() const { return model_; }
    GameTab& tab() const;
    AnalysisNavigator& study() const;
    ui::PlayPage& page() const { return tab().playPage(); }
    /// An unknown id changes nothing.
    void showGame(const std::string& id);
    ImportExport& importExport() const { return *importExport_; }
    GameOpener& opener() const { return *opener_; }
    /// It saves what it can.
    void closeWithoutAsking();
    void openFile(const QString& path) { opener_->openFile(path); }
    /// Also brings the window to the front, for a file that comes from the desktop.
    void receiveFile(const QString& path, const QByteArray& activationToken = {});
    /// Reviews a saved game on its tab, and leaves the game there as it is.
    void reviewFile(const QString& path);

    /// With that rule set selected for the game on show, if one is given.
    void showSettings(const QString& rules = {});
    /// These open the short lists of the game on show.
    void chooseOpponent();
    void chooseRules();
    void showStatistics();
    void showLibrary() const;
    void askToHost();
    void askToJoin();
    void askToLeave();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    GameTab& tabOf(const GameKind& kind) const;
    QuickSettings& quickSettings() const;
    void createTabs();
    void followPreferences(GameTab& tab);
    void suggestLevel(const GameKind& kind, const Choice& next);
    void offerNewRules(const GameKind& kind);
    void onNetworkChanged();
    void onPageChanged();
    void refreshCommands();
    void nameTabs();
    void retranslate();
    void askToQuitUnsaved();

    AppModel& model_;
    QTabWidget* tabs_;
    QPushButton* studyButton_;
    QPushButton* statisticsButton_;
    QPushButton* settingsButton_;
    ImportExport* importExport_;
    GameOpener* opener_;
    Menus* menus_;
    /// Built for the first network table.
    ui::ChatPanel* chatPanel_ = nullptr;
    const GameSession* networkSession_ = nullptr;
    std::string linkedGame_;
    bool mayLoseMoves_ = false;
};

} // namespace quadrille::desktop
