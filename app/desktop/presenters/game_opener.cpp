#include "app/desktop/presenters/game_opener.h"

#include "app/desktop/presenters/analysis_navigator.h"
#include "core/import/record_import.h"
#include "core/net/protocol/link.h"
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

GameOpener::GameOpener(GameTabs& tabs, DataFolder& folder, library::LibraryService& library,
                       AnalysisNavigator& analysis, ui::Notices& notices)
    : tabs_(tabs), folder_(folder), library_(library), analysis_(analysis), notices_(notices) {
    connect(&library, &library::LibraryService::imported, this, &GameOpener::takeReport);
}

GameOpener::Source GameOpener::fileSource(const QString& path) const {
    return {Text::verbatim(displayPath(path)), path, {}, tabs_.current().table().tree()};
}

void GameOpener::openFile(const QString& path) {
    if (net::Link::startsWithScheme(path)) {
        emit linkFound(path);
        return;
    }
    folder_.writes().flush();
    read(fileSource(path));
}

void GameOpener::reviewFile(const QString& path) {
    // An untidy file needs the readers that can ask what to do.
    if (const auto record = readRecord(path, ui::kindsOf(tabs_.modules())))
        analysis_.analyse(*record, AnalysisNavigator::View::Review);
    else
        openFile(path);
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
    else if (net::Link::isIn(data.text()))
        emit linkFound(data.text());
    else
        read({phrase("ImportExport", "The text"),
              {},
              data.text().toUtf8(),
              tabs_.current().table().tree(),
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
    notices_.withdraw(ui::Notice::Topic::Opening);
    notices_.withdraw(ui::Notice::Topic::Imported);
    library_.import(std::move(sources));
    if (analysis_.isAllowed())
        analysis_.showWholeLibrary();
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
                               tabs_.current().table().tree(),
                               charset});
        reportSoFar_ = total;
        library_.import(std::move(sources));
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
    const bool showsLibrary =
        qobject_cast<ui::LibraryPage*>(&tabs_.current().shownPage()) != nullptr;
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
        notices_.report(phrase("Library", "Games added: %1. Already there: %2.")
                            .with(result.added)
                            .with(result.known),
                        ui::Notice::Topic::Imported);
    // Someone who has gone back to a game is left to it.
    if (result.ids.empty() || !showsLibrary)
        return;
    if (tabs_.current().kind().id != result.firstGame)
        tabs_.current().popPage();
    tabs_.showGame(result.firstGame);
    analysis_.showLibrary(
        {{.game = result.firstGame,
          .ids = std::make_shared<const std::vector<library::GameId>>(result.ids)}});
}

void GameOpener::read(Source source) {
    const QFileInfo file(source.path);
    const bool isQuick = source.path.isEmpty()
                             ? source.content.size() <= quickBytes
                             : !file.exists() || (file.isFile() && file.size() <= quickBytes);
    const auto work = [this, games = ui::kindsOf(tabs_.modules()),
                       source = std::move(source)](const std::stop_token& stop) {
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
                      {{games, source.preferred, stop, tell}, source.charset, noteMisfit},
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
    progress_ = new QProgressDialog(tr("Reading the games…"), tr("Cancel"), 0, 100, tabs_.window());
    progress_->setWindowTitle(tabs_.window()->windowTitle());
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
    auto* dialog = new ui::CharsetDialog(texts, tabs_.window());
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
                       *tabs_.window());
    QPushButton* yes = question->addButton(tr("Open up to there"), QMessageBox::AcceptRole);
    yes->setObjectName("openPart");
    question->setDefaultButton(yes);
    connect(yes, &QPushButton::clicked, this, [this, record] { openRecord(record); });
    question->open();
}

void GameOpener::openRecord(const Record& record) {
    const GameTree& tree = record.tree;
    LocalTable& table = tabs_.tabOf(tree.kind()).localPageOf(tree.kind()).localTable();
    const Record opened = withProvenance(folder_, table.record(), record);
    notices_.withdraw(ui::Notice::Topic::Opening);
    // An analysis is no game to go on with, and nor is one that ended on the network, or that has a
    // secret there. So the table keeps its own.
    if (tree.kind().hasAnalysis && (record.isAnalysis() || tree.size() > maxNodesInPlay)) {
        analysis_.analyse(opened, AnalysisNavigator::View::Analysis);
    } else if (record.hasRemotePlayer() && (tree.isOver() || hasSealedMove(tree))) {
        analysis_.analyse(opened, AnalysisNavigator::View::Review);
    } else {
        table.resumeCopyOf(opened);
        tabs_.showLocalTable(tree.kind());
    }
}

void GameOpener::report(const Text& notice) {
    notices_.report(notice, ui::Notice::Topic::Opening);
}

} // namespace quadrille::desktop
