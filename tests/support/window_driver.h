#pragma once

#include "app/desktop/games.h"
#include "app/desktop/main_window.h"
#include "tests/support/loopback.h"
#include "ui/board/board_widget.h"
#include "ui/pages/play_page.h"

#include <QTemporaryDir>

class QDialog;

namespace quadrille::test {

/// The real window over folders of its own, worked as a user would.
class WindowDriver {
public:
    explicit WindowDriver(const std::string& game = "naval",
                          ui::TabModules tabs = desktop::standardTabs());

    /// For the next launch.
    net::NetworkScope scope = loopback();

    void quit();
    void launch();
    void restart();

    desktop::Folders folders() const { return {home_.filePath("data"), home_.filePath("config")}; }
    desktop::AppModel& model() { return *model_; }
    desktop::MainWindow& window() { return *window_; }
    desktop::GameTab& tab() { return window_->tabs().current(); }
    desktop::GameOpener& opener() { return window_->presenters().opener; }
    desktop::AnalysisNavigator& analysis() { return window_->presenters().analysis; }
    Profiles& profiles() { return model_->people().profiles(); }
    ui::LocalPlayPage& page() { return tab().localPageOf(tab().kind()); }
    /// The one on show.
    Table& table() { return tab().table(); }
    /// Of that game, or of the one on show.
    LocalTable& local(const std::string& game = {});
    void showGame(const std::string& game) { window_->tabs().showGame(game); }
    QString moves();

    /// On the current page, or else anywhere in the window.
    template <class Widget>
    Widget* find(const QString& name = {}) {
        auto* found = tab().shownPage().findChild<Widget*>(name);
        return found ? found : window_->findChild<Widget*>(name);
    }
    QString label(const QString& name);

    /// Seats two players on the current tab, as the settings do. The first human becomes the one
    /// who is playing.
    void seatPlayers(const PlayerInfo& one, const PlayerInfo& two);
    /// Unfolds the side panel if the button is there.
    void press(const QString& buttonName);
    /// Clicks that row of the open list. False if there is none.
    static bool pick(const QString& title);
    /// The same, after a click on the widget that opens the list.
    bool pick(const QString& opener, const QString& title);
    /// Chooses a command that is help, and agrees to that.
    void getHelp(const QString& actionName);
    void choose(const QString& actionName);
    /// Opens the challenges of the tab on show, and presses that tile.
    void challenge(const QString& tileName);
    void click(Cell cell, const QString& boardName = {});
    /// Sends the keys to whatever has the focus; '\n' is Return.
    void type(const QString& keys);
    void key(Qt::Key key);
    /// Waits until the computer has nothing left to play on this tab.
    bool waitForComputer();
    bool awaitReview();

    QDialog* openDialog(const QString& actionName);
    QDialog* openSettings() { return openDialog("settings"); }

private:
    void activate();

    ui::TabModules tabs_;
    QTemporaryDir home_;
    std::optional<desktop::AppModel> model_;
    std::optional<desktop::MainWindow> window_;
};

} // namespace quadrille::test
