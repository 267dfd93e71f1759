#include "ui/pages/game_scene.h"

#include "core/base/point_notation.h"
#include "ui/board/board_widget.h"
#include "ui/text/wording.h"

#include <QBoxLayout>
#include <QPainter>

namespace quadrille::ui {

void GameScene::showPosition(std::size_t stepCount, bool animated) {
    shownSteps_ = stepCount;
    refresh(animated);
}

void GameScene::showMarks(const BoardMarks& marks) {
    const BoardWidget* target = boardOf(table_.match().positionAfter(shownSteps_).toMove());
    for (BoardWidget* board : boards_)
        board->setMarks(board == target ? marks : BoardMarks());
}

QImage GameScene::picture() const {
    std::vector<QImage> parts;
    QSize size(0, 0);
    for (const BoardWidget* board : boards_) {
        const QSize part = parts.emplace_back(board->picture()).size();
        size = {size.width() + part.width(), std::max(size.height(), part.height())};
    }
    QImage whole(size, QImage::Format_RGB32);
    whole.fill(theme().window);
    QPainter painter(&whole);
    for (int left = 0; const QImage& part : parts)
        painter.drawImage(std::exchange(left, left + part.width()), 0, part);
    painter.end();
    return whole;
}

QString GameScene::describeMove(std::size_t index) const {
    return nameOf(table_.match().steps()[index].move);
}

void GameScene::addBoard(BoardWidget* board) {
    boards_.push_back(board);
    setFocusProxy(board);
    connect(board, &BoardWidget::misnamed, this, [this](const QString& name) {
        emit refused(
            translated(phrase("Rules", "\"%1\" is not on the board.").with(name.toStdString())));
    });
}

void GameScene::setOnlyBoard(BoardWidget* board) {
    addBoard(board);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(board);
    connect(board, &BoardWidget::activated, this,
            [this, board](Cell point) { play(formatPoint(board->boardSize(), point)); });
}

void GameScene::play(const std::string& move) {
    if (isBrowsing())
        emit currentPositionRequested();
    else if (const Status played = table_.play(move); !played)
        emit refused(translated(played.error()));
}

} // namespace quadrille::ui
