#pragma once

#include "app/desktop/main_window.h"
#include "ui/board/board_widget.h"
#include "ui/pages/play_page.h"

#include <QTemporaryDir>

class QDialog;

namespace quadrille::test {

/// The real window over folders of its own, worked as a user would.
class WindowDriver {
public:
    explicit WindowDriver(const std::string& game = "naval");

    void quit();
    void launch();
    void restart();

    desktop::Folders folders() const { return {home_.filePath("data"), home_.filePath("config")}; }
    desktop::AppModel& model() { return *model_; }
    desktop::MainWindow& window() { return *window_; }
    ui::PlayPage& page() { return window_->page(); }
    GameSession& session() { return page().session(); }
    QString moves();

    /// On the current page, or else anywhere in the window.
    template <class Widget>
    Widget* find(const QString& name = {}) {
        auto* found = window_->tab().shownPage().findChild<Widget*>(name);
        return found ? found : window_->findChild<Widget*>(name);
    }
    QString label(const QString& name);

    /// Seats two players on the current tab, as the settings do.
    void seatPlayers(const PlayerInfo& one, const PlayerInfo& two);
    /// Unfolds the side panel if the button is there.
    void press(const QString& buttonName);
    void choose(const QString& actionName);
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
    QTemporaryDir home_;
    std::optional<desktop::AppModel> model_;
    std::optional<desktop::MainWindow> window_;
};

} // namespace quadrille::test
