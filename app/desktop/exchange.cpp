#include "app/desktop/exchange.h"

#include "app/desktop/game_chooser.h"
#include "app/desktop/games.h"
#include "app/desktop/main_window.h"
#include "core/play/files.h"
#include "core/play/finding.h"
#include "ui/common/wording.h"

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
    return phrase("Suite", "%1 could not be opened. %2").with(source).with(reason);
}

} // namespace

Exchange::Exchange(MainWindow& window) : QObject(&window), window_(window) {}

void Exchange::openFile(const QString& path) {
    window_.suite().store().flush();
    open(Text::verbatim(displayPath(path)), findGamesInFile(path, gameKinds()));
}

void Exchange::openData(const QMimeData& data) {
    if (data.urls().size() > 1)
        window_.suite().report(
            phrase("Exchange", "Files open one at a time, so only the first was taken."));
    if (const QUrl first = data.urls().value(0); first.isLocalFile())
        openFile(first.toLocalFile());
    else
        open(phrase("Exchange", "The text"), findGamesIn(data.text().toUtf8(), gameKinds()));
}

void Exchange::open(const Text& source, Result<Finds> finds) {
    if (!finds) {
        window_.suite().report(couldNotOpen(source, finds.error()));
        return;
    }
    if (finds->size() == 1) {
        openFind(source, finds->front());
        return;
    }
    auto* chooser = new GameChooser(std::move(*finds), &window_);
    connect(chooser, &GameChooser::chosen, this,
            [this, source](const Find& find) { openFind(source, find); });
    chooser->open();
}

void Exchange::openFind(const Text& source, const Find& find) {
    const auto [record, fault] = find.read();
    if (!fault)
        takeOver(*record);
    else if (record && !record->match.steps().empty())
        askToOpenPart(*fault, *record);
    else
        window_.suite().report(couldNotOpen(source, *fault));
}

void Exchange::askToOpenPart(const Text& fault, const Record& record) {
    auto* question = new QMessageBox(QMessageBox::Question, window_.windowTitle(), {},
                                     QMessageBox::Cancel, &window_);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    question->setText(ui::translated(fault) + "\n\n" +
                      tr("The game can be opened up to that point, with %n move(s).", nullptr,
                         static_cast<int>(record.match.moves().size())));
    QPushButton* yes = question->addButton(tr("Open up to there"), QMessageBox::AcceptRole);
    yes->setObjectName("openPart");
    question->setDefaultButton(yes);
    connect(yes, &QPushButton::clicked, this, [this, record] { takeOver(record); });
    question->open();
}

void Exchange::takeOver(const Record& record) {
    window_.showGame(record.match.kind().id);
    if (window_.tab().table().isLinked()) {
        window_.suite().report(phrase("Network", "Leave the network table first."));
        return;
    }
    window_.tab().table().resumeCopyOf(record);
    window_.tab().visit(nullptr);
}

QFileDialog* Exchange::createDialog(const QString& title, const QString& folder,
                                    const QString& filter) {
    auto* dialog =
        new QFileDialog(&window_, title, lastFolder_.isEmpty() ? folder : lastFolder_, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& path) { lastFolder_ = QFileInfo(path).path(); });
    return dialog;
}

void Exchange::askToOpen() {
    const QString folder = window_.suite().store().folder();
    // The site's files often have no extension.
    QFileDialog* dialog =
        createDialog(tr("Open a game"), folder,
                     tr("All files (*)") + ";;" + tr("Games (*.qgame *.pgn *.sgf *.txt *.zip)"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setSidebarUrls({QUrl::fromLocalFile(QDir::homePath()), QUrl::fromLocalFile(folder)});
    connect(dialog, &QFileDialog::fileSelected, this, &Exchange::openFile);
    dialog->open();
}

bool Exchange::canSave() const {
    return window_.tab().shownTable() != nullptr;
}

bool Exchange::canExport() const {
    return canSave() && shownRecord().match.kind().foreignFormat.format != nullptr;
}

const Record& Exchange::shownRecord() const {
    return window_.tab().shownTable()->table().record();
}

void Exchange::askToWrite(const QString& title, const QString& filter, const QString& suffix,
                          const QByteArray& content) {
    QFileDialog* dialog = createDialog(
        title, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation), filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(QString::fromStdString(shownRecord().match.kind().id) + '-' +
                       QDate::currentDate().toString(Qt::ISODate) + '.' + suffix);
    connect(dialog, &QFileDialog::fileSelected, this, [this, content](const QString& path) {
        if (const Status saved = writeFile(path, content); !saved)
            window_.suite().report(phrase("Suite", "The game could not be saved to %1. %2")
                                       .with(displayPath(path))
                                       .with(saved.error()));
    });
    dialog->open();
}

void Exchange::askToSave() {
    askToWrite(tr("Save the game"), tr("Quadrille games (*.qgame)"), "qgame",
               QByteArray::fromStdString(formatRecord(shownRecord())));
}

void Exchange::askToExport() {
    askToWrite(
        tr("Export the game"), "PGN (*.pgn)", "pgn",
        QByteArray::fromStdString(shownRecord().match.kind().foreignFormat.format(shownRecord())));
}

void Exchange::askToSavePicture() {
    QBuffer png;
    window_.tab().shownTable()->scene().picture().save(&png, "PNG");
    askToWrite(tr("Save a picture"), "PNG (*.png)", "png", png.data());
}

void Exchange::copy() {
    QApplication::clipboard()->setText(
        QString::fromStdString(shownRecord().match.kind().foreignFormat.format(shownRecord())));
}

} // namespace quadrille::desktop
