#include "tests/support/window_driver.h"

#include "app/desktop/games.h"
#include "core/base/strings.h"
#include "tests/support/tcp_proxy.h"

#include <QAction>
#include <QDialog>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTest>

namespace quadrille::test {

WindowDriver::WindowDriver(const std::string& game) {
    launch();
    window_->showGame(game);
    QCoreApplication::processEvents();
}

void WindowDriver::quit() {
    window_->close();
    window_.reset();
    model_.reset();
}

void WindowDriver::launch() {
    model_.emplace(folders());
    for (const GameKind* kind : desktop::gameKinds())
        model_->session(kind->id).local().setReplyDelay({});
    model_->network().setDiscoveryScope(loopback());
    window_.emplace(*model_);
    model_->network().resume();
    window_->show();
    window_->activateWindow();
    if (!QTest::qWaitForWindowActive(&*window_))
        qFatal("The window did not open.");
}

void WindowDriver::restart() {
    quit();
    launch();
}

QString WindowDriver::moves() {
    return QString::fromStdString(join(session().tree().moves(), " "));
}

QString WindowDriver::label(const QString& name) {
    const auto* found = find<QLabel>(name);
    return found->isVisible() ? found->text() : QString();
}

void WindowDriver::seatPlayers(const PlayerInfo& one, const PlayerInfo& two) {
    Settings settings = model_->settingsInUse();
    settings.games.at(session().kind().id).players = {one, two};
    model_->changeSettings(settings);
}

void WindowDriver::press(const QString& buttonName) {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    auto* button = find<QPushButton>(buttonName);
    if (ui::Page& page = window_->tab().shownPage(); !button->isVisible() && page.isPanelFolded())
        page.togglePanel();
    if (!button->isVisible())
        qFatal("The button %s is not on show.", qPrintable(buttonName));
    QTest::mouseClick(button, Qt::LeftButton);
}

void WindowDriver::choose(const QString& actionName) {
    window_->findChild<QAction*>(actionName)->trigger();
}

void WindowDriver::click(Cell cell, const QString& boardName) {
    auto* board = find<ui::BoardWidget>(boardName);
    QTest::mouseClick(board, Qt::LeftButton, {}, board->positionOf(cell).toPoint());
}

void WindowDriver::type(const QString& keys) {
    for (const QChar character : keys) {
        if (character == '\n')
            key(Qt::Key_Return);
        else
            QTest::keyClick(window_->focusWidget(), character.toLatin1());
    }
}

void WindowDriver::key(Qt::Key key) {
    QTest::keyClick(window_->focusWidget(), key);
}

bool WindowDriver::waitForComputer() {
    return QTest::qWaitFor([this] { return !session().controller().isThinking(); }, 120'000);
}

bool WindowDriver::awaitReview() {
    return QTest::qWaitFor([this] { return find<QProgressBar>()->isHidden(); }, 600'000);
}

QDialog* WindowDriver::openDialog(const QString& actionName) {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    choose(actionName);
    return window_->findChild<QDialog*>();
}

} // namespace quadrille::test
