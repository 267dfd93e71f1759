#include "app/desktop/main_window.h"

#include "ui/widgets/keyboard_layout.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QCloseEvent>
#include <QKeyEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>

namespace quadrille::desktop {

MainWindow::MainWindow(AppModel& model, std::string firstGame)
    : model_(model), firstGame_(std::move(firstGame)) {
#ifdef Q_OS_MACOS
    qApp->installEventFilter(this);
#endif

    setAcceptDrops(true);
    setWindowTitle("Quadrille");
    const QSize room = screen()->availableSize() * 0.92;
    // On a very low screen, cramped is better than out of reach.
    setMinimumSize(780, std::min(540, room.height()));
    if (!restoreGeometry(model.preferences().settings().windowGeometry))
        resize((QSize(80, 52) * std::max(16, fontMetrics().height())).boundedTo(room));
}

// The window is filled while the desktop is putting it up, and before anything is painted.
void MainWindow::setVisible(bool isVisible) {
    QMainWindow::setVisible(isVisible);
    if (!isVisible || workspace_ != nullptr)
        return;
    workspace_ = new Workspace(model_, *menuBar(), firstGame_, this);
    setCentralWidget(workspace_);
    menuBar()->show();
    workspace_->show();
    tabs().current().shownPage().setFocus();
    connect(&workspace_->menus(), &Menus::fullScreenRequested, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    connect(&workspace_->menus(), &Menus::quitRequested, this, &QWidget::close);
}

void MainWindow::receiveFile(const QString& path, const QByteArray& activationToken) {
    // That is where Qt's Wayland plugin looks for it.
    if (!activationToken.isEmpty())
        qputenv("XDG_ACTIVATION_TOKEN", activationToken);
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
    presenters().opener.openFile(path);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    presenters().opener.openData(*event->mimeData());
    // Never a move, after which the source would delete what was dragged.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

// macOS sends a double-clicked file to the application, and not on the command line.
bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::FileOpen)
        return QMainWindow::eventFilter(watched, event);
    const auto& opening = dynamic_cast<QFileOpenEvent&>(*event);
    receiveFile(opening.file().isEmpty() ? opening.url().toString() : opening.file());
    return true;
}

// Qt matches a shortcut by what the key types, which on some layouts is not its letter or its
// digit.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    const QChar key = ui::latinKey(*event);
    if (event->modifiers().testFlag(Qt::ControlModifier) && !key.isNull() &&
        key.unicode() != event->key())
        workspace_->menus().trigger(QKeyCombination(event->modifiers() & ~Qt::GroupSwitchModifier,
                                                    static_cast<Qt::Key>(key.unicode())));
    else
        QMainWindow::keyPressEvent(event);
}

// Nothing is stopped or left until it is certain that the window closes.
void MainWindow::closeEvent(QCloseEvent* event) {
    for (Table* table : model_.tables().all())
        table->controller().recordClock();
    WriteQueue& writes = model_.store().folder.writes();
    if (writes.flush() || mayLoseMoves_)
        model_.store().fileUnsavedGames();
    if (!writes.flush() && !mayLoseMoves_) {
        event->ignore();
        askToQuitUnsaved();
        return;
    }
    model_.preferences().rememberWindow(tabs().current().kind().id, saveGeometry());
    for (LocalTable* table : model_.tables().localTables())
        table->setOnShow(false);
    model_.network().suspend();
    writes.flush();
    QMainWindow::closeEvent(event);
}

void MainWindow::closeWithoutAsking() {
    mayLoseMoves_ = true;
    close();
}

void MainWindow::askToQuitUnsaved() {
    const QPushButton* quit =
        ui::askToConfirm(tr("The latest moves could not be saved. Free some disk "
                            "space, or use Save As to keep a game elsewhere."),
                         tr("Quit anyway"), this);
    connect(quit, &QPushButton::clicked, this, &MainWindow::closeWithoutAsking,
            Qt::QueuedConnection);
}

} // namespace quadrille::desktop
