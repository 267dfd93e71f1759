#include "app/desktop/import_export.h"

#include "app/desktop/main_window.h"
#include "core/formats/foreign/variant_chooser.h"
#include "core/storage/files.h"
#include "ui/text/wording.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QFileDialog>
#include <QStandardPaths>
#include <QUrl>

namespace quadrille::desktop {

ImportExport::ImportExport(MainWindow& window) : QObject(&window), window_(window) {}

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
    QFileDialog* dialog = createDialog(tr("Open a game"), folder,
                                       tr("All files (*)") + ";;" +
                                           tr("Games (*.qgame *.pgn *.sgf *.psq *.txt *.zip)"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setSidebarUrls({QUrl::fromLocalFile(QDir::homePath()), QUrl::fromLocalFile(folder)});
    connect(dialog, &QFileDialog::fileSelected, &window_, &MainWindow::openFile);
    dialog->open();
}

bool ImportExport::canSave() const {
    return window_.tab().shownRecordPage() != nullptr;
}

bool ImportExport::canExport() const {
    const ForeignVariant* variant = canSave() ? foreignVariantOf(shownRecord().tree) : nullptr;
    return variant != nullptr && !variant->names.empty() && shownRecord().tree.setUp().empty();
}

const Record& ImportExport::shownRecord() const {
    return window_.tab().shownRecordPage()->record();
}

void ImportExport::askToWrite(const QString& title, const QString& filter, const QString& suffix,
                              const Export& content) {
    QFileDialog* dialog = createDialog(
        title, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation), filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(QString::fromStdString(shownRecord().tree.kind().id) + '-' +
                       QDate::currentDate().toString(Qt::ISODate) + '.' + suffix);
    connect(dialog, &QFileDialog::fileSelected, this, [this, content](const QString& path) {
        if (const Status saved = writeFile(path, QByteArray::fromStdString(content.text)); !saved)
            window_.model().report(phrase("Application", "The game could not be saved to %1. %2")
                                       .with(displayPath(path))
                                       .with(saved.error()),
                                   ui::Notice::Topic::Saving);
        else
            reportLosses(content.losses);
    });
    dialog->open();
}

void ImportExport::askToSave() {
    askToWrite(tr("Save the game"), tr("Quadrille games (*.qgame)"), "qgame",
               {formatRecord(shownRecord())});
}

void ImportExport::askToExport() {
    const ForeignFormat& format = shownRecord().tree.kind().foreignFormat;
    const QString name = QString::fromStdString(format.name);
    askToWrite(tr("Export the game"), name + " (*." + name.toLower() + ')', name.toLower(),
               format.toFile(shownRecord()));
}

void ImportExport::askToSavePicture() {
    QBuffer png;
    window_.tab().shownRecordPage()->scene().picture().save(&png, "PNG");
    askToWrite(tr("Save a picture"), "PNG (*.png)", "png", {png.data().toStdString()});
}

void ImportExport::copy() {
    const Export copied = shownRecord().tree.kind().foreignFormat.toClipboard(shownRecord());
    QApplication::clipboard()->setText(QString::fromStdString(copied.text));
    reportLosses(copied.losses);
}

void ImportExport::reportLosses(const std::vector<Text>& losses) {
    constexpr std::size_t maxShown = 5;
    window_.model().withdraw(ui::Notice::Topic::Saving);
    if (losses.empty())
        return;
    Text notice = phrase("ImportExport", "Save As keeps everything.");
    for (std::size_t index = std::min(losses.size(), maxShown); index > 0; --index)
        notice = phrase("ImportExport", "%1 %2").with(losses[index - 1]).with(notice);
    window_.model().report(notice, ui::Notice::Topic::Saving);
}

} // namespace quadrille::desktop
