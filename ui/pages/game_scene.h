#pragma once

#include "core/game/record.h"
#include "core/sound/sound.h"
#include "ui/widgets/news_strip.h"

#include <QWidget>

namespace quadrille::ui {

class BoardWidget;

/// One game's own part of a page: the boards, and the words and tokens that go with them. It shows
/// one node of its own copy of a record, and changes no game.
class GameScene : public QWidget {
    Q_OBJECT

public:
    explicit GameScene(Record record)
        : record_(std::move(record)), position_(tree().positionAt(cursor_)) {}

    const Record& record() const { return record_; }
    const GameTree& tree() const { return record_.tree; }
    /// The node on show.
    NodeId shownNode() const { return cursor_; }
    const Position& shownPosition() const { return *position_; }
    bool isBrowsing() const { return cursor_ != tree().current(); }
    bool isHumanToMove() const { return isHumanToMove_; }

    /// Whether a click on the board plays in the game, tries a move from the node on show, or only
    /// points at a cell.
    enum class Input : std::uint8_t { Play, Try, Point };
    void setInput(Input input) { input_ = input; }
    /// Takes effect at the next `showNode`.
    void setGame(Record record, bool isHumanToMove);
    /// Takes effect at once, and leaves any animation running.
    void setHumanToMove(bool isHumanToMove);
    void showNode(NodeId node, bool animated);
    /// Shows them with the node's own marks, on the board where the seat to move plays.
    void showMarks(BoardMarks marks);
    /// The boards alone, as they are shown.
    QImage picture() const;

    /// How wide a board would be, in pixels, if the scene had that room.
    virtual int boardWidthIn(QSize room) const { return std::min(room.width(), room.height()); }

    /// What the human whose turn it is should do.
    virtual QString instruction() const = 0;
    /// What of that must still be said when news takes its place.
    virtual QString reminder() const { return {}; }
    /// Nothing unless that move was an event, such as a capture.
    virtual std::optional<News> newsAt(NodeId /*node*/) const { return std::nullopt; }
    /// Whether that move sank a ship, or captured.
    virtual bool takesSomething(NodeId /*node*/) const { return false; }
    /// False if nobody plays back.
    virtual bool hasTwoSides() const { return true; }
    /// Whether a game has only a handful of moves.
    virtual bool isShortGame() const { return false; }
    /// Whether its engine can prove a win step by step.
    virtual bool offersProof() const { return false; }
    /// Whether each stone has a number of its own, rather than each turn of the first seat.
    virtual bool numbersByStone() const { return false; }
    /// Empty unless the moves on show make an opening that has a name.
    virtual QString openingName() const { return {}; }
    /// A headline for what is going on, while that is not simply one side's turn.
    virtual QString stage() const { return {}; }
    /// The colour of the next piece, which in some openings is not its player's.
    virtual Colour colourToPlay() const { return position_->colourOf(position_->toMove()); }
    /// Moves that are made with a button and not on the board.
    virtual std::vector<std::string> choices() const { return {}; }
    /// The move that a click on that cell makes.
    virtual std::string moveOn(Cell cell) const { return position_->formatCell(cell); }
    /// A move in the window's language.
    virtual QString nameOf(const std::string& move) const { return QString::fromStdString(move); }
    /// How the game was decided on the board.
    virtual QString ending() const = 0;
    /// An entry of the move list. It must give away no secret.
    virtual QString describeMove(NodeId node) const { return nameOf(tree().node(node).move); }
    /// The same for any node, a termination included.
    QString entryOf(NodeId node) const;
    /// The same with the coach's verdict.
    virtual QString judgedEntryOf(NodeId node, Verdict verdict) const;
    /// The number of each piece on show, in the order of play.
    virtual BoardMarks moveNumbers() const { return {}; }
    /// Whether the move list should make it stand out.
    virtual bool isHighlighted(NodeId /*node*/) const { return false; }
    /// The same move as a sentence, for a screen reader.
    virtual QString spokenMove(NodeId node) const = 0;
    virtual Sound soundOf(NodeId node) const = 0;
    /// The colour whose pieces are the lighter.
    Colour lightColour() const;
    /// Such as "White".
    virtual QString roleOf(Seat seat) const = 0;
    /// The same for a colour, even before anyone has chosen it.
    virtual QString sideOf(Colour colour) const { return roleOf(position_->seatOf(colour)); }
    /// Paints inside the square from (0, 0) to (1, 1).
    virtual void paintToken(QPainter& painter, Seat seat) const = 0;
    /// A counter on each player's card, in words. Empty if the game has none.
    virtual QString tally(Seat /*seat*/) const { return {}; }
    virtual void paintTally(QPainter& /*painter*/, const QRectF& /*strip*/, Seat /*seat*/) const {}

signals:
    /// The user wants to play this, whether or not it is legal or their turn.
    void moveChosen(const std::string& move);
    /// A move that is still being put together, to be kept as the record's draft.
    void draftChanged(const std::string& move);
    void refused(const QString& reason);
    void cellPointedAt(quadrille::Cell cell);
    void instructionChanged();
    /// Something other than a move has changed on the board.
    void announcement(const QString& words);

protected:
    /// Brings the widgets in line with the node on show and the window's language.
    virtual void refresh(bool animated) = 0;
    /// The board on which that seat plays.
    virtual BoardWidget* boardOf(Seat /*seat*/) const { return boards_.front(); }

    /// The user has clicked that cell of the only board.
    virtual void choose(Cell cell) { emit moveChosen(moveOn(cell)); }

    void addBoard(BoardWidget* board);
    /// For a scene that is one board, on which a move is a cell.
    void setOnlyBoard(BoardWidget* board);
    bool acceptsMoves() const;

    /// Whether what that seat gains is good news at this screen. Only a lone human has bad news.
    bool isGoodFor(Seat gainer) const { return loneHuman(record_.players) != opponent(gainer); }
    /// Takes the words for each side. Without a lone human, it says who gained.
    News newsOf(Seat gainer, const QString& forGainer, const QString& forLoser) const;

    template <class View>
    View viewAt(NodeId node, Seat seat = Seat::First) const {
        return (node == cursor_ ? position_ : tree().positionAt(node))->view<View>(seat);
    }

private:
    Record record_;
    NodeId cursor_ = NodeId::Root;
    PositionPtr position_;
    bool isHumanToMove_ = false;
    Input input_ = Input::Play;
    std::vector<BoardWidget*> boards_;
};

} // namespace quadrille::ui
