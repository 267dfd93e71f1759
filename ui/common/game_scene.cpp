#include "ui/common/game_scene.h"

#include "core/base/point_notation.h"
#include "ui/common/board_widget.h"
#include "ui/common/wording.h"

#include <QBoxLayout>

namespace quadrille::ui {

void GameScene::showPosition(std::size_t stepCount, bool animated) {
    shownSteps_ = stepCount;
    refresh(animated);
}

void GameScene::showNotes(const Notes& notes) {
    const BoardWidget* target = boardOf(table_.match().positionAfter(shownSteps_).toMove());
    for (BoardWidget* board : boards_)
        board->setNotes(board == target ? notes : Notes());
}

QString GameScene::describeMove(std::size_t index) const {
    return QString::fromStdString(table_.match().steps()[index].move);
}

void GameScene::adoptBoard(BoardWidget* board) {
    boards_.push_back(board);
    setFocusProxy(board);
    connect(board, &BoardWidget::misnamed, this, [this](const QString& name) {
        emit refused(
            translated(phrase("Rules", "\"%1\" is not on the board.").with(name.toStdString())));
    });
}

void GameScene::adoptOnlyBoard(BoardWidget* board) {
    adoptBoard(board);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(board);
    connect(board, &BoardWidget::activated, this,
            [this, board](Cell point) { play(formatPoint(board->boardSize(), point)); });
}

void GameScene::play(const std::string& move) {
    if (isBrowsing())
        emit presentWanted();
    else if (const Status played = table_.play(move); !played)
        emit refused(translated(played.error()));
}

} // namespace quadrille::ui
