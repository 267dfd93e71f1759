#pragma once

#include "core/play/game_table.h"
#include "ui/sound/sound.h"

#include <QWidget>

namespace quadrille::ui {

class BoardWidget;

/// One game's own part of its page: the boards, and the words and tokens that go with them.
class GameScene : public QWidget {
    Q_OBJECT

public:
    explicit GameScene(GameTable& table) : table_(table) {}

    const GameTable& table() const { return table_; }
    std::size_t shownSteps() const { return shownSteps_; }
    /// Whether an earlier position is on show.
    bool isBrowsing() const { return shownSteps_ != table_.match().steps().size(); }
    void showPosition(std::size_t stepCount, bool animated);
    void play(const std::string& move);
    /// The boards alone, as they are shown.
    QImage picture() const;
    /// On the board where the side to move plays, in the position on show.
    void showMarks(const BoardMarks& marks);

    /// What the human whose turn it is should do.
    virtual QString instruction() const = 0;
    /// Moves that are made with a button and not on the board.
    virtual std::vector<std::string> choices() const { return {}; }
    /// A move in the window's language.
    virtual QString nameOf(const std::string& move) const { return QString::fromStdString(move); }
    /// How the game was decided on the board.
    virtual QString ending() const = 0;
    /// An entry of the move list. It must give away no secret.
    virtual QString describeMove(std::size_t index) const;
    /// Whether the move list should make it stand out.
    virtual bool isHighlighted(std::size_t /*index*/) const { return false; }
    /// The same move as a sentence, for a screen reader.
    virtual QString spokenMove(std::size_t index) const = 0;
    virtual Sound soundOf(std::size_t index) const = 0;
    /// Such as "White".
    virtual QString sideName(Side side) const = 0;
    /// Paints inside the square from (0, 0) to (1, 1).
    virtual void paintToken(QPainter& painter, Side side) const = 0;

    /// A counter on each player's card, in words. Empty if the game has none.
    virtual QString tally(Side /*side*/) const { return {}; }
    virtual void paintTally(QPainter& /*painter*/, const QRectF& /*strip*/, Side /*side*/) const {}

signals:
    void refused(const QString& reason);
    void instructionChanged();
    /// Something other than a move has changed on the board.
    void happened(const QString& news);
    /// The user tried to play while an earlier position was on show.
    void currentPositionRequested();

protected:
    /// Brings the widgets in line with the position on show and the window's language.
    virtual void refresh(bool animated) = 0;

    /// The board on which that side plays.
    virtual BoardWidget* boardOf(Side /*side*/) const { return boards_.front(); }
    void addBoard(BoardWidget* board);
    /// For a scene that is one board, on which a move is a point.
    void setOnlyBoard(BoardWidget* board);
    bool acceptsMoves() const { return !isBrowsing() && table_.isHumanToMove(); }
    Side moverOf(std::size_t index) const { return table_.match().steps()[index].side; }

    template <class View>
    View viewAfter(std::size_t stepCount, Side side = Side::First) const {
        return std::any_cast<View>(table_.match().positionAfter(stepCount).view(side));
    }

private:
    GameTable& table_;
    std::vector<BoardWidget*> boards_;
    std::size_t shownSteps_ = 0;
};

} // namespace quadrille::ui
