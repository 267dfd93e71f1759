#pragma once

#include "app/desktop/suite.h"

#include <QMainWindow>

class QFileDialog;
class QPushButton;
class QTabWidget;

namespace quadrille::ui {
class GamePage;
}

namespace quadrille::desktop {

class Menus;

/// One tab a game. The suite must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Suite& suite);

    int gameIndex() const;
    ui::GamePage& page() const;
    /// An unknown id changes nothing.
    void showGame(const std::string& id);
    void openFile(const QString& path);

    void askToOpen();
    void askToSave();
    void showSettings();

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void createPages();
    void followPage();
    void retranslate();
    void askToQuitUnsaved();
    QFileDialog* createFileDialog(const QString& title, const QString& folder);

    Suite& suite_;
    QTabWidget* tabs_;
    QPushButton* settingsButton_;
    Menus* menus_;
    /// Where the user last opened or saved a game.
    QString lastFolder_;
    bool mayLoseMoves_ = false;
};

} // namespace quadrille::desktop
