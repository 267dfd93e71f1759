#include "ui/analysis/library_page.h"

#include "ui/analysis/filter_form.h"
#include "ui/analysis/games_model.h"
#include "ui/text/wording.h"
#include "ui/theme/style_variant.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollBar>
#include <QTableView>

namespace quadrille::ui {

using Column = library::Order::Column;

LibraryPage::LibraryPage(const GameKind& kind, library::LibraryService& library,
                         const library::Query& query)
    : LibraryPage(kind, library, new QTableView) {
    setQuery(query);
}

LibraryPage::LibraryPage(const GameKind& kind, library::LibraryService& library, QTableView* list)
    : Page(list), library_(library), list_(list), games_(new GamesModel(kind, this)),
      form_(new FilterForm(kind, this)), progress_(new QProgressBar(this)),
      remove_(createButton("removeImported", [this] { askToRemoveGames(); })),
      query_(library, [this](library::Answer answer) { showAnswer(std::move(answer)); }) {
    setPanelWidth(38);
    setUpList();
    progress_->setValue(0);
    progress_->setTextVisible(false);
    setStyleVariant(*remove_, StyleVariant::Quiet);
    panel().addWidget(progress_);
    panel().addWidget(scrollable(form_), 1);
    addRow({remove_});
    addBackButton();

    connect(form_, &FilterForm::changed, this, &LibraryPage::startNewSearch);
    connect(&library, &library::LibraryService::changed, this, &LibraryPage::search);
    connect(&library, &library::LibraryService::importProgressed, this, [this](double done) {
        progress_->setValue(qRound(100 * done));
        if (progress_->isHidden())
            showStatus();
    });
    LibraryPage::refresh();
}

void LibraryPage::setUpList() {
    list_->setObjectName("libraryGames");
    styleAsCard(*list_);
    list_->setModel(games_);
    list_->setSelectionBehavior(QTableView::SelectRows);
    QHeaderView* header = list_->horizontalHeader();
    header->setSortIndicatorShown(true);
    for (const Column column : {Column::FirstPlayer, Column::SecondPlayer})
        header->setSectionResizeMode(static_cast<int>(column), QHeaderView::Stretch);
    connect(header, &QHeaderView::sortIndicatorChanged, this, &LibraryPage::startNewSearch);
    connect(list_, &QTableView::activated, this, &LibraryPage::openCurrentGame);
}

void LibraryPage::sizeColumns() {
    QHeaderView* header = list_->horizontalHeader();
    for (const auto& [column, letters] : {std::pair{Column::Date, 15},
                                          {Column::Rating, 8},
                                          {Column::Result, 11},
                                          {Column::Rules, 20},
                                          {Column::Moves, 8}}) {
        const auto section = static_cast<int>(column);
        header->resizeSection(section,
                              std::max(widthOf(letters), header->sectionSizeHint(section)));
    }
}

// A narrow list keeps its room for the names.
void LibraryPage::resizeEvent(QResizeEvent* event) {
    for (const Column column : {Column::Rating, Column::Rules, Column::Moves})
        list_->setColumnHidden(static_cast<int>(column), width() < widthOf(145));
    Page::resizeEvent(event);
}

void LibraryPage::setQuery(const library::Query& query) {
    form_->setQuery(query);
    list_->horizontalHeader()->setSortIndicator(static_cast<int>(query.order.column),
                                                query.order.isDescending ? Qt::DescendingOrder
                                                                         : Qt::AscendingOrder);
    startNewSearch();
}

void LibraryPage::refresh() {
    form_->retranslate();
    sizeColumns();
    list_->setAccessibleName(tr("Games"));
    progress_->setAccessibleName(tr("Import"));
    remove_->setText(tr("Remove the imported games…"));
    showStatus();
}

void LibraryPage::startNewSearch() {
    isNewSearch_ = true;
    search();
}

void LibraryPage::search() {
    auto query = form_->query();
    if (query && isVisible()) {
        const QHeaderView* header = list_->horizontalHeader();
        query->order = {static_cast<Column>(header->sortIndicatorSection()),
                        header->sortIndicatorOrder() == Qt::DescendingOrder};
        query_.ask(std::move(*query));
    }
    showStatus();
}

void LibraryPage::showAnswer(library::Answer answer) {
    const auto& shown = games_->answer().games;
    const int row = list_->currentIndex().row();
    const auto place =
        std::ranges::find(answer.games, row >= 0 ? shown.at(row)->id : 0, &library::Entry::id);
    const bool staysPut = !std::exchange(isNewSearch_, false);
    const auto keptRow = place != answer.games.end()
                             ? place - answer.games.begin()
                             : std::min<std::ptrdiff_t>(row, std::ssize(answer.games) - 1);
    const int newRow = staysPut ? std::max(0, static_cast<int>(keptRow)) : 0;
    const int scrolled = list_->verticalScrollBar()->value();
    games_->show(std::move(answer));
    list_->selectRow(newRow);
    list_->verticalScrollBar()->setValue(staysPut ? scrolled : 0);
    showStatus();
    announce(promptBar().prompt().spoken());
}

void LibraryPage::showStatus() {
    const library::Answer& answer = games_->answer();
    PromptBar::Prompt prompt{tr("Library"),
                             tr("%Ln game(s)", nullptr, static_cast<int>(answer.games.size()))};
    if (!answer.catalogue)
        prompt.detail = tr("Opening the library…");
    else if (!answer.hasImportedGames && answer.games.empty())
        prompt.detail = howToGetGames();
    if (const auto query = form_->query(); !query || answer.failure)
        prompt = {
            {}, translated(query ? *answer.failure : query.error()), PromptBar::Tone::Refusal};
    if (list_->currentIndex().isValid())
        prompt.actions[0] = {tr("Open the game"), [this] { openCurrentGame(); }};
    prompt.actions[1] = {tr("Import…"), [this] { emit importRequested(); }};
    if (library_.isRemoving())
        prompt.detail = tr("Removing the imported games…");
    if (library_.isImporting()) {
        prompt.detail = tr("Importing games…");
        prompt.actions[1] = {tr("Cancel"), [this] { library_.cancelImport(); }};
    }
    promptBar().setPrompt(prompt);
    progress_->setVisible(library_.isImporting());
    remove_->setVisible(answer.hasImportedGames && !library_.isImporting());
}

void LibraryPage::openCurrentGame() {
    const auto query = form_->query();
    emit gameChosen(games_->answer().games.at(list_->currentIndex().row())->id,
                    query ? query->position : std::nullopt);
}

void LibraryPage::askToRemoveGames() {
    connect(askToConfirm(tr("This takes every imported game out of the library, in all three tabs. "
                            "Your own games and the files that you imported stay as they are."),
                         tr("Remove"), this),
            &QPushButton::clicked, this, [this] {
                library_.removeImportedGames();
                showStatus();
            });
}

} // namespace quadrille::ui
