#include "app/desktop/game_opener.h"

#include "app/desktop/analysis_navigator.h"
#include "app/desktop/games.h"
#include "app/desktop/main_window.h"
#include "core/import/record_import.h"
#include "core/storage/files.h"
#include "core/storage/saved_games.h"
#include "ui/analysis/library_page.h"
#include "ui/dialogs/charset_dialog.h"
#include "ui/text/wording.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QMimeData>
#include <QProgressDialog>
#include <QPushButton>
#include <QUrl>

#include <ranges>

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
            &GameOpener::takeReport);
}

GameOpener::Source GameOpener::fileSource(const QString& path) const {
    return {Text::verbatim(displayPath(path)), path, {}, window_.tab().session().tree()};
}

void GameOpener::openFile(const QString& path) {
    window_.model().store().folder.writes().flush();
    read(fileSource(path));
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
              window_.tab().session().tree(),
              {"UTF-8"}});
}

void GameOpener::importFiles(const QStringList& paths) {
    std::vector<Source> sources;
    for (const QString& path : paths)
        sources.push_back(fileSource(path));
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

void GameOpener::takeReport(const library::ImportReport& report) {
    library::ImportReport total = std::exchange(reportSoFar_, {});
    total.add(report);
    std::ranges::sort(total.ids);
    std::vector<Misfit> misfits;
    for (auto& [source, misfit] : std::exchange(total.misfits, {})) {
        misfit.entry = misfit.entry.empty() ? source.english() : misfit.entry;
        misfits.push_back(std::move(misfit));
    }
    if (misfits.empty()) {
        showImported(total);
        return;
    }
    const auto importAgain = [=, this](const Charset& charset) {
        std::vector<Source> sources;
        sources.reserve(misfits.size());
        for (const Misfit& misfit : misfits)
            sources.push_back({Text::verbatim(misfit.entry),
                               {},
                               misfit.content,
                               window_.tab().session().tree(),
                               charset});
        reportSoFar_ = total;
        window_.model().library().import(std::move(sources));
    };
    askForCharset(misfits, importAgain, [=, this]() mutable {
        total.unreadable += static_cast<int>(misfits.size());
        total.faults.push_back({{}, inZipEntry(misfits.front().entry, misfits.front().reason)});
        showImported(total);
    });
}

void GameOpener::showImported(library::ImportReport result) {
    // A whole file that is left out counts as one fault, and comes first.
    result.unreadable += static_cast<int>(result.refusals.size());
    for (const auto& [source, reason] : std::views::reverse(result.refusals))
        result.faults.insert(
            result.faults.begin(),
            {source, phrase("Library", "%1 could not be imported. %2").with(source).with(reason)});
    const bool showsLibrary = qobject_cast<ui::LibraryPage*>(&window_.tab().shownPage()) != nullptr;
    if (result.unreadable > 0)
        report(phrase("Library", "Games added: %1. Already there: %2. Unreadable, and left out: "
                                 "%3. The first fault: %4")
                   .with(result.added)
                   .with(result.known)
                   .with(result.unreadable)
                   .with(result.faults.front().text));
    else if (!result.warnings.empty())
        report(phrase("Library", "Games added: %1. Already there: %2. %3")
                   .with(result.added)
                   .with(result.known)
                   .with(result.warnings.front().text));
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
        const auto noteMisfit = [&](Misfit misfit) {
            listing.hasSeveralGames = std::exchange(hasGame, true);
            listing.misfit = std::move(misfit);
        };
        listing.status =
            findGames(listing.source.content,
                      {{gameKinds(), source.preferred, stop, tell}, source.charset, noteMisfit},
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
    else if (const Source& source = listing.source; listing.misfit)
        askForCharset(
            {*listing.misfit},
            [this, source](const Charset& charset) {
                read({source.name, {}, source.content, source.preferred, charset});
            },
            [] {});
    else
        openGame(listing.source.name, listing.game);
}

void GameOpener::openGame(const Text& source, const ReadResult& game) {
    if (!game.fault) {
        openRecord(*game.record);
        if (game.warning)
            report(*game.warning);
    } else if (game.record && !game.record->tree.playedLine().empty()) {
        askToOpenPart(*game.fault, *game.record);
    } else {
        report(couldNotOpen(source, *game.fault));
    }
}

void GameOpener::askForCharset(const std::vector<Misfit>& misfits,
                               const std::function<void(const Charset&)>& chosen,
                               const std::function<void()>& cancelled) {
    QList<QByteArray> texts;
    std::ranges::transform(misfits, std::back_inserter(texts), &Misfit::text);
    auto* dialog = new ui::CharsetDialog(texts, &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [=] { chosen({dialog->charset(), true}); });
    connect(dialog, &QDialog::rejected, this, cancelled);
    dialog->open();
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
    if (record.tree.kind().hasAnalysis &&
        (record.isAnalysis() || record.tree.size() > maxNodesInPlay)) {
        window_.model().withdraw(ui::Notice::Topic::Opening);
        window_.study().analyse(opened, AnalysisNavigator::View::Analysis);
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
