#include "app/desktop/analysis_navigator.h"

#include "app/desktop/app_model.h"
#include "app/desktop/game_tab.h"
#include "core/play/record_id.h"
#include "ui/analysis/library_page.h"
#include "ui/widgets/widgets.h"

#include <QPushButton>

namespace quadrille::desktop {

AnalysisNavigator::AnalysisNavigator(AppModel& model, GameTab& tab)
    : QObject(&tab), model_(model), tab_(tab) {}

bool AnalysisNavigator::isAllowed() const {
    return !tab_.session().isNetworked() || tab_.session().commands().canStartNewGame();
}

bool AnalysisNavigator::checkAllowed() const {
    if (!isAllowed())
        model_.report(phrase("Network", "Leave the network table first."),
                      ui::Notice::Topic::Opening);
    return isAllowed();
}

bool AnalysisNavigator::canReview() const {
    return isAllowed() && tab_.shownRecordPage() != nullptr &&
           !tab_.shownRecordPage()->tree().moves().empty();
}

bool AnalysisNavigator::canAnalyse() const {
    return isAllowed() && tab_.session().kind().hasAnalysis &&
           (tab_.shownRecordPage() != nullptr || tab_.shownPage().offersAnalysis());
}

void AnalysisNavigator::analyseShownGame(View view) {
    if (auto* page = qobject_cast<ui::AnalysisPage*>(&tab_.shownPage())) {
        page->showView(view);
        return;
    }
    if (!checkAllowed())
        return;
    if (tab_.showsOtherPage()) {
        if (auto tree = tab_.shownPage().takeForAnalysis())
            analyse({.tree = std::move(*tree), .imported = true}, view);
        return;
    }
    tab_.session().controller().noteHelp(Help::Study);
    const ui::PlayPage& game = tab_.playPage();
    analyse(game.record(), view,
            view == View::Review ? std::nullopt : game.tree().positionAt(game.shownNode())->key());
}

ui::AnalysisPage* AnalysisNavigator::analyse(const Record& game, View view,
                                             const std::optional<PositionKey>& position) {
    if (!checkAllowed())
        return nullptr;
    ui::AnalysisPage* page = &pageOf(game);
    page->showView(view);
    if (view == View::Review)
        page->restoreGame();
    const GameTree& tree = page->tree();
    for (std::size_t ply = 0; position && ply <= tree.ply(); ++ply)
        if (tree.positionAt(tree.nodeAt(ply))->key()->hash == position->hash)
            page->goTo(tree.nodeAt(ply));
    if (page != &tab_.shownPage())
        tab_.pushPage(page);
    return page;
}

// With two pages on one file, neither would show the other's edits.
ui::AnalysisPage& AnalysisNavigator::pageOf(const Record& game) {
    library::AnalysisFile file(model_.store().folder, game);
    if (const auto [page, id] = analyses_.value(file.fileName());
        std::ranges::count(tab_.otherPages(), page.data()) > 0) {
        tab_.returnTo(*page);
        if (id == file.id())
            return *page;
        tab_.popPage();
    }
    ui::AnalysisPage* page = createPage(game, file);
    analyses_[file.fileName()] = {page, file.id()};
    return *page;
}

ui::AnalysisPage* AnalysisNavigator::createPage(const Record& game,
                                                const library::AnalysisFile& file) {
    auto* page = new ui::AnalysisPage(tab_.module(), game.tree, file.opened(), model_.library(),
                                      tab_.session().local().settings().mainPlayer());
    connect(page, &ui::AnalysisPage::positionStudied, this, &AnalysisNavigator::noteHelp);
    connect(page, &ui::AnalysisPage::deletionRequested, this, [this, file] {
        connect(ui::askToConfirm(
                    tr("This deletes your variations, comments and marks. The game itself stays."),
                    tr("Delete"), &tab_),
                &QPushButton::clicked, this, [this, file] {
                    if (&tab_.shownPage() == analyses_.value(file.fileName()).page)
                        tab_.popPage();
                    file.remove();
                    model_.library().analysesChanged();
                });
    });

    connect(page, &ui::AnalysisPage::edited, this, [this, file](const Record& record) {
        file.save(record);
        model_.store().folder.writes().afterWrites(this,
                                                   [this] { model_.library().analysesChanged(); });
    });
    // The moves of an analysis may not be ones that anybody played.
    connect(page, &ui::AnalysisPage::reviewed, this,
            [this, page, isAGame = !game.isAnalysis()](const Review& review) {
                const auto keep = tab_.module().keepMistakes;
                const auto createPractice =
                    keep && isAGame && page->showsTheGame()
                        ? keep(page->record(), review, model_.store().progress)
                        : nullptr;
                page->offerPractice(createPractice ? std::function<void()>([this, createPractice] {
                    tab_.pushPage(createPractice());
                })
                                                   : nullptr);
            });
    connect(page, &ui::AnalysisPage::playOnRequested, this, &AnalysisNavigator::playOnFrom);
    connect(page, &ui::AnalysisPage::positionEditorRequested, this,
            [this, page] { editPosition(*page); });
    connect(page, &ui::AnalysisPage::listRequested, this, &AnalysisNavigator::showLibrary);
    connect(page, &ui::AnalysisPage::gameChosen, this, &AnalysisNavigator::openGame);
    connect(page, &ui::AnalysisPage::importRequested, this, &AnalysisNavigator::importRequested);
    return page;
}

// Any route to the position of the game under way gives the same help.
void AnalysisNavigator::noteHelp(const Position& shown) {
    GameSession& session = tab_.session();
    if (session.record().lastHumanNode() &&
        shown.key()->hash == session.tree().position().key()->hash)
        session.controller().noteHelp(Help::Study);
}

void AnalysisNavigator::showLibrary(const library::Query& query) {
    for (ui::Page* page : tab_.otherPages())
        if (auto* list = qobject_cast<ui::LibraryPage*>(page); list && !query.position) {
            if (query.filter.ids)
                list->setQuery(query);
            tab_.returnTo(*list);
            return;
        }
    if (!checkAllowed())
        return;
    auto* page = new ui::LibraryPage(tab_.session().kind(), model_.library(), query);
    connect(page, &ui::LibraryPage::gameChosen, this, &AnalysisNavigator::openGame);
    connect(page, &ui::LibraryPage::importRequested, this, &AnalysisNavigator::importRequested);
    tab_.pushPage(page);
}

void AnalysisNavigator::openGame(library::GameId id, const std::optional<PositionKey>& position) {
    model_.store().folder.writes().flush();
    model_.library().read(
        reading_, id,
        [this, position, asker = QPointer(&tab_.shownPage())](const Result<Record>& game) {
            if (!game) {
                model_.report(
                    phrase("Library", "The game could not be opened. %1").with(game.error()),
                    ui::Notice::Topic::Opening);
            } else if (asker == &tab_.shownPage()) {
                model_.withdraw(ui::Notice::Topic::Opening);
                const bool isOwnGame = !game->imported && !game->isAnalysis();
                const View usual = isOwnGame ? View::Review : View::Analysis;
                analyse(*game, position ? View::Explorer : usual, position);
            }
        });
}

// A position that is set up starts an analysis of its own, over the one that it came from.
void AnalysisNavigator::editPosition(const ui::AnalysisPage& page) {
    tab_.pushPage(
        tab_.module().createPositionEditor(page.tree(), page.shownNode(), [this](GameTree tree) {
            Record record{std::move(tree)};
            record.started = presentTime();
            record.setAnalysis(true);
            tab_.popPage();
            if (ui::AnalysisPage* added = analyse(record, View::Analysis))
                emit added->edited(added->record());
        }));
}

void AnalysisNavigator::playOnFrom(const Record& record) {
    const auto playOn = [this, record] {
        if (tab_.session().isNetworked())
            model_.network().leave();
        tab_.session().resumeCopyOf(record);
        tab_.showPage(nullptr);
    };
    if (tab_.session().isNetworked())
        connect(ui::askToConfirm(tr("To play on from here, you must leave the network table."),
                                 tr("Leave"), &tab_),
                &QPushButton::clicked, this, playOn);
    else
        playOn();
}

} // namespace quadrille::desktop
