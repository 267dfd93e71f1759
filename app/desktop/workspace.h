#pragma once

#include "app/desktop/menus.h"

namespace quadrille::desktop {

/// What fills the window: the notices, the tabs with the buttons beside them, and the menus.
class Workspace : public QWidget {
    Q_OBJECT

public:
    /// It opens on `firstGame`, or if that is empty on the last one.
    Workspace(AppModel& model, QMenuBar& menuBar, const std::string& firstGame, QWidget* parent);

    GameTabs& tabs() const { return *tabs_; }
    Presenters& presenters() { return presenters_; }
    Menus& menus() { return menus_; }

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addCornerButtons();
    void onPageChanged();
    void refreshCommands();
    void showWhoIsPlaying();
    void retranslate();

    const People& people_;
    GameTabs* tabs_;
    Presenters presenters_;
    Menus menus_;
    QPushButton* studyButton_;
    QPushButton* challengesButton_;
    QPushButton* settingsButton_;
    QPushButton* personButton_;
};

} // namespace quadrille::desktop
