#pragma once

#include "core/formats/found_game.h"
#include "core/play/background_task.h"

#include <QPointer>

class QMimeData;
class QProgressDialog;

namespace quadrille::desktop {

class MainWindow;

/// Opens a game from a file, the clipboard or a drop. Anything large is read in the background,
/// with progress and Cancel. A failure is reported and changes nothing.
class GameOpener : public QObject {
    Q_OBJECT

public:
    explicit GameOpener(MainWindow& window);

    void openFile(const QString& path);
    /// A file, or text. Moves that name no game are taken for the game on show.
    void openData(const QMimeData& data);
    bool isReading() const { return task_.isRunning(); }

private:
    struct Source {
        Text name;
        /// Empty once `content` has been read.
        QString path;
        QByteArray content = {};
        std::optional<GameTree> preferred = {};
    };

    /// What one pass over a source found.
    struct Listing {
        Source source;
        Status status = success;
        std::vector<GameCaption> captions = {};
        ReadResult game = {};
    };

    /// Lists every game and replays the first, or goes only as far as the `wanted` one.
    void read(Source source, std::optional<std::size_t> wanted = {});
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
