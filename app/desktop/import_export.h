#pragma once

#include "core/formats/record_text.h"

#include <QObject>

class QFileDialog;
class QMimeData;

namespace quadrille::desktop {

class MainWindow;

/// Games in and out of the window: files, the clipboard, and what is dropped on it. A failure is
/// reported and changes nothing.
class ImportExport : public QObject {
    Q_OBJECT

public:
    explicit ImportExport(MainWindow& window);

    void openFile(const QString& path);
    /// A file, or text.
    void openData(const QMimeData& data);
    void askToOpen();

    /// These are about the game on show, which may be a replay.
    bool canSave() const;
    bool canExport() const;
    void askToSave();
    void askToExport();
    void askToSavePicture();
    void copy();

private:
    void open(const Text& source, Result<FoundGames> found);
    void openFound(const Text& source, const FoundGame& game);
    void askToOpenPart(const Text& fault, const Record& record);
    void openRecord(const Record& record);
    const Record& shownRecord() const;
    QFileDialog* createDialog(const QString& title, const QString& folder, const QString& filter);
    void askToWrite(const QString& title, const QString& filter, const QString& suffix,
                    const QByteArray& content);

    MainWindow& window_;
    /// Where the user last opened or saved a game.
    QString lastFolder_;
};

} // namespace quadrille::desktop
