#include "ui/analysis/analyses_page.h"

#include "core/game/repertoire.h"
#include "ui/text/wording.h"
#include "ui/widgets/pointed_table.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>

namespace quadrille::ui {

AnalysesPage::AnalysesPage(GameList kinds, DataFolder& folder)
    : AnalysesPage(std::move(kinds), folder, new PointedTable(4, nullptr)) {}

AnalysesPage::AnalysesPage(GameList kinds, DataFolder& folder, PointedTable* list)
    : Page(list), kinds_(std::move(kinds)), folder_(folder), list_(list),
      search_(new QLineEdit(this)), advice_(mutedLabel(this)) {
    list_->setObjectName("analyses");
    list_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    search_->setObjectName("analysisSearch");
    search_->setClearButtonEnabled(true);
    panel().addWidget(search_);
    panel().addWidget(advice_);
    panel().addStretch(1);
    addBackButton();
    connect(search_, &QLineEdit::textChanged, this, &AnalysesPage::refresh);
    connect(list_, &PointedTable::rowChosen, this,
            [this](int row) { emit analysisChosen(analyses_.at(row).path); });
    AnalysesPage::refresh();
}

void AnalysesPage::showEvent(QShowEvent* event) {
    folder_.writes().flush();
    task_.start([path = folder_.path(), kinds = kinds_](
                    const std::stop_token& /*stop*/) { return library::listAnalyses(path, kinds); },
                [this](std::vector<library::ListedAnalysis> found) {
                    analyses_ = std::move(found);
                    refresh();
                    announce(promptBar().prompt().spoken());
                });
    Page::showEvent(event);
}

QString AnalysesPage::nameOf(const library::ListedAnalysis& analysis) {
    if (!analysis.header)
        return tr("A file that cannot be read");
    const Record& record = *analysis.header;
    if (const std::string title = record.tag(titleTag); !title.empty())
        return QString::fromStdString(title);
    if (record.players.first == record.players.second)
        return tr("Unnamed");
    return playerName(record, Seat::First) + " – " + playerName(record, Seat::Second);
}

void AnalysesPage::refresh() {
    search_->setPlaceholderText(tr("Name"));
    search_->setAccessibleName(tr("Name"));
    advice_->setText(
        tr("Any game that you annotate comes here. On the analysis board, ⋯ gives it a "
           "name, or makes it a repertoire to practise."));
    list_->setAccessibleName(tr("Analyses"));
    list_->setHorizontalHeaderLabels({tr("Name"), tr("Repertoire"), tr("Rules"), tr("Changed")});
    list_->setRowCount(static_cast<int>(analyses_.size()));
    for (int row = 0; const library::ListedAnalysis& analysis : analyses_) {
        const auto& header = analysis.header;
        const auto colour = header ? repertoireColourOf(*header) : std::nullopt;
        const QString side = colour == Colour::First ? tr("First player") : tr("Second player");
        list_->setRow(row,
                      {nameOf(analysis), colour ? side : QString(),
                       header ? rulesName(header->tree.kind(), header->tree.options()) : QString(),
                       formatDay(analysis.changed.date())});
        list_->setRowHidden(
            row++, !nameOf(analysis).contains(search_->text().trimmed(), Qt::CaseInsensitive));
    }
    promptBar().setPrompt({tr("Analyses"),
                           task_.isRunning()
                               ? QString()
                               : tr("%Ln saved", nullptr, static_cast<int>(analyses_.size())),
                           PromptBar::Tone::Plain,
                           {{{tr("New analysis"), [this] { emit newAnalysisRequested(); }}}}});
}

} // namespace quadrille::ui
