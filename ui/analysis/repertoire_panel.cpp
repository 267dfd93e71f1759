#include "ui/analysis/repertoire_panel.h"

#include "core/training/repertoire_deck.h"
#include "ui/analysis/explorer_filter.h"
#include "ui/text/wording.h"
#include "ui/widgets/pointed_table.h"
#include "ui/widgets/table_card.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>

namespace quadrille::ui {

RepertoirePanel::RepertoirePanel(const GameScene& scene, Study& study, const ExplorerFilter& filter,
                                 QWidget* parent)
    : QWidget(parent), scene_(scene), study_(study), filter_(filter),
      practise_(pageButton("practiseRepertoire", this)),
      card_(new TableCard("departures", 3, this)), table_(card_->table()) {
    setStyleVariant(*practise_, StyleVariant::Primary);
    practise_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    table_->setTextElideMode(Qt::ElideLeft);
    table_->setWordWrap(false);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(card_, 1);
    layout->addWidget(practise_);

    connect(practise_, &QPushButton::clicked, this, &RepertoirePanel::practiceRequested);
    connect(&filter, &ExplorerFilter::changed, this, &RepertoirePanel::reload);
    connect(&study.library, &library::LibraryService::changed, this, &RepertoirePanel::reload);
    connect(table_, &PointedTable::rowChosen, this, [this](int row) {
        chosen_ = departures_.at(row);
        emit nodeRequested(chosen_->node);
    });
}

void RepertoirePanel::reload() {
    task_.cancel();
    const auto colour = repertoireColourOf(scene_.record());
    if (!isVisible() || !colour)
        return;
    practise_->setText(tr("Practise"));
    if (!Repertoire::canHold(scene_.tree())) {
        practise_->setEnabled(false);
        card_->showMessage(tr("A repertoire can hold up to %L1 moves.").arg(Repertoire::maxMoves));
        return;
    }
    Repertoire repertoire(scene_.tree(), *colour);
    practise_->setEnabled(!repertoire.lines().empty());
    if (const auto due = RepertoireDeck(study_.learner()).dueIn(repertoire, QDate::currentDate());
        !due.empty())
        practise_->setText(
            tr("Practise: %n move(s) to try again", nullptr, static_cast<int>(due.size())));
    study_.library.findDepartures(task_, std::move(repertoire), filter_.filter(),
                                  [this](const auto& found) { showDepartures(found); });
}

void RepertoirePanel::showDepartures(const Result<library::Departures>& found) {
    constexpr std::size_t mostRows = 200;
    departures_ = found ? found->moves : std::vector<library::Departure>();
    departures_.erase(departures_.begin() +
                          static_cast<std::ptrdiff_t>(std::min(departures_.size(), mostRows)),
                      departures_.end());
    table_->setAccessibleName(tr("Where games leave the repertoire"));
    table_->setHorizontalHeaderLabels({tr("They leave it after"), tr("With"), tr("Games")});
    table_->setRowCount(static_cast<int>(departures_.size()));
    for (int row = 0; const auto& [node, played] : departures_) {
        QStringList line;
        for (NodeId id = node; id != NodeId::Root; id = scene_.tree().node(id).parent)
            line.prepend(scene_.describeMove(id));
        table_->setRow(row++, {line.isEmpty() ? tr("the start") : line.join(' '),
                               scene_.nameOf(scene_.shownPosition().formatCell(played.move)),
                               QLocale().toString(played.games)});
    }
    if (!found)
        card_->showMessage(translated(found.error()));
    else if (!found->hasGames)
        card_->showMessage(tr("No game in the library matches."));
    else
        card_->showMessage(departures_.empty() ? tr("None of these games leaves your repertoire.")
                                               : QString());
}

BoardMarks RepertoirePanel::marks() const {
    if (!isVisible() || !chosen_ || chosen_->node != scene_.shownNode())
        return {};
    return {adviceOn(chosen_->played.move, scene_.colourToPlay())};
}

} // namespace quadrille::ui
