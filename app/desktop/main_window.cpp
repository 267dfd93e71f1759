#include "app/desktop/main_window.h"

#include "ui/pages/faces.h"
#include "ui/text/wording.h"
#include "ui/widgets/keyboard_layout.h"
#include "ui/widgets/notice_bar.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QKeyEvent>
#include <QMimeData>
#include <QScreen>

namespace quadrille::desktop {

MainWindow::MainWindow(AppModel& model, const std::string& firstGame)
    : model_(model), tabs_(new GameTabs(model.tabs(), model.tables(), model.people().profiles(),
                                        model.preferences().settings(), firstGame)),
      presenters_(model, *tabs_),
      menus_(*menuBar(), *tabs_, presenters_, model.preferences(), model.notices()),
      studyButton_(ui::pageButton("study", this)),
      statisticsButton_(ui::pageButton("statistics", this)),
      settingsButton_(ui::pageButton("settings", this)),
      personButton_(ui::pageButton("whoIsPlaying", this)) {
    auto* centre = new QWidget(this);
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new ui::NoticeBar(model.notices(), centre));
    layout->addWidget(tabs_, 1);
    setCentralWidget(centre);
    addCornerButtons();

    // The menus are their context, since the tabs outlive this class's members.
    connect(tabs_, &GameTabs::pageChanged, &menus_, [this] { onPageChanged(); });
    connect(tabs_, &GameTabs::commandsChanged, &menus_, [this] { refreshCommands(); });
    connect(&model.seating(), &Seating::changed, this, &MainWindow::showWhoIsPlaying);
    connect(&menus_, &Menus::whoIsPlayingRequested, personButton_, &QPushButton::click);
    connect(&menus_, &Menus::fullScreenRequested, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    connect(&menus_, &Menus::quitRequested, this, &QWidget::close);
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
    retranslate();
    onPageChanged();
}

void MainWindow::addCornerButtons() {
    auto* corner = new QWidget(tabs_);
    auto* layout = new QHBoxLayout(corner);
    layout->setContentsMargins(0, 0, 14, 6);
    for (QPushButton* button : {studyButton_, statisticsButton_, settingsButton_, personButton_})
        layout->addWidget(button);
    personButton_->setIconSize(QSize(1, 1) * (fontMetrics().height() + 4));
    tabs_->setCornerWidget(corner);
    connect(studyButton_, &QPushButton::clicked, this,
            [this] { presenters_.analysis.analyseShownGame(ui::AnalysisView::Analysis); });
    connect(statisticsButton_, &QPushButton::clicked, this,
            [this] { presenters_.dialogs.showStatistics(); });
    connect(settingsButton_, &QPushButton::clicked, this,
            [this] { presenters_.dialogs.showSettings(); });
    connect(personButton_, &QPushButton::clicked, this,
            [this] { presenters_.people.askWhoIsPlaying(personButton_); });
}

void MainWindow::onPageChanged() {
    tabs_->current().shownPage().setFocus();
    refreshCommands();
}

void MainWindow::refreshCommands() {
    menus_.refresh();
    studyButton_->setVisible(!tabs_->current().showsOtherPage() &&
                             presenters_.analysis.canAnalyse());
}

// A narrow window has room for the portrait alone.
void MainWindow::showWhoIsPlaying() {
    const Profile& person = model_.people().playing();
    const int letter = fontMetrics().horizontalAdvance('x');
    const QString question = tr("Who is playing?");
    QString name = person.name.isEmpty()
                       ? question
                       : fontMetrics().elidedText(person.name, Qt::ElideRight, 16 * letter);
    personButton_->setIcon(ui::iconOf(ui::faceOf(person)));
    personButton_->setText(width() < 130 * letter ? QString() : name.replace('&', "&&"));
    personButton_->setToolTip(question);
    personButton_->setAccessibleName(question + ' ' + ui::personName(person));
}

void MainWindow::receiveFile(const QString& path, const QByteArray& activationToken) {
    // That is where Qt's Wayland plugin looks for it.
    if (!activationToken.isEmpty())
        qputenv("XDG_ACTIVATION_TOKEN", activationToken);
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
    presenters_.opener.openFile(path);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    presenters_.opener.openData(*event->mimeData());
    // Never a move, after which the source would delete what was dragged.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::retranslate() {
    studyButton_->setText(tr("Study"));
    studyButton_->setToolTip(tr(
        "Try moves, with the engine and the library. In a game under way, that counts as help."));
    statisticsButton_->setText(tr("Statistics"));
    settingsButton_->setText(tr("Settings"));
    showWhoIsPlaying();
    menus_.retranslate();
}

// macOS sends a double-clicked file to the application, and not on the command line.
bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::FileOpen)
        return QMainWindow::eventFilter(watched, event);
    receiveFile(dynamic_cast<QFileOpenEvent&>(*event).file());
    return true;
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QMainWindow::changeEvent(event);
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    showWhoIsPlaying();
    QMainWindow::resizeEvent(event);
}

// Qt matches a shortcut by what the key types, which on some layouts is not its letter or its
// digit.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    const QChar key = ui::latinKey(*event);
    if (event->modifiers().testFlag(Qt::ControlModifier) && !key.isNull() &&
        key.unicode() != event->key())
        menus_.trigger(QKeyCombination(event->modifiers() & ~Qt::GroupSwitchModifier,
                                       static_cast<Qt::Key>(key.unicode())));
    else
        QMainWindow::keyPressEvent(event);
}

// Nothing is stopped or left until it is certain that the window closes.
void MainWindow::closeEvent(QCloseEvent* event) {
    for (Table* table : model_.tables().all())
        table->controller().recordClock();
    model_.store().fileUnsavedGames();
    if (!model_.store().folder.writes().flush() && !mayLoseMoves_) {
        event->ignore();
        askToQuitUnsaved();
        return;
    }
    model_.preferences().rememberWindow(tabs_->current().kind().id, tabs_->hiddenTables(),
                                        saveGeometry());
    for (LocalTable* table : model_.tables().localTables())
        table->setOnShow(false);
    model_.network().suspend();
    model_.store().folder.writes().flush();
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
