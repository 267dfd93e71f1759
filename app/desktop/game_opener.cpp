#include "app/desktop/game_opener.h"

#include "app/desktop/games.h"
#include "app/desktop/main_window.h"
#include "app/desktop/study.h"
#include "core/import/record_import.h"
#include "core/storage/files.h"
#include "core/storage/saved_games.h"
#include "ui/study/library_page.h"
#include "ui/text/wording.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QMimeData>
#include <QProgressDialog>
#include <QPushButton>
#include <QUrl>

namespace quadrille::desktop {
namespace {

/// Up to this, the window waits for the game, so that the earlier one does not flash by.
constexpr qint64 quickBytes = 16'384;

Text couldNotOpen(const Text& source, const Text& reason) {
    return phrase("Application", "%1 could not be opened. %2").with(source).with(reason);
}

QMessageBox* createQuestion(const QString& text, QWidget& window) {
    auto* question = new QMessageBox(QMessageBox::NoIcon, window.windowTitle(), {},
                                     QMessageBox::Cancel, &window);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    question->setText(text);
    return question;
}

} // namespace

GameOpener::GameOpener(MainWindow& window) : QObject(&window), window_(window) {
    connect(&window.model().library(), &library::LibraryService::imported, this,
            &GameOpener::showImported);
}

void GameOpener::openFile(const QString& path) {
    window_.model().store().folder.writes().flush();
    read({Text::verbatim(displayPath(path)), path});
}

void GameOpener::openData(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    if (paths.size() > 1)
        importFiles(paths);
    else if (paths.size() == 1)
        openFile(paths.front());
    else
        read({phrase("ImportExport", "The text"),
              {},
              data.text().toUtf8(),
              window_.tab().session().tree()});
}

void GameOpener::importFiles(const QStringList& paths) {
    std::vector<Source> sources;
    for (const QString& path : paths)
        sources.push_back({Text::verbatim(displayPath(path)), path});
    import(std::move(sources));
}

// The library's page shows the progress.
void GameOpener::import(std::vector<Source> sources) {
    window_.model().withdraw(ui::Notice::Topic::Opening);
    window_.model().withdraw(ui::Notice::Topic::Imported);
    window_.model().library().import(std::move(sources));
    if (window_.study().isAllowed())
        window_.showLibrary();
}

void GameOpener::showImported(const library::ImportReport& result) {
    const bool showsLibrary = qobject_cast<ui::LibraryPage*>(&window_.tab().shownPage()) != nullptr;
    if (result.unreadable > 0)
        report(phrase("Library", "Games added: %1. Already there: %2. Unreadable, and left out: "
                                 "%3. The first fault: %4")
                   .with(result.added)
                   .with(result.known)
                   .with(result.unreadable)
                   .with(result.faults.front()));
    else if (!result.warnings.empty())
        report(phrase("Library", "Games added: %1. Already there: %2. %3")
                   .with(result.added)
                   .with(result.known)
                   .with(result.warnings.front()));
    else if (result.known > 0 || (result.added > 0 && !showsLibrary))
        window_.model().report(phrase("Library", "Games added: %1. Already there: %2.")
                                   .with(result.added)
                                   .with(result.known),
                               ui::Notice::Topic::Imported);
    // Someone who has gone back to a game is left to it.
    if (result.ids.empty() || !showsLibrary)
        return;
    if (window_.tab().session().kind().id != result.firstGame)
        window_.tab().popPage();
    window_.showGame(result.firstGame);
    window_.study().showLibrary(
        {{.game = result.firstGame,
          .ids = std::make_shared<const std::vector<library::GameId>>(result.ids)}});
}

void GameOpener::read(Source source) {
    const QFileInfo file(source.path);
    const bool isQuick = source.path.isEmpty()
                             ? source.content.size() <= quickBytes
                             : !file.exists() || (file.isFile() && file.size() <= quickBytes);
    const auto work = [this, source = std::move(source)](const std::stop_token& stop) {
        Listing listing{source};
        if (!source.path.isEmpty()) {
            auto content = readFile(std::exchange(listing.source.path, {}));
            if (!content)
                return Listing{source, content.error()};
            listing.source.content = std::move(*content);
        }
        const auto tell = [this](double done) {
            task_.post([this, done] {
                if (progress_)
                    progress_->setValue(qRound(100 * done));
            });
        };
        bool hasGame = false;
        listing.status =
            findGames(listing.source.content, {gameKinds(), source.preferred, stop, tell},
                      [&](const FoundGame& game) {
                          listing.hasSeveralGames = std::exchange(hasGame, true);
                          if (!listing.hasSeveralGames)
                              listing.game = game.read();
                          return !listing.hasSeveralGames;
                      });
        return listing;
    };
    delete progress_;
    task_.start(work, [this](Listing listing) { takeListing(std::move(listing)); });
    if (isQuick)
        task_.finish();
    else
        showProgress();
}

void GameOpener::showProgress() {
    progress_ = new QProgressDialog(tr("Reading the games…"), tr("Cancel"), 0, 100, &window_);
    progress_->setWindowTitle(window_.windowTitle());
    progress_->setAutoReset(false);
    progress_->setMinimumDuration(300);
    progress_->setValue(0);
    connect(
        progress_, &QProgressDialog::canceled, this,
        [this] {
            task_.cancel();
            std::exchange(progress_, nullptr)->deleteLater();
        },
        Qt::SingleShotConnection);
}

void GameOpener::takeListing(Listing listing) {
    delete progress_;
    if (!listing.status)
        report(couldNotOpen(listing.source.name, listing.status.error()));
    else if (listing.hasSeveralGames)
        import({std::move(listing.source)});
    else
        openGame(listing.source.name, listing.game);
}

void GameOpener::openGame(const Text& source, const ReadResult& game) {
    if (!game.letterings.empty()) {
        askForLettering(source, game.letterings);
    } else if (!game.fault) {
        openRecord(*game.record);
        if (game.warning)
            report(*game.warning);
    } else if (game.record && !game.record->tree.playedLine().empty()) {
        askToOpenPart(*game.fault, *game.record);
    } else {
        report(couldNotOpen(source, *game.fault));
    }
}

void GameOpener::askForLettering(const Text& source, const std::vector<ReadResult>& letterings) {
    QMessageBox* question =
        createQuestion(tr("Do the columns of these moves include the letter I?") + "\n\n" +
                           tr("Most gomoku programs and sites letter them from A to O, with I. "
                              "Quadrille's own records go from A to P, without I."),
                       window_);
    for (const bool withI : {true, false}) {
        QPushButton* answer =
            question->addButton(withI ? tr("With I") : tr("Without I"), QMessageBox::AcceptRole);
        answer->setObjectName(withI ? "withI" : "withoutI");
        connect(answer, &QPushButton::clicked, this,
                [this, source, game = withI ? letterings.front() : letterings.back()] {
                    openGame(source, game);
                });
    }
    question->open();
}

void GameOpener::askToOpenPart(const Text& fault, const Record& record) {
    QMessageBox* question =
        createQuestion(ui::translated(fault) + "\n\n" +
                           tr("The game can be opened up to that point, with %n move(s).", nullptr,
                              static_cast<int>(record.tree.moves().size())),
                       window_);
    QPushButton* yes = question->addButton(tr("Open up to there"), QMessageBox::AcceptRole);
    yes->setObjectName("openPart");
    question->setDefaultButton(yes);
    connect(yes, &QPushButton::clicked, this, [this, record] { openRecord(record); });
    question->open();
}

void GameOpener::openRecord(const Record& record) {
    window_.showGame(record.tree.kind().id);
    GameSession& session = window_.tab().session();
    const Record opened = withProvenance(window_.model().store().folder, session.record(), record);
    // An analysis is no game to go on with, so the tab keeps its own.
    if (record.tree.kind().hasAnalysis && record.isAnalysis()) {
        window_.model().withdraw(ui::Notice::Topic::Opening);
        window_.study().analyse(opened, Study::View::Analysis);
        return;
    }
    if (session.isNetworked()) {
        report(phrase("Network", "Leave the network table first."));
        return;
    }
    window_.model().withdraw(ui::Notice::Topic::Opening);
    session.resumeCopyOf(opened);
    window_.tab().showPage(nullptr);
}

void GameOpener::report(const Text& notice) {
    window_.model().report(notice, ui::Notice::Topic::Opening);
}

} // namespace quadrille::desktop
