#include "app/desktop/game_opener.h"

#include "app/desktop/games.h"
#include "app/desktop/main_window.h"
#include "core/import/record_import.h"
#include "core/storage/files.h"
#include "core/storage/saved_games.h"
#include "ui/dialogs/game_chooser.h"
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

GameOpener::GameOpener(MainWindow& window) : QObject(&window), window_(window) {}

void GameOpener::openFile(const QString& path) {
    window_.model().store().folder.writes().flush();
    read({Text::verbatim(displayPath(path)), path});
}

void GameOpener::openData(const QMimeData& data) {
    if (const QUrl first = data.urls().value(0); first.isLocalFile())
        openFile(first.toLocalFile());
    else
        read({phrase("ImportExport", "The text"),
              {},
              data.text().toUtf8(),
              window_.tab().session().tree()});
    if (data.urls().size() > 1)
        window_.model().report(
            phrase("ImportExport", "Files open one at a time, so only the first was taken."));
}

void GameOpener::read(Source source, std::optional<std::size_t> wanted) {
    const QFileInfo file(source.path);
    const bool isQuick = source.path.isEmpty()
                             ? source.content.size() <= quickBytes
                             : !file.exists() || (file.isFile() && file.size() <= quickBytes);
    const auto work = [this, source = std::move(source), wanted](const std::stop_token& stop) {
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
        std::size_t index = 0;
        listing.status =
            findGames(listing.source.content, {gameKinds(), source.preferred, stop, tell},
                      [&](FoundGame game) {
                          if (index == wanted.value_or(0))
                              listing.game = game.read();
                          if (!wanted)
                              listing.captions.push_back(std::move(game.caption));
                          return index++ != wanted;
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
    if (!listing.status) {
        report(couldNotOpen(listing.source.name, listing.status.error()));
    } else if (listing.captions.size() <= 1) {
        openGame(listing.source.name, listing.game);
    } else {
        auto* chooser = new ui::GameChooser(std::move(listing.captions), &window_);
        connect(
            chooser, &ui::GameChooser::chosen, this,
            [this, source = std::move(listing.source)](std::size_t index) { read(source, index); });
        chooser->open();
    }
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
    if (session.isNetworked()) {
        report(phrase("Network", "Leave the network table first."));
        return;
    }
    window_.model().withdraw(ui::Notice::Topic::Opening);
    session.resumeCopyOf(withProvenance(window_.model().store().folder, session.record(), record));
    window_.tab().showPage(nullptr);
}

void GameOpener::report(const Text& notice) {
    window_.model().report(notice, ui::Notice::Topic::Opening);
}

} // namespace quadrille::desktop
