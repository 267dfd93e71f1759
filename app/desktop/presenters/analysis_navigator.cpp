#include "app/desktop/presenters/analysis_navigator.h"

#include "core/play/record_id.h"
#include "ui/analysis/library_page.h"
#include "ui/analysis/play_on.h"
#include "ui/widgets/widgets.h"

#include <QPushButton>

namespace quadrille::desktop {

AnalysisNavigator::AnalysisNavigator(GameTabs& tabs, Tables& tables, DataFolder& folder,
                                     library::LibraryService& library, People& people,
                                     HelpGate& gate, ui::Notices& notices)
    : tabs_(tabs), tables_(tables), folder_(folder), library_(library), people_(people),
      gate_(gate), notices_(notices) {
    connect(&tabs, &GameTabs::reviewRequested, this, [this] { analyseShownGame(View::Review); });
}

bool AnalysisNavigator::isAllowed() const {
    return tab().table().allowsStudy();
}

void AnalysisNavigator::leaveNetworkGame() {
    if (!isAllowed())
        tabs_.showLocalTable(tab().kind());
}

bool AnalysisNavigator::canReview() const {
    const ui::RecordPage* page = tab().shownRecordPage();
    return isAllowed() && (page ? !page->tree().moves().empty() : tab().shownPage().offersReview());
}

bool AnalysisNavigator::canAnalyse() const {
    return isAllowed() && tab().kind().hasAnalysis &&
           (tab().shownRecordPage() != nullptr || tab().shownPage().offersAnalysis());
}

void AnalysisNavigator::analyseShownGame(View view) {
    if (auto* page = qobject_cast<ui::AnalysisPage*>(&tab().shownPage())) {
        page->showView(view);
        return;
    }
    if (!isAllowed())
        return;
    if (tab().showsOtherPage()) {
        if (const auto game = tab().shownPage().takeForAnalysis())
            analyse(*game, view);
        return;
    }
    ui::PlayPage& game = tab().playPage();
    gate_.pass(game.table(), Help::Study, [this, view, &game] {
        analyse(game.record(), view,
                view == View::Review ? std::nullopt
                                     : game.tree().positionAt(game.shownNode())->key());
    });
}

ui::AnalysisPage* AnalysisNavigator::analyse(const Record& game, View view,
                                             const std::optional<PositionKey>& position) {
    tabs_.showGame(game.tree.kind().id);
    leaveNetworkGame();
    ui::AnalysisPage* page = &pageOf(game);
    page->showView(view);
    if (view == View::Review)
        page->restoreGame();
    const GameTree& tree = page->tree();
    for (std::size_t ply = 0; position && ply <= tree.ply(); ++ply)
        if (tree.positionAt(tree.nodeAt(ply))->key()->hash == position->hash)
            page->goTo(tree.nodeAt(ply));
    if (page != &tab().shownPage())
        tab().pushPage(page);
    return page;
}

// With two pages on one file, neither would show the other's edits.
ui::AnalysisPage& AnalysisNavigator::pageOf(const Record& game) {
    library::AnalysisFile file(folder_, game);
    if (const auto [page, id] = analyses_.value(file.fileName());
        std::ranges::count(tab().otherPages(), page.data()) > 0) {
        tab().returnTo(*page);
        if (id == file.id())
            return *page;
        tab().popPage();
    }
    ui::AnalysisPage* page = createPage(game, file);
    analyses_[file.fileName()] = {page, file.id()};
    return *page;
}

ui::AnalysisPage* AnalysisNavigator::createPage(const Record& game,
                                                const library::AnalysisFile& file) {
    const ui::GameModule& module = *tab().module().moduleOf(game.tree.kind());
    auto* page = new ui::AnalysisPage(
        module, game.tree, file.opened(), library_,
        [this, &module](const Position& shown) { return guard(*module.kind, shown); });
    connect(page, &ui::AnalysisPage::deletionRequested, this, [this, file] {
        connect(ui::askToConfirm(
                    tr("This deletes your variations, comments and marks. The game itself stays."),
                    tr("Delete"), &tabs_),
                &QPushButton::clicked, this, [this, file] {
                    if (&tab().shownPage() == analyses_.value(file.fileName()).page)
                        tab().popPage();
                    file.remove();
                    library_.analysesChanged();
                });
    });

    connect(page, &ui::AnalysisPage::edited, this, [this, file](const Record& record) {
        file.save(record);
        folder_.writes().afterWrites(this, [this] { library_.analysesChanged(); });
    });
    // The moves of an analysis may not be ones that anybody played.
    connect(page, &ui::AnalysisPage::reviewed, this,
            [this, page, &module, isAGame = !game.isAnalysis()](const Review& review) {
                const auto& keep = module.keepMistakes;
                const auto createPractice =
                    keep != nullptr && isAGame && page->showsTheGame()
                        ? keep(module, page->record(), review, people_.profiles())
                        : nullptr;
                page->offerPractice(createPractice ? std::function<void()>([this, createPractice] {
                    tab().pushPage(createPractice());
                })
                                                   : nullptr);
            });
    connect(page, &ui::AnalysisPage::playOnRequested, this, [this, page, &module](QWidget* anchor) {
        ui::askToPlayOn(module, page->scene(), people_.playing().player(), anchor,
                        [this](const Record& next) {
                            tabs_.showLocalTable(next.tree.kind()).localTable().resumeCopyOf(next);
                        });
    });
    connect(page, &ui::AnalysisPage::positionEditorRequested, this,
            [this, page] { editPosition(*page); });
    connect(page, &ui::AnalysisPage::listRequested, this, &AnalysisNavigator::showLibrary);
    connect(page, &ui::AnalysisPage::gameChosen, this, &AnalysisNavigator::openGame);
    connect(page, &ui::AnalysisPage::importRequested, this, &AnalysisNavigator::importRequested);
    return page;
}

// Any route to the position of a game under way gives the same help.
std::optional<ui::PromptBar::Prompt> AnalysisNavigator::guard(const GameKind& kind,
                                                              const Position& shown) {
    tables_.local(kind);
    for (Table* table : tables_.all()) {
        if (&table->kind() != &kind || !table->record().lastHumanNode() ||
            shown.key()->hash != table->tree().position().key()->hash)
            continue;
        const QString headline = tr("Your game is here");
        if (!table->allowsStudy())
            return {{headline, tr("There is no help in a network game.")}};
        if (!gate_.wouldAsk(*table, Help::Study)) {
            table->controller().noteHelp(Help::Study);
            continue;
        }
        const auto giveHelp = [this, table] {
            table->controller().noteHelp(Help::Study);
            tab().shownPage().redisplay();
        };
        return {{headline,
                 tr("To study this position makes it an assisted game."),
                 ui::PromptBar::Tone::Banner,
                 {{{tr("Get help"), giveHelp}}}}};
    }
    return std::nullopt;
}

void AnalysisNavigator::showLibrary(const library::Query& query) {
    for (ui::Page* page : tab().otherPages())
        if (auto* list = qobject_cast<ui::LibraryPage*>(page); list && !query.position) {
            if (query.filter.ids)
                list->setQuery(query);
            tab().returnTo(*list);
            return;
        }
    leaveNetworkGame();
    auto* page = new ui::LibraryPage(tab().kind(), library_, query);
    connect(page, &ui::LibraryPage::gameChosen, this, &AnalysisNavigator::openGame);
    connect(page, &ui::LibraryPage::importRequested, this, &AnalysisNavigator::importRequested);
    tab().pushPage(page);
}

void AnalysisNavigator::openGame(library::GameId id, const std::optional<PositionKey>& position) {
    folder_.writes().flush();
    library_.read(
        reading_, id,
        [this, position, asker = QPointer(&tab().shownPage())](const Result<Record>& game) {
            if (!game) {
                notices_.report(
                    phrase("Library", "The game could not be opened. %1").with(game.error()),
                    ui::Notice::Topic::Opening);
            } else if (asker == &tab().shownPage()) {
                notices_.withdraw(ui::Notice::Topic::Opening);
                const bool isOwnGame = !game->imported && !game->isAnalysis();
                const View usual = isOwnGame ? View::Review : View::Analysis;
                analyse(*game, position ? View::Explorer : usual, position);
            }
        });
}

// A position that is set up starts an analysis of its own, over the one that it came from.
void AnalysisNavigator::editPosition(const ui::AnalysisPage& page) {
    tab().pushPage(
        tab().game().createPositionEditor(page.tree(), page.shownNode(), [this](GameTree tree) {
            Record record{std::move(tree)};
            record.started = presentTime();
            record.setAnalysis(true);
            tab().popPage();
            ui::AnalysisPage* added = analyse(record, View::Analysis);
            emit added->edited(added->record());
        }));
}

} // namespace quadrille::desktop
