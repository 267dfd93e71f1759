#include "tests/support/window_driver.h"

#include "core/base/strings.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTest>

namespace quadrille::test {

WindowDriver::WindowDriver(const std::string& game, ui::TabModules tabs) : tabs_(tabs) {
    launch();
    showGame(game);
    QCoreApplication::processEvents();
}

void WindowDriver::quit() {
    window_->close();
    window_.reset();
    model_.reset();
}

void WindowDriver::launch() {
    model_.emplace(folders(), tabs_);
    QObject::connect(&model_->tables(), &Tables::added, [](Table& table) {
        if (auto* local = qobject_cast<LocalTable*>(&table))
            local->setReplyDelay({});
    });
    model_->network().setScope(scope);
    window_.emplace(*model_);
    window_->show();
    model_->network().resume();
    activate();
}

void WindowDriver::activate() {
    window_->activateWindow();
    if (!QTest::qWaitForWindowActive(&*window_))
        qFatal("The window did not open.");
}

void WindowDriver::restart() {
    quit();
    launch();
}

LocalTable& WindowDriver::local(const std::string& game) {
    return model_->tables().local(game.empty() ? tab().kind()
                                               : **findGame(ui::kindsOf(tabs_), game));
}

QString WindowDriver::moves() {
    return QString::fromStdString(join(table().tree().moves(), " "));
}

QString WindowDriver::label(const QString& name) {
    const auto* found = find<QLabel>(name);
    return found != nullptr && found->isVisible() ? found->text() : QString();
}

void WindowDriver::seatPlayers(const PlayerInfo& one, const PlayerInfo& two) {
    std::array players{one, two};
    for (PlayerInfo& player : players)
        if (player.isHuman())
            player = profiles().add(QString::fromStdString(player.name)).player();
    if (const PlayerInfo& first = players.at(GameSettings::humanIndex(players)); first.isHuman())
        model_->people().choose(first.profile);
    Settings settings = model_->seating().settingsInUse();
    settings.games.at(tab().kind().id).players = players;
    model_->seating().change(settings);
}

void WindowDriver::press(const QString& buttonName) {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    auto* button = find<QPushButton>(buttonName);
    if (ui::Page& page = tab().shownPage(); !button->isVisible() && page.isPanelFolded())
        page.togglePanel();
    if (!button->isVisible())
        qFatal("The button %s is not on show.", qPrintable(buttonName));
    QTest::mouseClick(button, Qt::LeftButton);
}

bool WindowDriver::pick(const QString& title) {
    auto* popup = qobject_cast<ui::ChoicePopup*>(QApplication::activePopupWidget());
    const QListWidgetItem* item =
        popup ? popup->findItems(title, Qt::MatchExactly).value(0) : nullptr;
    if (item == nullptr)
        return false;
    popup->scrollToItem(item);
    QTest::mouseClick(popup->viewport(), Qt::LeftButton, {}, popup->visualItemRect(item).center());
    return true;
}

bool WindowDriver::pick(const QString& opener, const QString& title) {
    QTest::mouseClick(find<QWidget>(opener), Qt::LeftButton);
    return pick(title);
}

void WindowDriver::getHelp(const QString& actionName) {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    choose(actionName);
    if (window_->findChild<QDialog*>() == nullptr)
        return;
    press("confirm");
    activate();
}

void WindowDriver::choose(const QString& actionName) {
    window_->findChild<QAction*>(actionName)->trigger();
}

void WindowDriver::challenge(const QString& tileName) {
    choose("challenges");
    press(QString::fromStdString(tab().module().firstKind().id) + ' ' + tileName);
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
    return QTest::qWaitFor([this] { return !table().controller().isThinking(); }, 120'000);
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
