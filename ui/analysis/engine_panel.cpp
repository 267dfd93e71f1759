#include "ui/analysis/engine_panel.h"

#include "ui/text/wording.h"
#include "ui/theme/painting.h"
#include "ui/widgets/pointed_table.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>

namespace quadrille::ui {
namespace {

constexpr int shownLines = 3;

QString valueOf(const AnalysisLine& line, bool isForMover) {
    const int percent = qRound(100 * line.chance);
    if (line.provedIn == 0)
        return EnginePanel::tr("%1%").arg(isForMover ? percent : 100 - percent);
    return ((line.provedIn > 0) == isForMover ? EnginePanel::tr("Win in %1")
                                              : EnginePanel::tr("Loss in %1"))
        .arg(std::abs(line.provedIn));
}

} // namespace

EnginePanel::EnginePanel(const GameScene& scene, Study& study, QWidget* parent)
    : QWidget(parent), scene_(scene), study_(study), switch_(new QCheckBox(this)),
      prove_(toggleButton("prove", this)), heading_(mutedLabel(this)),
      table_(new PointedTable(2, this)) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    switch_->setObjectName("engineSwitch");
    switch_->setFocusPolicy(Qt::TabFocus);
    heading_->setWordWrap(false);
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    table_->setObjectName("engineLines");
    table_->setRowCount(shownLines);
    table_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table_->setWordWrap(true);
    table_->horizontalHeader()->hide();
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);

    auto* top = new QHBoxLayout;
    top->addWidget(switch_, 1);
    top->addWidget(prove_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(heading_);
    layout->addWidget(table_);

    connect(switch_, &QCheckBox::clicked, this, [this](bool isOn) {
        study_.isEngineOn = isOn;
        restart();
    });
    connect(prove_, &QPushButton::toggled, this, [this] {
        restart();
        emit proofToggled();
    });
    connect(table_, &PointedTable::pointedRowChanged, this, &EnginePanel::marksChanged);
    connect(table_, &PointedTable::rowChosen, this, [this](int row) {
        if (row < std::ssize(lines_))
            emit moveChosen(std::string(lines_[row].moves.front()));
    });
}

void EnginePanel::showEvent(QShowEvent* /*event*/) {
    switch_->setChecked(study_.isEngineOn);
    restart();
}

void EnginePanel::setProofOffered(bool isOffered) {
    prove_->setVisible(isOffered);
    prove_->setChecked(isOffered && isProofWanted());
}

bool EnginePanel::isProofWanted() const {
    return prove_->isChecked();
}

void EnginePanel::refresh() {
    prove_->setText(tr("Prove it"));
    prove_->setToolTip(tr("Look for a forced win, and walk through every defence"));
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
    for (QWidget* part : std::initializer_list<QWidget*>{heading_, table_})
        part->setVisible(switch_->isChecked() && !isProofWanted());
    showLines();
    if (!isVisible() || table_->isHidden() || !position_ ||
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
    const Colour side = scene_.tree().position().colourOf(homeSeat(scene_.record()));
    QString heading = tr("Chances for %1").arg(scene_.sideOf(side));
    // A small grid is searched to its end, so the depth says nothing.
    if (!lines_.empty() && !scene_.isShortGame())
        heading += " · " + tr("depth %1").arg(lines_.front().depth);
    heading_->setText(isOver ? tr("Nothing is left to play") : heading);
    for (int row = 0; row < shownLines; ++row) {
        if (row >= std::ssize(lines_)) {
            table_->setRow(row, {QString(), QString()});
            continue;
        }
        const AnalysisLine& line = lines_[row];
        QStringList moves;
        for (const std::string& move : line.moves)
            moves << scene_.nameOf(move);
        table_->setRow(row, {valueOf(line, scene_.colourToPlay() == side), moves.join(' ')});
        table_->item(row, 0)->setFont(scaled(font(), 1, QFont::Bold));
    }
    fitRows();
    if (table_->pointedRow() >= 0)
        emit marksChanged();
}

// A row only grows while one position is analysed, so that the panel below does not shake.
void EnginePanel::fitRows() {
    const int usual = table_->verticalHeader()->defaultSectionSize();
    int height = 2 * table_->frameWidth() + 1;
    for (int row = 0; row < shownLines; ++row) {
        const int before = lines_.empty() ? 0 : table_->rowHeight(row);
        table_->resizeRowToContents(row);
        table_->setRowHeight(
            row, std::max({before, table_->rowHeight(row),
                           usual + (scene_.isShortGame() ? 0 : fontMetrics().height() - 4)}));
        height += table_->rowHeight(row);
    }
    table_->setFixedHeight(height);
}

BoardMarks EnginePanel::marks() const {
    const int row = table_->pointedRow();
    return row >= 0 && row < std::ssize(lines_) ? lines_[row].marks : BoardMarks();
}

} // namespace quadrille::ui
