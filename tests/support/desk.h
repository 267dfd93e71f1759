#pragma once

#include "app/desktop/main_window.h"
#include "ui/common/board_widget.h"
#include "ui/common/game_page.h"

#include <QTemporaryDir>

class QDialog;

namespace quadrille::test {

/// The real window over folders of its own, worked as a user would.
class Desk {
public:
    explicit Desk(const std::string& game = "naval");

    void quit();
    void launch();
    void restart();

    desktop::Folders folders() const { return {home_.filePath("data"), home_.filePath("config")}; }
    desktop::Suite& suite() { return *suite_; }
    desktop::MainWindow& window() { return *window_; }
    ui::GamePage& page() { return window_->page(); }
    GameTable& table() { return page().table(); }
    QString moves();

    /// On the current page, or else anywhere in the window.
    template <class Widget>
    Widget* find(const QString& name = {}) {
        auto* found = window_->tab().shownPage().findChild<Widget*>(name);
        return found ? found : window_->findChild<Widget*>(name);
    }
    QString label(const QString& name);

    /// Seats two players on the current tab, as the settings do.
    void seat(const Seat& one, const Seat& two);
    void press(const QString& buttonName);
    void choose(const QString& actionName);
    void click(Cell cell, const QString& boardName = {});
    /// Sends the keys to whatever has the focus; '\n' is Return.
    void type(const QString& keys);
    void key(Qt::Key key);
    /// Waits until the computer has nothing left to play on this tab.
    bool settle();
    bool awaitReview();

    QDialog* openDialog(const QString& actionName);
    QDialog* openSettings() { return openDialog("settings"); }

private:
    QTemporaryDir home_;
    std::optional<desktop::Suite> suite_;
    std::optional<desktop::MainWindow> window_;
};

} // namespace quadrille::test
