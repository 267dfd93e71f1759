#include "app/desktop/presenters/import_export.h"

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
namespace {

/// Of a filter such as "PGN (*.pgn)".
QString suffixOf(const QString& filter) {
    return filter.section('.', -1).chopped(1);
}

/// In a game that was only played here, the variations are no more than moves taken back.
Result<Export> exportWith(ForeignWriter write, Record record) {
    const GameTree& tree = record.tree;
    const bool hasOnlyTakebacks =
        !record.imported && record.tags.empty() && tree.size() > tree.ply() + 1 &&
        !anyNode(tree, [&](NodeId id) { return tree.annotations(id).hasNotes(); });
    if (hasOnlyTakebacks)
        record.tree = tree.lineTo(tree.current());
    auto written = write(record);
    if (written && hasOnlyTakebacks)
        written->losses.push_back(
            phrase("Records", "The moves that were taken back are left out."));
    return written;
}

} // namespace

QFileDialog* ImportExport::createDialog(const QString& title, const QString& folder,
                                        const QString& filter) {
    auto* dialog = new QFileDialog(tabs_.window(), title,
                                   lastFolder_.isEmpty() ? folder : lastFolder_, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& path) { lastFolder_ = QFileInfo(path).path(); });
    return dialog;
}

QFileDialog* ImportExport::createOpenDialog(const QString& title, const QString& folder) {
    // The site's files often have no extension.
    return createDialog(
        title, folder,
        tr("All files (*)") + ";;" +
            tr("Games (*.qgame *.pgn *.sgf *.psq *.lib *.pos *.sav *.rif *.gz *.txt *.zip)"));
}

void ImportExport::askToImport() {
    QFileDialog* dialog = createOpenDialog(
        tr("Import games"), QStandardPaths::writableLocation(QStandardPaths::DownloadLocation));
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, &ImportExport::filesToImportChosen);
    dialog->open();
}

void ImportExport::askToOpen() {
    QFileDialog* dialog = createOpenDialog(tr("Open a game"), dataFolder_);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setSidebarUrls(
        {QUrl::fromLocalFile(QDir::homePath()), QUrl::fromLocalFile(dataFolder_)});
    connect(dialog, &QFileDialog::fileSelected, this, &ImportExport::fileChosen);
    dialog->open();
}

bool ImportExport::canSave() const {
    return tabs_.current().shownRecordPage() != nullptr;
}

bool ImportExport::canExport() const {
    return canSave() && !exportFormatsOf(shownRecord().tree).empty();
}

const Record& ImportExport::shownRecord() const {
    return tabs_.current().shownRecordPage()->record();
}

void ImportExport::askToWrite(const QString& title, const QStringList& filters,
                              const std::function<Result<Export>(const QString&)>& content) {
    QFileDialog* dialog =
        createDialog(title, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation),
                     filters.join(";;"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    const auto takeSuffix = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(suffixOf(filter));
    };
    takeSuffix(filters.front());
    connect(dialog, &QFileDialog::filterSelected, dialog, takeSuffix);
    const GameKind& kind =
        canSave() ? shownRecord().tree.kind() : tabs_.current().module().firstKind();
    dialog->selectFile(QString::fromStdString(kind.id) + '-' +
                       QDate::currentDate().toString(Qt::ISODate));
    connect(dialog, &QFileDialog::fileSelected, this, [this, content](const QString& path) {
        const auto written = content(QFileInfo(path).suffix());
        if (const Status saved = written ? writeFile(path, QByteArray::fromStdString(written->text))
                                         : written.error();
            !saved)
            notices_.report(phrase("Application", "The game could not be saved to %1. %2")
                                .with(displayPath(path))
                                .with(saved.error()),
                            ui::Notice::Topic::Saving);
        else
            reportLosses(written->losses);
    });
    dialog->open();
}

void ImportExport::askToSave() {
    askToWrite(
        tr("Save the game"), {tr("Quadrille games (*.qgame)")},
        [text = formatRecord(shownRecord())](const QString& /*suffix*/) { return Export{text}; });
}

void ImportExport::askToExport() {
    std::map<QString, Result<Export>> bySuffix;
    QStringList filters;
    for (const FileFormat& format : exportFormatsOf(shownRecord().tree))
        if (const QString name = QString::fromStdString(format.name);
            bySuffix.emplace(name.toLower(), exportWith(format.write, shownRecord())).first->second)
            filters << name + " (*." + name.toLower() + ')';
    askToWrite(tr("Export the game"), filters,
               [bySuffix, usual = suffixOf(filters.front())](const QString& suffix) {
                   return bySuffix.at(bySuffix.contains(suffix.toLower()) ? suffix.toLower()
                                                                          : usual);
               });
}

void ImportExport::askToSavePicture() {
    QBuffer png;
    tabs_.current().shownPage().picture().save(&png, "PNG");
    askToWrite(
        tr("Save a picture"), {"PNG (*.png)"},
        [bytes = png.data().toStdString()](const QString& /*suffix*/) { return Export{bytes}; });
}

void ImportExport::copy() {
    const auto copied =
        exportWith(shownRecord().tree.kind().foreignFormat.toClipboard, shownRecord());
    if (!copied) {
        notices_.report(copied.error(), ui::Notice::Topic::Saving);
        return;
    }
    QApplication::clipboard()->setText(QString::fromStdString(copied->text));
    reportLosses(copied->losses);
}

void ImportExport::reportLosses(const std::vector<Text>& losses) {
    constexpr std::size_t maxShown = 5;
    notices_.withdraw(ui::Notice::Topic::Saving);
    if (losses.empty())
        return;
    Text notice = phrase("ImportExport", "Save As keeps everything.");
    for (std::size_t index = std::min(losses.size(), maxShown); index > 0; --index)
        notice = phrase("ImportExport", "%1 %2").with(losses[index - 1]).with(notice);
    notices_.report(notice, ui::Notice::Topic::Saving);
}

} // namespace quadrille::desktop
