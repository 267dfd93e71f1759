#include "app/desktop/main_window.h"

#include "app/desktop/games.h"
#include "app/desktop/menus.h"
#include "app/desktop/network/host_dialog.h"
#include "app/desktop/network/join_dialog.h"
#include "app/desktop/network/table_talk.h"
#include "app/desktop/notice_bar.h"
#include "app/desktop/settings_dialog.h"
#include "app/desktop/statistics/statistics_dialog.h"
#include "core/play/files.h"
#include "ui/common/painting.h"
#include "ui/common/widgets.h"
#include "ui/common/wording.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QTabWidget>

namespace quadrille::desktop {

MainWindow::MainWindow(Suite& suite)
    : suite_(suite), tabs_(new QTabWidget), statisticsButton_(ui::pageButton("statistics", this)),
      settingsButton_(ui::pageButton("settings", this)), exchange_(new Exchange(*this)),
      menus_(new Menus(*this)) {
    auto* centre = new QWidget(this);
    auto* notices = new NoticeBar(centre);
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(notices);
    layout->addWidget(tabs_, 1);
    setCentralWidget(centre);
    createTabs();
    retranslate();

    const auto showNotices = [this, notices] { notices->add(suite_.takeNotices()); };
    connect(&suite_, &Suite::noticed, notices, showNotices);
    showNotices();
    connect(&suite_, &Suite::levelOutgrown, this, &MainWindow::suggestLevel);
    connect(&suite_, &Suite::settingsChanged, this, [this] { menus_->refresh(); });
    connect(&suite_.session(), &net::Session::changed, this, &MainWindow::followSession);
#ifdef Q_OS_MACOS
    qApp->installEventFilter(this);
#endif

    setAcceptDrops(true);
    setWindowTitle("Quadrille");
    const QSize room = screen()->availableSize() * 0.92;
    // On a very low screen, cramped is better than out of reach.
    setMinimumSize(780, std::min(540, room.height()));
    if (!restoreGeometry(suite_.settings().windowGeometry))
        resize((QSize(80, 52) * std::max(16, fontMetrics().height())).boundedTo(room));
    showGame(suite_.settings().lastGame.toStdString());
    followPage();
}

void MainWindow::createTabs() {
    tabs_->setIconSize(QSize(3, 3) * fontMetrics().height() / 2);
    for (const ui::GameModule& module : gameModules()) {
        auto* added = new GameTab(module, suite_.table(module.kind->id), suite_.store().notebook());
        tabs_->addTab(added, ui::iconOf(module.paintEmblem), QString());
        connect(&added->table(), &GameTable::changed, this, [this] { menus_->refresh(); });
        connect(added, &GameTab::settingsWanted, this, &MainWindow::showSettings);
        connect(added, &GameTab::pageChanged, this, &MainWindow::followPage);
    }
    connect(tabs_, &QTabWidget::currentChanged, this, &MainWindow::followPage);

    auto* corner = new QWidget(tabs_);
    auto* cornerLayout = new QHBoxLayout(corner);
    cornerLayout->setContentsMargins(0, 0, 14, 6);
    cornerLayout->addWidget(statisticsButton_);
    cornerLayout->addWidget(settingsButton_);
    tabs_->setCornerWidget(corner);
    connect(settingsButton_, &QPushButton::clicked, this, &MainWindow::showSettings);
    connect(statisticsButton_, &QPushButton::clicked, this, &MainWindow::showStatistics);
}

int MainWindow::gameIndex() const {
    return tabs_->currentIndex();
}

GameTab& MainWindow::tab() const {
    return *qobject_cast<GameTab*>(tabs_->currentWidget());
}

GameTab& MainWindow::tabOf(const GameKind& kind) const {
    const auto module = std::ranges::find(gameModules(), &kind, &ui::GameModule::kind);
    return *qobject_cast<GameTab*>(tabs_->widget(static_cast<int>(module - gameModules().begin())));
}

void MainWindow::followPage() {
    menus_->refresh();
    nameTabs();
    tab().shownPage().setFocus();
}

void MainWindow::followSession() {
    const net::Duel* duel = suite_.session().duel();
    const GameTable* linked = duel ? &duel->table() : nullptr;
    const bool isNewTable = std::exchange(linkedTable_, linked) != linked && linked != nullptr;
    if (isNewTable)
        showGame(linked->kind().id);
    // A rematch does not start behind a review.
    const std::string game = linked ? linked->record().id : std::string();
    if (std::exchange(linkedGame_, game) != game && linked != nullptr)
        tabOf(linked->kind()).visit(nullptr);
    if (!tableTalk_)
        tableTalk_ = new TableTalk(suite_.session(), this);
    // Until a guest knows the game, the tab on show holds the news.
    if (isNewTable || tableTalk_->isHidden())
        (linked ? tabOf(linked->kind()) : tab()).gamePage().addCompanion(tableTalk_);
    tableTalk_->refresh();
    if (linked)
        tabOf(linked->kind()).gamePage().setLinkNews(tableTalk_->urgentNews());
    nameTabs();
    menus_->refresh();
}

void MainWindow::askToHost() {
    auto* dialog = new HostDialog(suite_, gameIndex(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void MainWindow::askToJoin() {
    auto* dialog = new JoinDialog(suite_, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void MainWindow::askToLeave() {
    tableTalk_->askToLeave();
}

void MainWindow::showGame(const std::string& id) {
    for (int index = 0; index < tabs_->count(); ++index)
        if (gameModules().at(index).kind->id == id)
            tabs_->setCurrentIndex(index);
}

void MainWindow::receiveFile(const QString& path) {
    openFile(path);
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
}

void MainWindow::replayFile(const QString& path) {
    auto record = readRecord(path, gameKinds());
    // An untidy file needs the readers that can ask what to do.
    if (!record) {
        openFile(path);
        return;
    }
    showGame(record->match.kind().id);
    tab().replay(std::move(*record));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    exchange_->openData(*event->mimeData());
    // Never a move, after which the source would delete what was dragged.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::suggestLevel(const GameKind& kind, const Choice& next) {
    tabOf(kind).gamePage().offer(
        {phrase("MainWindow", "You keep beating this level. Ready for the next one?"),
         phrase("MainWindow", "Play: %1").with(next.name), [this, &kind, &next] {
             suite_.moveUpTo(kind.id, next.id);
             followPage();
         }});
}

void MainWindow::showSettings() {
    auto* dialog =
        new SettingsDialog(suite_.settingsInUse(), suite_.store().habits(), gameIndex(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        for (const GameKind* kind : gameKinds())
            if (dialog->wantsToForget(kind->id))
                suite_.store().forgetHabits(kind->id);
        suite_.changeSettings(dialog->settings());
    });
    dialog->open();
}

void MainWindow::showStatistics() {
    suite_.store().flush();
    auto* dialog = new StatisticsDialog(suite_.history(), gameIndex(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &StatisticsDialog::replayWanted, this, &MainWindow::replayFile);
    dialog->open();
}

void MainWindow::retranslate() {
    statisticsButton_->setText(tr("Statistics"));
    menus_->retranslate();
    settingsButton_->setText(tr("Settings"));
    nameTabs();
}

void MainWindow::nameTabs() {
    for (int index = 0; index < tabs_->count(); ++index) {
        const GameKind* kind = gameModules().at(index).kind;
        const bool calls = linkedTable_ != nullptr && &linkedTable_->kind() == kind &&
                           tableTalk_ != nullptr && tableTalk_->callsForAttention();
        tabs_->setTabText(index, ui::translated(kind->name) + (calls ? " ●" : ""));
    }
}

// macOS sends a double-clicked file to the application, and not on the command line.
bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::FileOpen)
        return QMainWindow::eventFilter(watched, event);
    receiveFile(dynamic_cast<QFileOpenEvent&>(*event).file());
    return true;
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        retranslate();
        if (linkedTable_)
            followSession();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    suite_.session().suspend();
    if (!suite_.store().flush() && !mayLoseMoves_) {
        event->ignore();
        askToQuitUnsaved();
        return;
    }
    suite_.rememberWindow(tab().table().kind().id, saveGeometry());
    QMainWindow::closeEvent(event);
}

void MainWindow::askToQuitUnsaved() {
    const QPushButton* quit =
        ui::askToConfirm(tr("The latest moves could not be saved. Free some disk "
                            "space, or use Save As to keep a game elsewhere."),
                         tr("Quit anyway"), this);
    connect(
        quit, &QPushButton::clicked, this,
        [this] {
            mayLoseMoves_ = true;
            close();
        },
        Qt::QueuedConnection);
}

} // namespace quadrille::desktop
