#include "ui/analysis/explorer_panel.h"

#include "ui/analysis/explorer_filter.h"
#include "ui/analysis/games_model.h"
#include "ui/text/wording.h"
#include "ui/theme/painting.h"
#include "ui/theme/style_variant.h"
#include "ui/theme/theme.h"
#include "ui/widgets/pointed_table.h"
#include "ui/widgets/table_card.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>

#include <ranges>

namespace quadrille::ui {
namespace {

constexpr int listedGames = 12;
constexpr int sharesRole = Qt::UserRole;

/// The first colour's share of the wins from the left, and the second's from the right.
class ResultBar : public QStyledItemDelegate {
public:
    ResultBar(const GameScene& scene, QObject* parent)
        : QStyledItemDelegate(parent), scene_(scene) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        if (!index.data(sharesRole).isValid())
            return;
        const QPointF shares = index.data(sharesRole).toPointF();
        const QRectF bar = option.rect.adjusted(2, 4, -6, -4);
        const PainterScope scope(*painter);
        painter->fillRect(bar, Qt::gray);
        painter->setFont(scaled(option.font, 0.85));
        const auto paintPart = [&](const QRectF& part, double share, Colour colour) {
            constexpr QColor light(0xf6, 0xf4, 0xee);
            constexpr QColor dark(0x26, 0x35, 0x4c);
            painter->fillRect(part, colour == scene_.lightColour() ? light : dark);
            painter->setPen(colour == scene_.lightColour() ? dark : light);
            if (const QString text = ExplorerPanel::tr("%1%").arg(qRound(100 * share));
                painter->fontMetrics().horizontalAdvance(text) + 2 < part.width())
                painter->drawText(part, Qt::AlignCenter, text);
        };
        paintPart(bar.adjusted(0, 0, (shares.x() - 1) * bar.width(), 0), shares.x(), Colour::First);
        paintPart(bar.adjusted((1 - shares.y()) * bar.width(), 0, 0, 0), shares.y(),
                  Colour::Second);
        painter->setPen(theme().fieldBorder);
        painter->drawRect(bar);
    }

private:
    const GameScene& scene_;
};

} // namespace

ExplorerPanel::ExplorerPanel(const GameScene& scene, library::LibraryService& library,
                             const ExplorerFilter& filter, QWidget* parent)
    : QWidget(parent), scene_(scene), filter_(filter), card_(new TableCard("explorer", 3, this)),
      table_(card_->table()), more_(pageButton("explorerGames", this)),
      query_(library, [this](library::Answer answer) { showAnswer(std::move(answer)); }) {
    table_->setItemDelegateForColumn(2, new ResultBar(scene, this));
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->setColumnWidth(0, 8 * fontMetrics().horizontalAdvance('x'));
    table_->setColumnWidth(1, 10 * fontMetrics().horizontalAdvance('x'));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(card_, 1);
    layout->addWidget(more_);

    connect(&filter, &ExplorerFilter::changed, this, &ExplorerPanel::refresh);
    connect(&library, &library::LibraryService::changed, this, &ExplorerPanel::refresh);
    connect(table_, &PointedTable::pointedRowChanged, this, &ExplorerPanel::marksChanged);
    connect(table_, &PointedTable::rowChosen, this, &ExplorerPanel::chooseRow);
    connect(more_, &QPushButton::clicked, this, [this] {
        if (answer_.games.empty())
            emit importRequested();
        else
            emit listRequested(query());
    });
}

library::Query ExplorerPanel::query() const {
    return {filter_.filter(), {library::Order::Column::Rating}, position().key()};
}

void ExplorerPanel::refresh() {
    table_->setAccessibleName(tr("Explorer"));
    if (isVisible())
        query_.ask(query());
}

void ExplorerPanel::showAnswer(library::Answer answer) {
    answer_ = std::move(answer);
    preferMovesOfTheTree();
    const PerColour<QString> roles{scene_.sideOf(Colour::First), scene_.sideOf(Colour::Second)};
    table_->setHorizontalHeaderLabels(
        {tr("Move"), tr("Games"), tr("Wins: %1 – %2").arg(roles.first, roles.second)});
    table_->clearSpans();
    table_->clearContents();
    const int games = std::min(listedGames, static_cast<int>(answer_.games.size()));
    table_->setRowCount(static_cast<int>(answer_.moves.size()) + games);
    int row = 0;
    for (const auto& [move, count, wins] : answer_.moves) {
        table_->setRow(row,
                       {scene_.nameOf(position().formatCell(move)), QLocale().toString(count), {}});
        table_->item(row, 0)->setFont(scaled(font(), 1, QFont::DemiBold));
        QTableWidgetItem* bar = table_->item(row++, 2);
        bar->setData(sharesRole, QPointF(wins.first, wins.second) / count);
        bar->setToolTip(tr("%1: %L2. %3: %L4. Drawn or without a result: %L5.")
                            .arg(roles.first)
                            .arg(wins.first)
                            .arg(roles.second)
                            .arg(wins.second)
                            .arg(count - wins.first - wins.second));
        bar->setData(Qt::AccessibleTextRole, bar->toolTip());
    }
    for (const library::Entry* game : std::span(answer_.games).first(games))
        showGame(row++, *game);
    table_->scrollToTop();

    if (games > 0)
        card_->showMessage({});
    else if (answer_.failure)
        card_->showMessage(translated(*answer_.failure));
    else if (!answer_.hasImportedGames)
        card_->showMessage(howToGetGames());
    else
        card_->showMessage(filter_.isSet()
                               ? tr("No game that matches these filters reaches this position.")
                               : tr("No game in the library reaches this position."));
    more_->setText(
        games == 0 ? tr("Import games…")
                   : tr("List the %Ln game(s)", nullptr, static_cast<int>(answer_.games.size())));
    emit marksChanged();
}

// Among moves that a symmetry makes alike, another would start a needless variation.
void ExplorerPanel::preferMovesOfTheTree() {
    const PositionKey key = *position().key();
    const GameTree& tree = scene_.tree();
    const std::vector<NodeId> children = tree.children(scene_.shownNode());
    for (const NodeId child : std::views::reverse(children))
        if (const auto played = position().parseCell(tree.node(child).move))
            for (library::ExploredMove& explored : answer_.moves)
                if (key.classOf(explored.move) == key.classOf(*played))
                    explored.move = *played;
}

void ExplorerPanel::showGame(int row, const library::Entry& game) {
    QStringList names;
    for (const Colour colour : bothColours)
        names << listedName(scene_.tree().kind(), *answer_.catalogue, game, colour);
    table_->setRow(row, {shownScore(game.outcome), names.join(" – ")});
    table_->item(row, 0)->setForeground(theme().mutedInk);
    table_->setSpan(row, 1, 1, 2);
}

// While another answer is awaited, the rows are those of an earlier position.
void ExplorerPanel::chooseRow(int row) {
    if (query_.isWaiting())
        return;
    if (const auto moves = std::ssize(answer_.moves); row < moves)
        emit moveChosen(position().formatCell(answer_.moves[row].move));
    else
        emit gameChosen(answer_.games.at(row - moves)->id, *position().key());
}

BoardMarks ExplorerPanel::marks() const {
    const int row = table_->pointedRow();
    if (row < 0 || row >= std::ssize(answer_.moves) || query_.isWaiting() || !isVisible())
        return {};
    return {adviceOn(answer_.moves[row].move, scene_.colourToPlay())};
}

} // namespace quadrille::ui
