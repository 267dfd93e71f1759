#include "ui/lines/position_editor.h"

#include "core/lines/set_up.h"
#include "ui/lines/stone_art.h"
#include "ui/lines/stone_board.h"
#include "ui/text/wording.h"
#include "ui/theme/painting.h"
#include "ui/widgets/widgets.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace quadrille::ui {
namespace {

int stepOfCaptures(const lines::Rules& rules) {
    return rules.capturesOnlyPairs() ? 2 : 1;
}

/// In a game that is not over.
int mostCaptured(const lines::Rules& rules) {
    return rules.capturedStonesToWin - stepOfCaptures(rules);
}

/// The stones, the captures and the turn, without what led to them.
lines::State bare(const lines::State& played) {
    lines::State state{
        .rules = played.rules, .stones = played.stones, .toMove = played.toMove, .isSetUp = true};
    state.rules.opening = lines::Opening::Free;
    for (const Colour colour : bothColours)
        state.captured[colour] = std::min(played.captured[colour], mostCaptured(state.rules));
    return state;
}

} // namespace

Page* PositionEditor::create(const GameTree& tree, NodeId node,
                             std::function<void(GameTree)> done) {
    return new PositionEditor(tree, node, std::move(done), new StoneBoard(nullptr));
}

PositionEditor::PositionEditor(const GameTree& tree, NodeId node,
                               std::function<void(GameTree)> done, StoneBoard* board)
    : Page(board), tree_(tree), done_(std::move(done)),
      steps_{bare(tree.positionAt(node)->view<lines::State>(Seat::First))}, board_(board),
      stones_(new QButtonGroup(this)), form_(new QFormLayout), toMove_(new QComboBox(this)),
      clear_(createButton("clearBoard", [this] {
          edit([](lines::State& state) { state = bare({state.rules}); });
      })) {
    toMove_->setObjectName("toMove");
    toMove_->addItems({{}, {}});
    form_->setRowWrapPolicy(QFormLayout::WrapLongRows);
    form_->addRow(" ", toMove_);
    QBoxLayout* tools = addRow({});
    for (const int index : {0, 1}) {
        QPushButton* tool = toggleButton(index == 0 ? "whiteStones" : "blackStones", this);
        tool->setIcon(iconOf([stone = stoneOf(state().rules, colourAt(index))](QPainter& unit) {
            paintStone(unit, {0.48, 0.47}, 0.42, stone);
        }));
        stones_->addButton(tool, index);
        tools->addWidget(tool);
    }
    for (const int index : {0, 1}) {
        QSpinBox* count = captured_.at(index) = new QSpinBox(this);
        count->setObjectName(index == 0 ? "capturedByWhite" : "capturedByBlack");
        count->setRange(0, mostCaptured(state().rules));
        count->setSingleStep(stepOfCaptures(state().rules));
        form_->addRow(" ", count);
        form_->setRowVisible(count, state().rules.hasCaptures());
        connect(count, &QSpinBox::valueChanged, this, [this, index](int stones) {
            edit([&](lines::State& state) { state.captured[colourAt(index)] = stones; });
        });
    }
    stones_->button(colourAt(0) == state().toMove ? 0 : 1)->setChecked(true);
    setTabOrder(stones_->button(1), toMove_);
    panel().addLayout(form_);
    panel().addStretch(1);
    addRow({clear_});
    addBackButton();

    connect(toMove_, &QComboBox::currentIndexChanged, this, [this](int index) {
        edit([&](lines::State& state) { state.toMove = colourAt(index); });
    });
    connect(board, &BoardWidget::activated, this, &PositionEditor::toggleStone);
    PositionEditor::refresh();
}

void PositionEditor::edit(const std::function<void(lines::State&)>& change) {
    lines::State next = state();
    change(next);
    if (next == state())
        return;
    steps_.erase(steps_.begin() + static_cast<std::ptrdiff_t>(present_) + 1, steps_.end());
    steps_.push_back(std::move(next));
    showStep(present_ + 1);
}

void PositionEditor::showStep(std::size_t step) {
    present_ = std::min(step, steps_.size() - 1);
    refresh();
    emit commandsChanged();
}

void PositionEditor::toggleStone(Cell point) {
    const Colour colour = colourAt(stones_->checkedId());
    edit([&](lines::State& state) {
        state.stones[point] = state.stones[point] == colour ? lines::Stone() : colour;
    });
    announce(board_->describe(point));
}

void PositionEditor::finish() {
    const bool hasHalfAPair = std::ranges::any_of(bothColours, [this](Colour colour) {
        return state().captured[colour] % stepOfCaptures(state().rules) != 0;
    });
    auto tree = hasHalfAPair
                    ? phrase("Rules", "Stones are taken in pairs, so their number must be even.")
                    : tree_.withSetUp(formatSetUp(state()));
    if (tree) {
        done_(std::move(*tree));
        return;
    }
    promptBar().setPrompt(
        {{}, translated(tree.error()), PromptBar::Tone::Refusal, promptBar().prompt().actions});
    announce(promptBar().prompt().spoken());
}

void PositionEditor::refresh() {
    const QStringList colours{tr("White"), tr("Black")};
    const QStringList labels{tr("To play"), tr("Stones taken by White"),
                             tr("Stones taken by Black")};
    for (int row = 0; row < labels.size(); ++row)
        qobject_cast<QLabel*>(form_->itemAt(row, QFormLayout::LabelRole)->widget())
            ->setText(labels[row]);
    for (const int index : {0, 1}) {
        stones_->button(index)->setText(colours[index]);
        toMove_->setItemText(index, colours[index]);
        captured_.at(index)->setValue(state().captured[colourAt(index)]);
    }
    toMove_->setCurrentIndex(colourAt(0) == state().toMove ? 0 : 1);
    clear_->setText(tr("Clear the board"));
    board_->setAccessibleName(tr("Board"));
    board_->setState(state());
    PromptBar::Prompt prompt{tr("Edit the position"),
                             tr("Click to place a stone, and again to take it away.")};
    prompt.actions[2] = {tr("Analyse"), [this] { finish(); }};
    promptBar().setPrompt(prompt);
}

} // namespace quadrille::ui
