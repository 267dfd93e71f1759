#include "app/desktop/presenters/analysis_navigator.h"

#include "core/play/record_id.h"
#include "core/storage/files.h"
#include "ui/analysis/analyses_page.h"
#include "ui/analysis/library_page.h"
#include "ui/analysis/play_on.h"
#include "ui/analysis/repertoire_course.h"
#include "ui/widgets/widgets.h"

#include <QPushButton>

namespace quadrille::desktop {
namespace {

/// Null unless the tab has such a page open.
template <class Page>
Page* openPageOf(const auto& tab) {
    for (ui::Page* page : tab.otherPages())
        if (auto* found = qobject_cast<Page*>(page))
            return found;
    return nullptr;
}

} // namespace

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

ui::Study& AnalysisNavigator::studyOf(const GameKind& kind) {
    const auto learner = [this, &kind] {
        return Learner{&people_.profiles(), people_.playing().id, &kind};
    };
    return studies_.try_emplace(&kind, ui::Study{library_, learner}).first->second;
}

ui::AnalysisPage* AnalysisNavigator::createPage(const Record& game,
                                                const library::AnalysisFile& file) {
    const ui::GameModule& module = *tab().module().moduleOf(game.tree.kind());
    auto* page = new ui::AnalysisPage(
        module, game.tree, file.opened(), studyOf(*module.kind),
        [this, &module](const Position& shown) { return guard(*module.kind, shown); });
    connect(
        page, &ui::AnalysisPage::deletionRequested, this, [this, file, isAll = game.isAnalysis()] {
            connect(
                ui::askToConfirm(isAll ? tr("This deletes the whole analysis, with all its moves.")
                                       : tr("This deletes your variations, comments and marks. The "
                                            "game itself stays."),
                                 tr("Delete"), &tabs_),
                &QPushButton::clicked, this, [this, file] {
                    file.remove();
                    if (&tab().shownPage() == analyses_.value(file.fileName()).page)
                        tab().popPage();
                });
        });

    connect(page, &ui::AnalysisPage::edited, this,
            [this, file](const Record& record) { file.save(record); });
    connect(page, &ui::AnalysisPage::repertoirePracticeRequested, this, [this, page, &module] {
        tab().pushPage(
            ui::createRepertoirePage(module, page->record(), studyOf(*module.kind).learner()));
    });
    connect(page, &ui::AnalysisPage::analysesRequested, this, &AnalysisNavigator::showAnalyses);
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
    if (auto* list = openPageOf<ui::LibraryPage>(tab()); list && !query.position) {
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

void AnalysisNavigator::showAnalyses() {
    if (auto* list = openPageOf<ui::AnalysesPage>(tab())) {
        tab().returnTo(*list);
        return;
    }
    leaveNetworkGame();
    const GameKind& kind = tab().kind();
    GameList kinds;
    for (const ui::GameModule& module : tab().module().games)
        kinds.push_back(module.kind);
    auto* page = new ui::AnalysesPage(kinds, folder_);
    connect(
        page, &ui::AnalysesPage::analysisChosen, this, [this, page, kinds](const QString& path) {
            reading_.start(
                [path, kinds](const std::stop_token& /*stop*/) { return readRecord(path, kinds); },
                [this, asker = QPointer(page)](const Result<Record>& game) {
                    show(game, asker, {});
                });
        });
    connect(page, &ui::AnalysesPage::newAnalysisRequested, this,
            [this, &kind, options = tab().table().tree().options()] {
                startAnalysis(*GameTree::start(kind, options));
            });
    tab().pushPage(page);
}

void AnalysisNavigator::openGame(library::GameId id, const std::optional<PositionKey>& position) {
    folder_.writes().flush();
    library_.read(reading_, id,
                  [this, position, asker = QPointer(&tab().shownPage())](
                      const Result<Record>& game) { show(game, asker, position); });
}

void AnalysisNavigator::show(const Result<Record>& game, const ui::Page* asker,
                             const std::optional<PositionKey>& position) {
    if (!game) {
        notices_.report(phrase("Library", "The game could not be opened. %1").with(game.error()),
                        ui::Notice::Topic::Opening);
    } else if (asker == &tab().shownPage()) {
        notices_.withdraw(ui::Notice::Topic::Opening);
        View view = game->imported || game->isAnalysis() ? View::Analysis : View::Review;
        if (position || repertoireColourOf(*game))
            view = position ? View::Explorer : View::Repertoire;
        analyse(*game, view, position);
    }
}

void AnalysisNavigator::startAnalysis(GameTree tree) {
    Record record{std::move(tree)};
    record.id = randomHexDigits(12);
    record.started = presentTime();
    record.setAnalysis(true);
    // A set-up is worth keeping before any move is added.
    if (ui::AnalysisPage* added = analyse(record, View::Analysis); !record.tree.setUp().empty())
        emit added->edited(added->record());
}

// A position that is set up starts an analysis of its own, over the one that it came from.
void AnalysisNavigator::editPosition(const ui::AnalysisPage& page) {
    tab().pushPage(
        tab().game().createPositionEditor(page.tree(), page.shownNode(), [this](GameTree tree) {
            tab().popPage();
            startAnalysis(std::move(tree));
        }));
}

} // namespace quadrille::desktop
