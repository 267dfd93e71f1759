#pragma once

#include "core/library/library_service.h"
#include "core/play/background_task.h"

#include <QPointer>

class QMimeData;
class QProgressDialog;

namespace quadrille::desktop {

class MainWindow;

/// Opens a game from a file, the clipboard or a drop. Several games go into the library.
/// Anything large is read in the background, with progress and Cancel. A failure is reported and
/// changes nothing.
class GameOpener : public QObject {
    Q_OBJECT

public:
    explicit GameOpener(MainWindow& window);

    void openFile(const QString& path);
    /// A file, or text. Moves that name no game are taken for the game on show.
    void openData(const QMimeData& data);
    void importFiles(const QStringList& paths);
    bool isReading() const { return task_.isRunning(); }

private:
    using Source = library::ImportSource;

    /// What a source holds, as far as its second game.
    struct Listing {
        Source source;
        Status status = success;
        bool hasSeveralGames = false;
        ReadResult game = {};
    };

    void read(Source source);
    void import(std::vector<Source> sources);
    void showImported(const library::ImportReport& result);
    void showProgress();
    void takeListing(Listing listing);
    void openGame(const Text& source, const ReadResult& game);
    void askForLettering(const Text& source, const std::vector<ReadResult>& letterings);
    void askToOpenPart(const Text& fault, const Record& record);
    void openRecord(const Record& record);
    void report(const Text& notice);

    MainWindow& window_;
    QPointer<QProgressDialog> progress_;
    BackgroundTask task_;
};

} // namespace quadrille::desktop
