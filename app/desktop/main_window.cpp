#include "app/desktop/main_window.h"

#include "app/desktop/analysis_navigator.h"
#include "app/desktop/games.h"
#include "app/desktop/menus.h"
#include "app/desktop/quick_settings.h"
#include "core/storage/files.h"
#include "ui/dialogs/game_settings_form.h"
#include "ui/dialogs/settings_dialog.h"
#include "ui/dialogs/statistics/statistics_dialog.h"
#include "ui/network/chat_panel.h"
#include "ui/network/host_dialog.h"
#include "ui/network/join_dialog.h"
#include "ui/pages/watch_controls.h"
#include "ui/text/wording.h"
#include "ui/theme/painting.h"
#include "ui/widgets/keyboard_layout.h"
#include "ui/widgets/notice_bar.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QKeyEvent>
#include <QMimeData>
#include <QScreen>
#include <QTabWidget>

namespace quadrille::desktop {

MainWindow::MainWindow(AppModel& model)
    : model_(model), tabs_(new QTabWidget), studyButton_(ui::pageButton("study", this)),
      statisticsButton_(ui::pageButton("statistics", this)),
      settingsButton_(ui::pageButton("settings", this)), importExport_(new ImportExport(*this)),
      opener_(new GameOpener(*this)), menus_(new Menus(*this)) {
    auto* centre = new QWidget(this);
    auto* notices = new ui::NoticeBar(centre);
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(notices);
    layout->addWidget(tabs_, 1);
    setCentralWidget(centre);
    createTabs();
    retranslate();

    const auto showNotices = [this, notices] { notices->add(model_.takeNotices()); };
    connect(&model_, &AppModel::noticed, notices, showNotices);
    showNotices();
    connect(&model_.levelAdviser(), &LevelAdviser::levelSuggested, this, &MainWindow::suggestLevel);
    connect(&model_, &AppModel::rulesPostponed, this, &MainWindow::offerNewRules);
    connect(&model_, &AppModel::settingsChanged, this, [this] { menus_->refresh(); });
    connect(&model_, &AppModel::displayChanged, this, [this] {
        for (ui::Page* page : findChildren<ui::Page*>())
            page->redisplay();
    });
    connect(&model_.network(), &net::NetworkSession::changed, this, &MainWindow::onNetworkChanged);
#ifdef Q_OS_MACOS
    qApp->installEventFilter(this);
#endif

    setAcceptDrops(true);
    setWindowTitle("Quadrille");
    const QSize room = screen()->availableSize() * 0.92;
    // On a very low screen, cramped is better than out of reach.
    setMinimumSize(780, std::min(540, room.height()));
    if (!restoreGeometry(model_.settings().windowGeometry))
        resize((QSize(80, 52) * std::max(16, fontMetrics().height())).boundedTo(room));
    showGame(model_.settings().lastGame.toStdString());
    onPageChanged();
}

void MainWindow::createTabs() {
    tabs_->setIconSize(QSize(3, 3) * fontMetrics().height() / 2);
    for (const ui::GameModule& module : gameModules()) {
        auto* added = new GameTab(module, model_.session(module.kind->id), model_.store().progress);
        tabs_->addTab(added, ui::iconOf(module.paintIcon), QString());
        connect(added, &GameTab::playPageCreated, this,
                [this, added] { followPreferences(*added); });
        auto* study = new AnalysisNavigator(model_, *added);
        connect(added, &GameTab::reviewRequested, study,
                [study] { study->analyseShownGame(AnalysisNavigator::View::Review); });
        connect(study, &AnalysisNavigator::importRequested, importExport_,
                &ImportExport::askToImport);

        auto* quick = new QuickSettings(model_, module, added);
        connect(quick, &QuickSettings::dialogRequested, this, &MainWindow::showSettings);

        connect(quick, &QuickSettings::finished, this, &MainWindow::onPageChanged);
        connect(added, &GameTab::gameChanged, this, &MainWindow::refreshCommands);
        connect(added, &GameTab::pageChanged, this, &MainWindow::onPageChanged);
    }
    connect(tabs_, &QTabWidget::currentChanged, this, &MainWindow::onPageChanged);

    auto* corner = new QWidget(tabs_);
    auto* cornerLayout = new QHBoxLayout(corner);
    cornerLayout->setContentsMargins(0, 0, 14, 6);
    cornerLayout->addWidget(studyButton_);
    cornerLayout->addWidget(statisticsButton_);
    cornerLayout->addWidget(settingsButton_);
    tabs_->setCornerWidget(corner);
    connect(studyButton_, &QPushButton::clicked, this,
            [this] { study().analyseShownGame(AnalysisNavigator::View::Analysis); });
    connect(settingsButton_, &QPushButton::clicked, this, [this] { showSettings(); });
    connect(statisticsButton_, &QPushButton::clicked, this, &MainWindow::showStatistics);
}

// The overlay and the speed are chosen on the page, and kept with the settings.
void MainWindow::followPreferences(GameTab& tab) {
    ui::PlayPage& page = tab.playPage();
    const QString id = QString::fromStdString(tab.session().kind().id);
    page.coach().setOverlayShown(model_.settings().overlays.contains(id));
    page.watchControls().setSpeed(model_.settings().watchSpeed);
    connect(&page, &ui::PlayPage::playerChoiceRequested, this, [this, &page](std::size_t index) {
        quickSettings().choosePlayer(index, page.anchorForPlayer(index));
    });
    connect(&page, &ui::PlayPage::rulesChoiceRequested, this, &MainWindow::chooseRules);
    connect(&page.coach(), &LiveCoach::overlayToggled, this, [this, id](bool isShown) {
        Settings settings = model_.settingsInUse();
        settings.overlays.removeAll(id);
        if (isShown)
            settings.overlays << id;
        model_.changeSettings(settings);
    });
    connect(&page.watchControls(), &ui::WatchControls::speedChosen, this, [this](int speed) {
        Settings settings = model_.settingsInUse();
        settings.watchSpeed = speed;
        model_.changeSettings(settings);
    });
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

AnalysisNavigator& MainWindow::study() const {
    return *tab().findChild<AnalysisNavigator*>();
}

void MainWindow::refreshCommands() {
    menus_->refresh();
    studyButton_->setVisible(tab().session().kind().hasAnalysis && !tab().showsOtherPage() &&
                             study().isAllowed());
}

void MainWindow::onPageChanged() {
    refreshCommands();
    nameTabs();
    tab().shownPage().setFocus();
}

void MainWindow::onNetworkChanged() {
    const GameSession* linked =
        model_.network().game() ? &model_.network().game()->session() : nullptr;
    const bool isNewTable = std::exchange(networkSession_, linked) != linked && linked != nullptr;
    if (isNewTable)
        showGame(linked->kind().id);
    // A rematch does not start behind a review.
    const std::string game = linked ? linked->record().id : std::string();
    if (std::exchange(linkedGame_, game) != game && linked != nullptr)
        tabOf(linked->kind()).showPage(nullptr);
    if (!chatPanel_)
        chatPanel_ = new ui::ChatPanel(model_.network(), this);
    // Until a guest knows the game, the tab on show holds the news.
    if (isNewTable || chatPanel_->isHidden())
        (linked ? tabOf(linked->kind()) : tab()).playPage().addToPanel(chatPanel_);
    chatPanel_->refresh();
    if (linked)
        tabOf(linked->kind()).playPage().setNetworkPrompt(chatPanel_->urgentPrompt());
    nameTabs();
    refreshCommands();
}

void MainWindow::askToHost() {
    auto* dialog = new ui::HostDialog(gameModules(), model_.network(), model_.settings(),
                                      model_.networkName(), gameIndex(), this);
    connect(dialog, &ui::HostDialog::nameChosen, &model_, &AppModel::setNetworkName);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void MainWindow::askToJoin() {
    auto* dialog = new ui::JoinDialog(gameModules(), model_.network(), model_.networkName(), this);
    connect(dialog, &ui::JoinDialog::nameChosen, &model_, &AppModel::setNetworkName);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void MainWindow::askToLeave() {
    chatPanel_->askToLeave();
}

void MainWindow::showGame(const std::string& id) {
    for (int index = 0; index < tabs_->count(); ++index)
        if (gameModules().at(index).kind->id == id)
            tabs_->setCurrentIndex(index);
}

void MainWindow::receiveFile(const QString& path, const QByteArray& activationToken) {
    // That is where Qt's Wayland plugin looks for it.
    if (!activationToken.isEmpty())
        qputenv("XDG_ACTIVATION_TOKEN", activationToken);
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
    openFile(path);
}

void MainWindow::reviewFile(const QString& path) {
    auto record = readRecord(path, gameKinds());
    // An untidy file needs the readers that can ask what to do.
    if (!record) {
        openFile(path);
        return;
    }
    showGame(record->tree.kind().id);
    study().analyse(*record, AnalysisNavigator::View::Review);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    opener_->openData(*event->mimeData());
    // Never a move, after which the source would delete what was dragged.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::suggestLevel(const GameKind& kind, const Choice& next) {
    tabOf(kind).playPage().offer(
        {phrase("MainWindow", "You keep beating this level. Ready for the next one?"),
         phrase("MainWindow", "Challenge: %1").with(next.name), [this, &kind, &next] {
             model_.moveUpTo(kind.id, next.id);
             onPageChanged();
         }});
}

void MainWindow::offerNewRules(const GameKind& kind) {
    tabOf(kind).playPage().offer({phrase("MainWindow", "The new rules apply from the next game."),
                                  phrase("MainWindow", "Start it now"),
                                  [this, &kind] { model_.session(kind.id).commands().newGame(); }});
}

QuickSettings& MainWindow::quickSettings() const {
    return *tab().findChild<QuickSettings*>();
}

void MainWindow::chooseOpponent() {
    const std::size_t index = 1 - GameSettings::humanIndex(tab().session().local().players());
    quickSettings().choosePlayer(index, page().anchorForPlayer(index));
}

void MainWindow::chooseRules() {
    quickSettings().chooseRules(page().anchorForRules());
}

void MainWindow::showSettings(const QString& rules) {
    auto* dialog =
        new ui::SettingsDialog(gameModules(), model_.settingsInUse(), model_.store().habits,
                               model_.people(), gameIndex(), this);
    if (!rules.isEmpty())
        dialog->formOf(tab().session().kind().id).chooseRules(rules);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        for (const GameKind* kind : gameKinds())
            if (dialog->wantsToForget(kind->id))
                model_.store().habits.forget(kind->id);
        model_.changeSettings(dialog->settings());
    });
    dialog->open();
}

void MainWindow::showStatistics() {
    model_.store().folder.writes().flush();
    auto* dialog = new ui::StatisticsDialog(gameModules(), model_.history(), gameIndex(),
                                            tab().session().local().settings().mainPlayer(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ui::StatisticsDialog::replayRequested, this, &MainWindow::reviewFile);
    dialog->open();
}

void MainWindow::showLibrary() const {
    study().showLibrary({{tab().session().kind().id}});
}

void MainWindow::retranslate() {
    studyButton_->setText(tr("Study"));
    studyButton_->setToolTip(tr(
        "Try moves, with the engine and the library. In a game under way, that counts as help."));
    statisticsButton_->setText(tr("Statistics"));
    menus_->retranslate();
    settingsButton_->setText(tr("Settings"));
    nameTabs();
}

void MainWindow::nameTabs() {
    for (int index = 0; index < tabs_->count(); ++index) {
        const GameKind* kind = gameModules().at(index).kind;
        const bool calls = networkSession_ != nullptr && &networkSession_->kind() == kind &&
                           chatPanel_ != nullptr && chatPanel_->needsAttention();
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
        if (networkSession_)
            onNetworkChanged();
    }
    QMainWindow::changeEvent(event);
}

// Qt matches a shortcut by what the key types, which on some layouts is not its letter or its
// digit.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    const QChar key = ui::latinKey(*event);
    if (event->modifiers().testFlag(Qt::ControlModifier) && !key.isNull() &&
        key.unicode() != event->key())
        menus_->trigger(QKeyCombination(event->modifiers() & ~Qt::GroupSwitchModifier,
                                        static_cast<Qt::Key>(key.unicode())));
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    tab().session().setOnShow(false);
    model_.store().fileUnsavedGames();
    model_.network().suspend();
    if (!model_.store().folder.writes().flush() && !mayLoseMoves_) {
        event->ignore();
        tab().session().setOnShow(!tab().showsOtherPage());
        askToQuitUnsaved();
        return;
    }
    model_.rememberWindow(tab().session().kind().id, saveGeometry());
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
