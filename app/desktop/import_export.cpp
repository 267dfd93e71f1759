#include "app/desktop/import_export.h"

#include "app/desktop/games.h"
#include "app/desktop/main_window.h"
#include "core/import/record_import.h"
#include "core/storage/files.h"
#include "ui/dialogs/game_chooser.h"
#include "ui/text/wording.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QStandardPaths>

namespace quadrille::desktop {
namespace {

Text couldNotOpen(const Text& source, const Text& reason) {
    return phrase("Application", "%1 could not be opened. %2").with(source).with(reason);
}

} // namespace

ImportExport::ImportExport(MainWindow& window) : QObject(&window), window_(window) {}

void ImportExport::openFile(const QString& path) {
    window_.model().store().folder.writes().flush();
    open(Text::verbatim(displayPath(path)), findGamesInFile(path, gameKinds()));
}

void ImportExport::openData(const QMimeData& data) {
    if (data.urls().size() > 1)
        window_.model().report(
            phrase("ImportExport", "Files open one at a time, so only the first was taken."));
    if (const QUrl first = data.urls().value(0); first.isLocalFile())
        openFile(first.toLocalFile());
    else
        open(phrase("ImportExport", "The text"), findGamesIn(data.text().toUtf8(), gameKinds()));
}

void ImportExport::open(const Text& source, Result<FoundGames> found) {
    if (!found) {
        window_.model().report(couldNotOpen(source, found.error()));
        return;
    }
    if (found->size() == 1) {
        openFound(source, found->front());
        return;
    }
    auto* chooser = new ui::GameChooser(std::move(*found), &window_);
    connect(chooser, &ui::GameChooser::chosen, this,
            [this, source](const FoundGame& game) { openFound(source, game); });
    chooser->open();
}

void ImportExport::openFound(const Text& source, const FoundGame& game) {
    const auto [record, fault] = game.read();
    if (!fault)
        openRecord(*record);
    else if (record && !record->tree.playedLine().empty())
        askToOpenPart(*fault, *record);
    else
        window_.model().report(couldNotOpen(source, *fault));
}

void ImportExport::askToOpenPart(const Text& fault, const Record& record) {
    auto* question = new QMessageBox(QMessageBox::Question, window_.windowTitle(), {},
                                     QMessageBox::Cancel, &window_);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    question->setText(ui::translated(fault) + "\n\n" +
                      tr("The game can be opened up to that point, with %n move(s).", nullptr,
                         static_cast<int>(record.tree.moves().size())));
    QPushButton* yes = question->addButton(tr("Open up to there"), QMessageBox::AcceptRole);
    yes->setObjectName("openPart");
    question->setDefaultButton(yes);
    connect(yes, &QPushButton::clicked, this, [this, record] { openRecord(record); });
    question->open();
}

void ImportExport::openRecord(const Record& record) {
    window_.showGame(record.tree.kind().id);
    if (window_.tab().session().isNetworked()) {
        window_.model().report(phrase("Network", "Leave the network table first."));
        return;
    }
    window_.tab().session().resumeCopyOf(record);
    window_.tab().showPage(nullptr);
}

QFileDialog* ImportExport::createDialog(const QString& title, const QString& folder,
                                        const QString& filter) {
    auto* dialog =
        new QFileDialog(&window_, title, lastFolder_.isEmpty() ? folder : lastFolder_, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& path) { lastFolder_ = QFileInfo(path).path(); });
    return dialog;
}

void ImportExport::askToOpen() {
    const QString folder = window_.model().store().folder.path();
    // The site's files often have no extension.
    QFileDialog* dialog =
        createDialog(tr("Open a game"), folder,
                     tr("All files (*)") + ";;" + tr("Games (*.qgame *.pgn *.sgf *.txt *.zip)"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setSidebarUrls({QUrl::fromLocalFile(QDir::homePath()), QUrl::fromLocalFile(folder)});
    connect(dialog, &QFileDialog::fileSelected, this, &ImportExport::openFile);
    dialog->open();
}

bool ImportExport::canSave() const {
    return window_.tab().shownRecordPage() != nullptr;
}

bool ImportExport::canExport() const {
    return canSave() && shownRecord().tree.kind().foreignFormat.format != nullptr &&
           shownRecord().tree.setUp().empty();
}

const Record& ImportExport::shownRecord() const {
    return window_.tab().shownRecordPage()->record();
}

void ImportExport::askToWrite(const QString& title, const QString& filter, const QString& suffix,
                              const QByteArray& content) {
    QFileDialog* dialog = createDialog(
        title, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation), filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(QString::fromStdString(shownRecord().tree.kind().id) + '-' +
                       QDate::currentDate().toString(Qt::ISODate) + '.' + suffix);
    connect(dialog, &QFileDialog::fileSelected, this, [this, content](const QString& path) {
        if (const Status saved = writeFile(path, content); !saved)
            window_.model().report(phrase("Application", "The game could not be saved to %1. %2")
                                       .with(displayPath(path))
                                       .with(saved.error()));
    });
    dialog->open();
}

void ImportExport::askToSave() {
    askToWrite(tr("Save the game"), tr("Quadrille games (*.qgame)"), "qgame",
               QByteArray::fromStdString(formatRecord(shownRecord())));
}

void ImportExport::askToExport() {
    askToWrite(
        tr("Export the game"), "PGN (*.pgn)", "pgn",
        QByteArray::fromStdString(shownRecord().tree.kind().foreignFormat.format(shownRecord())));
}

void ImportExport::askToSavePicture() {
    QBuffer png;
    window_.tab().shownRecordPage()->scene().picture().save(&png, "PNG");
    askToWrite(tr("Save a picture"), "PNG (*.png)", "png", png.data());
}

void ImportExport::copy() {
    QApplication::clipboard()->setText(
        QString::fromStdString(shownRecord().tree.kind().foreignFormat.format(shownRecord())));
}

} // namespace quadrille::desktop
