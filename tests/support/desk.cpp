#include "tests/support/desk.h"

#include "app/desktop/games.h"
#include "core/base/strings.h"
#include "tests/support/wire.h"

#include <QAction>
#include <QDialog>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTest>

namespace quadrille::test {

Desk::Desk(const std::string& game) {
    launch();
    window_->showGame(game);
    QCoreApplication::processEvents();
}

void Desk::quit() {
    window_->close();
    window_.reset();
    suite_.reset();
}

void Desk::launch() {
    suite_.emplace(folders());
    for (const GameKind* kind : desktop::gameKinds())
        suite_->table(kind->id).setReplyPace({});
    suite_->session().setNeighbourhood(loopback());
    window_.emplace(*suite_);
    suite_->session().resume();
    window_->show();
    window_->activateWindow();
    if (!QTest::qWaitForWindowActive(&*window_))
        qFatal("The window did not open.");
}

void Desk::restart() {
    quit();
    launch();
}

QString Desk::moves() {
    return QString::fromStdString(join(table().match().moves(), " "));
}

QString Desk::label(const QString& name) {
    const auto* found = find<QLabel>(name);
    return found->isVisible() ? found->text() : QString();
}

void Desk::seat(const Seat& one, const Seat& two) {
    Settings settings = suite_->settingsInUse();
    settings.setups.at(table().kind().id).players = {one, two};
    suite_->changeSettings(settings);
}

void Desk::press(const QString& buttonName) {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    auto* button = find<QPushButton>(buttonName);
    if (!button->isVisible())
        qFatal("The button %s is not on show.", qPrintable(buttonName));
    QTest::mouseClick(button, Qt::LeftButton);
}

void Desk::choose(const QString& actionName) {
    window_->findChild<QAction*>(actionName)->trigger();
}

void Desk::click(Cell cell, const QString& boardName) {
    auto* board = find<ui::BoardWidget>(boardName);
    QTest::mouseClick(board, Qt::LeftButton, {}, board->positionOf(cell).toPoint());
}

void Desk::type(const QString& keys) {
    for (const QChar character : keys) {
        if (character == '\n')
            key(Qt::Key_Return);
        else
            QTest::keyClick(window_->focusWidget(), character.toLatin1());
    }
}

void Desk::key(Qt::Key key) {
    QTest::keyClick(window_->focusWidget(), key);
}

bool Desk::settle() {
    return QTest::qWaitFor([this] { return !table().isThinking(); }, 120'000);
}

bool Desk::awaitReview() {
    return QTest::qWaitFor([this] { return find<QProgressBar>()->isHidden(); }, 600'000);
}

QDialog* Desk::openDialog(const QString& actionName) {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    choose(actionName);
    return window_->findChild<QDialog*>();
}

} // namespace quadrille::test
