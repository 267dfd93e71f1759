#include "ui/pages/game_scene.h"

#include "ui/board/board_widget.h"
#include "ui/text/wording.h"

#include <QBoxLayout>
#include <QPainter>

namespace quadrille::ui {

void GameScene::setGame(Record record, bool isHumanToMove) {
    record_ = std::move(record);
    cursor_ = tree().current();
    position_ = tree().positionAt(cursor_);
    isHumanToMove_ = isHumanToMove;
}

void GameScene::setHumanToMove(bool isHumanToMove) {
    isHumanToMove_ = isHumanToMove;
    boardOf(shownPosition().toMove())->setPlayable(acceptsMoves());
}

void GameScene::showNode(NodeId node, bool animated) {
    cursor_ = node;
    position_ = tree().positionAt(cursor_);
    refresh(animated);
}

void GameScene::showMarks(BoardMarks marks) {
    constexpr std::array symbols{"○", "□", "△", "×", ""}; // in the order of Markup::Shape
    for (const auto& [shape, cell, label] : tree().annotations(cursor_).marks)
        marks.push_back({BoardMark::Shape::Badge, cell,
                         Text::verbatim(symbols.at(static_cast<std::size_t>(shape)) + label)});
    const BoardWidget* target = boardOf(shownPosition().toMove());
    for (BoardWidget* board : boards_)
        board->setMarks(board == target ? marks : BoardMarks());
}

bool GameScene::acceptsMoves() const {
    if (input_ == Input::Play)
        return !isBrowsing() && isHumanToMove_;
    return input_ == Input::Try && shownPosition().outcome() == Outcome::Undecided;
}

Colour GameScene::lightColour() const {
    return boards_.front()->lightColour();
}

QString GameScene::entryOf(NodeId node) const {
    const auto termination = tree().node(node).termination;
    const std::array words{tr("Resigns"), tr("Out of time"), tr("Forfeits"), tr("Draw")};
    return termination ? words.at(static_cast<std::size_t>(*termination)) : describeMove(node);
}

QString GameScene::judgedEntryOf(NodeId node, Verdict verdict) const {
    return entryOf(node) + signOf(verdict);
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

News GameScene::newsOf(Seat gainer, const QString& forGainer, const QString& forLoser) const {
    if (!loneHuman(record_.players))
        return {playerName(record_, gainer) + " · " + forGainer, true};
    return {isGoodFor(gainer) ? forGainer : forLoser, isGoodFor(gainer)};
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
    connect(board, &BoardWidget::activated, this, [this](Cell cell) {
        if (input_ == Input::Point)
            emit cellPointedAt(cell);
        else
            choose(cell);
    });
}

} // namespace quadrille::ui
