#include "ui/dialogs/statistics/statistics_dialog.h"

#include "ui/dialogs/statistics/history_model.h"
#include "ui/dialogs/statistics/results_view.h"
#include "ui/pages/faces.h"
#include "ui/text/wording.h"
#include "ui/theme/painting.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QScreen>
#include <QTabBar>
#include <QTableView>

namespace quadrille::ui {

StatisticsDialog::StatisticsDialog(const GameModules& modules, History& history,
                                   const Profiles& profiles, int gameIndex, std::string profile,
                                   QWidget* parent)
    : QDialog(parent), modules_(modules), history_(history), profiles_(profiles),
      firstShown_(std::move(profile)), games_(new QTabBar(this)), player_(new QComboBox(this)),
      results_(new ResultsView(this)), model_(new HistoryModel(this)), list_(new QTableView(this)),
      remark_(plainLabel("remark", this)), replay_(new QPushButton(tr("Review"), this)) {
    setWindowTitle(tr("Statistics and history"));
    games_->setDrawBase(false);
    games_->setUsesScrollButtons(false);
    for (const GameModule& module : modules)
        games_->addTab(iconOf(module.paintIcon), translated(module.kind->name));
    games_->setCurrentIndex(gameIndex);
    player_->setObjectName("player");
    player_->setAccessibleName(tr("Player"));
    player_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    list_->setObjectName("history");
    list_->setAccessibleName(tr("Past games"));
    styleAsCard(*list_);
    list_->setModel(model_);
    list_->setSelectionBehavior(QTableView::SelectRows);
    remark_->setForegroundRole(mutedRole);
    replay_->setObjectName("replay");
    arrange();

    connect(&history, &History::changed, this, &StatisticsDialog::showGame);
    connect(games_, &QTabBar::currentChanged, this, &StatisticsDialog::showGame);
    connect(player_, &QComboBox::currentIndexChanged, this, &StatisticsDialog::showPlayer);
    connect(list_, &QTableView::doubleClicked, this, &StatisticsDialog::replay);
    connect(replay_, &QPushButton::clicked, this, &StatisticsDialog::replay);
    history.refresh();
    showGame();
    list_->setFocus();
}

void StatisticsDialog::arrange() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    buttons->addButton(replay_, QDialogButtonBox::ActionRole);
    replay_->setDefault(true);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* header = new QHBoxLayout;
    header->addWidget(games_);
    header->addStretch();
    header->addWidget(player_);
    auto* footer = new QHBoxLayout;
    footer->addWidget(remark_, 1);
    footer->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(8);
    layout->addLayout(header);
    layout->addWidget(results_, 1);
    layout->addWidget(list_, 1);
    layout->addLayout(footer);

    QHeaderView* columns = list_->horizontalHeader();
    const int letter = fontMetrics().horizontalAdvance('x');
    columns->setSectionResizeMode(QHeaderView::Fixed);
    columns->setSectionResizeMode(1, QHeaderView::Stretch);
    for (const auto& [column, letters] : {std::pair{0, 20}, {2, 28}, {3, 10}, {4, 24}})
        columns->resizeSection(column, letters * letter);
    resize(QSize(128 * letter, 38 * fontMetrics().height())
               .boundedTo(screen()->availableSize() - QSize(20, 60)));
}

const GameKind& StatisticsDialog::kind() const {
    return *modules_[games_->currentIndex()].get().kind;
}

void StatisticsDialog::showGame() {
    const auto& games = history_.contents().games;
    const QVariant chosen =
        player_->count() > 0 ? player_->currentData() : QString::fromStdString(firstShown_);
    const QSignalBlocker quiet(player_);
    player_->clear();
    for (const Profile* person : profiles_.present()) {
        const auto hasPlayed = [&](const GameSummary& game) {
            return game.players.first.profile == person->id ||
                   game.players.second.profile == person->id;
        };
        if (!person->name.isEmpty() || person->id == firstShown_ ||
            std::ranges::any_of(games, hasPlayed))
            player_->addItem(iconOf(faceOf(*person)), personName(*person),
                             QString::fromStdString(person->id));
    }
    player_->setCurrentIndex(std::max(0, player_->findData(chosen)));
    player_->setVisible(player_->count() > 1);
    showPlayer();
}

void StatisticsDialog::showPlayer() {
    const std::string profile = player_->currentData().toString().toStdString();
    // A game that is nobody's here, such as one between two computers, is in everyone's list.
    const auto isListed = [&](const GameSummary& game) {
        const auto isSomeones = [&](Seat seat) {
            const Profile* person = profiles_.find(game.players[seat].profile);
            return person != nullptr && person->isPresent();
        };
        return game.standing == Standing::Imported || std::ranges::none_of(bothSeats, isSomeones) ||
               game.players.first.profile == profile || game.players.second.profile == profile;
    };
    const auto& [games, unreadable] = history_.contents();
    model_->show(kind(), games, isListed);
    list_->selectRow(0);
    const int count = model_->rowCount({});
    replay_->setEnabled(count > 0);
    if (history_.isLoading())
        remark_->setText(tr("Reading the archive…"));
    else if (!unreadable.isEmpty())
        remark_->setText(tr("%n file(s) of the archive could not be read: %1", nullptr,
                            static_cast<int>(unreadable.size()))
                             .arg(unreadable.front() + (unreadable.size() > 1 ? "…" : "")));
    else
        remark_->setText(count == 0 ? tr("Your finished games will be listed here.")
                                    : tr("%n finished game(s)", nullptr, count));
    results_->present(kind(), games, profiles_, profile);
}

void StatisticsDialog::replay() {
    if (!list_->currentIndex().isValid())
        return;
    const QString path = history_.pathOf(model_->at(list_->currentIndex().row()));
    accept();
    emit replayRequested(path);
}

} // namespace quadrille::ui
