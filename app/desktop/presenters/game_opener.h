#pragma once

#include "app/desktop/presenters/analysis_navigator.h"

#include <QPointer>

class QMimeData;
class QProgressDialog;

namespace quadrille::desktop {

/// Opens a game from a file, the clipboard or a drop. Several games go into the library.
/// Anything large is read in the background, with progress and Cancel. A failure is reported and
/// changes nothing. Moves that name no game are taken for the game on show.
class GameOpener : public QObject {
    Q_OBJECT

public:
    GameOpener(GameTabs& tabs, DataFolder& folder, library::LibraryService& library,
               AnalysisNavigator& analysis, ui::Notices& notices);

    void openFile(const QString& path);
    /// Reviews a saved game on its tab, and leaves the game there as it is.
    void reviewFile(const QString& path);
    /// A file, or text.
    void openData(const QMimeData& data);
    void importFiles(const QStringList& paths);
    bool isReading() const { return task_.isRunning(); }

signals:
    /// What was to be opened holds an invitation or a friend's move, and no game.
    void linkFound(const QString& text);

private:
    using Source = library::ImportSource;

    /// What a source holds, as far as its second game.
    struct Listing {
        Source source;
        Status status = success;
        bool hasSeveralGames = false;
        ReadResult game = {};
        /// In the place of the game.
        std::optional<Misfit> misfit = {};
    };

    Source fileSource(const QString& path) const;
    void read(Source source);
    void import(std::vector<Source> sources);
    void takeReport(const library::ImportReport& report);
    void showImported(library::ImportReport result);
    void showProgress();
    void takeListing(Listing listing);
    void openGame(const Text& source, const ReadResult& game);
    /// Exactly one of the two is called.
    void askForCharset(const std::vector<Misfit>& misfits,
                       const std::function<void(const Charset&)>& chosen,
                       const std::function<void()>& cancelled);
    void askToOpenPart(const Text& fault, const Record& record);
    void openRecord(const Record& record);
    void report(const Text& notice);

    GameTabs& tabs_;
    DataFolder& folder_;
    library::LibraryService& library_;
    AnalysisNavigator& analysis_;
    ui::Notices& notices_;
    QPointer<QProgressDialog> progress_;
    /// Of an import whose other files are being read in the charset that the user has named.
    library::ImportReport reportSoFar_;
    BackgroundTask task_;
};

} // namespace quadrille::desktop
