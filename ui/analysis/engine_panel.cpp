#include "ui/analysis/engine_panel.h"

#include "ui/theme/painting.h"
#include "ui/theme/theme.h"
#include "ui/widgets/pointed_table.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>

namespace quadrille::ui {
namespace {

constexpr int shownLines = 3;

QString valueOf(const AnalysisLine& line) {
    if (line.provedIn == 0)
        return EnginePanel::tr("%1%").arg(qRound(100 * line.chance));
    return (line.provedIn > 0 ? EnginePanel::tr("Win in %1") : EnginePanel::tr("Loss in %1"))
        .arg(std::abs(line.provedIn));
}

} // namespace

EnginePanel::EnginePanel(const GameScene& scene, QWidget* parent)
    : QWidget(parent), scene_(scene), switch_(new QCheckBox(this)), heading_(mutedLabel(this)),
      table_(new PointedTable(3, this)) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    switch_->setObjectName("engineSwitch");
    switch_->setChecked(true);
    switch_->setFocusPolicy(Qt::TabFocus);
    heading_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    heading_->setWordWrap(false);
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    table_->setObjectName("engineLines");
    table_->setRowCount(shownLines);
    table_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table_->setFixedHeight(shownLines * table_->verticalHeader()->defaultSectionSize() +
                           2 * table_->frameWidth() + 1);
    table_->horizontalHeader()->hide();
    // A small grid is searched to its end, so the depth says nothing.
    table_->setColumnHidden(2, scene.isShortGame());
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);

    auto* top = new QHBoxLayout;
    top->addWidget(switch_);
    top->addWidget(heading_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(table_);

    connect(switch_, &QCheckBox::toggled, this, &EnginePanel::restart);
    connect(table_, &PointedTable::pointedRowChanged, this, &EnginePanel::marksChanged);
    connect(table_, &PointedTable::rowChosen, this, [this](int row) {
        if (row < std::ssize(lines_))
            emit moveChosen(std::string(lines_[row].moves.front()));
    });
}

void EnginePanel::refresh() {
    switch_->setText(tr("Engine"));
    table_->setAccessibleName(tr("The engine's lines"));
    const GameTree line = scene_.tree().lineTo(scene_.shownNode());
    const std::vector<std::string> moves = line.moves();
    if (std::exchange(moves_, moves) == moves && position_) {
        showLines();
        return;
    }
    position_ = line.currentPosition();
    restart();
}

void EnginePanel::restart() {
    task_.cancel();
    lines_.clear();
    showLines();
    if (!isVisible() || !switch_->isChecked() || !position_ ||
        position_->outcome() != Outcome::Undecided)
        return;
    task_.start(
        [this, position = position_](const std::stop_token& stop) {
            const auto report = [this](const AnalysisLines& lines) {
                task_.post([this, lines] {
                    lines_ = lines;
                    showLines();
                });
            };
            position->analyse({shownLines, report, stop});
            return success;
        },
        [](std::monostate /*done*/) {});
}

void EnginePanel::showLines() {
    const bool isOver = position_ && position_->outcome() != Outcome::Undecided;
    heading_->setText(isOver ? tr("Nothing is left to play") : tr("Chances of the side to move"));
    for (int row = 0; row < shownLines; ++row) {
        if (row >= std::ssize(lines_)) {
            table_->setRow(row, {{}, {}, {}});
            continue;
        }
        const AnalysisLine& line = lines_[row];
        QStringList moves;
        for (const std::string& move : line.moves)
            moves << scene_.nameOf(move);
        table_->setRow(row, {valueOf(line), moves.join(' '), tr("depth %1").arg(line.depth)});
        table_->item(row, 0)->setFont(scaled(font(), 1, QFont::Bold));
        table_->item(row, 2)->setForeground(theme().mutedInk);
    }
    if (table_->pointedRow() >= 0)
        emit marksChanged();
}

BoardMarks EnginePanel::marks() const {
    const int row = table_->pointedRow();
    return row >= 0 && row < std::ssize(lines_) ? lines_[row].marks : BoardMarks();
}

} // namespace quadrille::ui
