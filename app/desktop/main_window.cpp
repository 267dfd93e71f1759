#include "app/desktop/main_window.h"

#include "app/desktop/games.h"
#include "app/desktop/menus.h"
#include "app/desktop/notice_bar.h"
#include "app/desktop/settings_dialog.h"
#include "ui/common/game_page.h"
#include "ui/common/painting.h"
#include "ui/common/widgets.h"
#include "ui/common/wording.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDate>
#include <QFileDialog>
#include <QMessageBox>
#include <QScreen>
#include <QStandardPaths>
#include <QTabWidget>

namespace quadrille::desktop {

MainWindow::MainWindow(Suite& suite)
    : suite_(suite), tabs_(new QTabWidget), settingsButton_(ui::pageButton("settings", this)),
      menus_(new Menus(*this)) {
    auto* centre = new QWidget(this);
    auto* notices = new NoticeBar(centre);
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(notices);
    layout->addWidget(tabs_, 1);
    setCentralWidget(centre);
    createPages();
    retranslate();

    const auto showNotices = [this, notices] { notices->add(suite_.takeNotices()); };
    connect(&suite_, &Suite::noticed, notices, showNotices);
    showNotices();

    setWindowTitle("Quadrille");
    setMinimumSize(800, 560);
    if (!restoreGeometry(suite_.settings().windowGeometry))
        resize(QSize(1280, 840).boundedTo(screen()->availableSize() * 0.92));
    showGame(suite_.settings().lastGame.toStdString());
    followPage();
}

void MainWindow::createPages() {
    tabs_->setIconSize({24, 24});
    for (const ui::GameModule& module : gameModules()) {
        GameTable& table = suite_.table(module.kind->id);
        tabs_->addTab(new ui::GamePage(module, table), ui::iconOf(module.paintEmblem), QString());
        connect(&table, &GameTable::changed, this, [this] { menus_->enableFor(page().table()); });
    }
    connect(tabs_, &QTabWidget::currentChanged, this, &MainWindow::followPage);

    auto* corner = new QWidget(tabs_);
    auto* cornerLayout = new QHBoxLayout(corner);
    cornerLayout->setContentsMargins(0, 0, 14, 6);
    cornerLayout->addWidget(settingsButton_);
    tabs_->setCornerWidget(corner);
    connect(settingsButton_, &QPushButton::clicked, this, &MainWindow::showSettings);
}

int MainWindow::gameIndex() const {
    return tabs_->currentIndex();
}

ui::GamePage& MainWindow::page() const {
    return *qobject_cast<ui::GamePage*>(tabs_->currentWidget());
}

void MainWindow::followPage() {
    menus_->enableFor(page().table());
    page().setFocus();
}

void MainWindow::showGame(const std::string& id) {
    for (int index = 0; index < tabs_->count(); ++index)
        if (gameModules().at(index).kind->id == id)
            tabs_->setCurrentIndex(index);
}

void MainWindow::openFile(const QString& path) {
    if (const GameKind* kind = suite_.open(path))
        showGame(kind->id);
}

QFileDialog* MainWindow::createFileDialog(const QString& title, const QString& folder) {
    auto* dialog = new QFileDialog(this, title, lastFolder_.isEmpty() ? folder : lastFolder_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters({tr("Quadrille games (*.qgame)"), tr("All files (*)")});
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& path) { lastFolder_ = QFileInfo(path).path(); });
    return dialog;
}

void MainWindow::askToOpen() {
    QFileDialog* dialog = createFileDialog(tr("Open a game"), suite_.store().folder());
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setSidebarUrls(
        {QUrl::fromLocalFile(QDir::homePath()), QUrl::fromLocalFile(suite_.store().folder())});
    connect(dialog, &QFileDialog::fileSelected, this, &MainWindow::openFile);
    dialog->open();
}

void MainWindow::askToSave() {
    const GameTable& table = page().table();
    QFileDialog* dialog = createFileDialog(
        tr("Save the game"), QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("qgame");
    dialog->selectFile(QString::fromStdString(table.kind().id) + '-' +
                       QDate::currentDate().toString(Qt::ISODate) + ".qgame");
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, &table](const QString& path) { suite_.saveAs(table, path); });
    dialog->open();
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

void MainWindow::retranslate() {
    menus_->retranslate();
    settingsButton_->setText(tr("Settings"));
    for (int index = 0; index < tabs_->count(); ++index)
        tabs_->setTabText(index, ui::translated(gameModules().at(index).kind->name));
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!suite_.store().flush() && !mayLoseMoves_) {
        event->ignore();
        askToQuitUnsaved();
        return;
    }
    suite_.rememberWindow(page().table().kind().id, saveGeometry());
    QMainWindow::closeEvent(event);
}

void MainWindow::askToQuitUnsaved() {
    auto* question = new QMessageBox(QMessageBox::Warning, windowTitle(),
                                     tr("The latest moves could not be saved. Free some disk "
                                        "space, or use Save As to keep a game elsewhere."),
                                     QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* quit = question->addButton(tr("Quit anyway"), QMessageBox::DestructiveRole);
    question->setDefaultButton(QMessageBox::Cancel);
    connect(
        quit, &QPushButton::clicked, this,
        [this] {
            mayLoseMoves_ = true;
            close();
        },
        Qt::QueuedConnection);
    question->open();
}

} // namespace quadrille::desktop
