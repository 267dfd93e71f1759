#pragma once

#include "app/desktop/menus.h"

#include <QMainWindow>

namespace quadrille::desktop {

/// Puts the tabs, the menus and the notices together, and answers the desktop. The model must
/// outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// It opens on that game, or else on the last one.
    explicit MainWindow(AppModel& model, const std::string& firstGame = {});

    GameTabs& tabs() const { return *tabs_; }
    Presenters& presenters() { return presenters_; }
    /// It saves what it can.
    void closeWithoutAsking();
    /// Opens it and brings the window to the front, for a file that comes from the desktop.
    void receiveFile(const QString& path, const QByteArray& activationToken = {});

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addCornerButtons();
    void onPageChanged();
    void refreshCommands();
    void showWhoIsPlaying();
    void retranslate();
    void askToQuitUnsaved();

    AppModel& model_;
    GameTabs* tabs_;
    Presenters presenters_;
    Menus menus_;
    QPushButton* studyButton_;
    QPushButton* statisticsButton_;
    QPushButton* settingsButton_;
    QPushButton* personButton_;
    bool mayLoseMoves_ = false;
};

} // namespace quadrille::desktop
