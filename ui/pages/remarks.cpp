#include "ui/pages/remarks.h"

#include "core/base/random.h"
#include "ui/theme/control_art.h"
#include "ui/theme/theme.h"

#include <ranges>

namespace quadrille::ui {
namespace {

constexpr int tailHeight = 7;

/// Whether the nth ship or capture that this seat has taken is among the last few moves.
bool hasJustTaken(const GameScene& scene, Seat seat, int nth) {
    constexpr std::size_t movesOnShow = 6;
    const std::span<const NodeId> played = scene.tree().playedLine();
    const auto isTaking = [&](NodeId id) {
        return scene.tree().node(id).seat == seat && scene.takesSomething(id);
    };
    const auto recent = played.last(std::min(played.size(), movesOnShow));
    const auto lately = std::ranges::count_if(recent, isTaking);
    if (lately == 0)
        return false;
    const auto before =
        std::ranges::count_if(played.first(played.size() - recent.size()), isTaking);
    return before <= nth && nth < before + lately;
}

} // namespace

std::optional<Text> remarkIn(const GameScene& scene, const GameModule& module) {
    const Record& record = scene.record();
    const auto human = loneHuman(record.players);
    if (!human || record.imported || !record.players[opponent(*human)].isLevel())
        return std::nullopt;
    const Voice& voice = module.voices.at(record.players[opponent(*human)].name);
    Random random(QString::fromStdString(record.id).toULongLong(nullptr, 16));
    if (record.tree.isOver()) {
        const auto victor = winner(record.tree.outcome());
        const bool isHeld =
            !victor && record.players[opponent(*human)].name ==
                           record.tree.kind().ladderFor(record.tree.options()).unbeatable;
        if ((!victor && !isHeld) || random.chance(0.5))
            return std::nullopt;
        return isHeld || victor == human ? voice.onLosing : voice.onWinning;
    }
    constexpr int spread = 8;
    const int ownTaking = random.below(spread);
    if (hasJustTaken(scene, *human, random.below(spread)))
        return voice.onBeingHit;
    return hasJustTaken(scene, opponent(*human), ownTaking) ? voice.onTaking : std::nullopt;
}

SpeechBubble::SpeechBubble(QWidget* parent) : QLabel(parent) {
    setObjectName("speech");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setContentsMargins(12, tailHeight + 6, 12, 7);
    QFont italic = font();
    italic.setItalic(true);
    setFont(italic);
}

void SpeechBubble::paintEvent(QPaintEvent* event) {
    {
        QPainter painter(this);
        paintPanel(painter, rect().adjusted(0, tailHeight, 0, 0),
                   {theme().accentWash, theme().accent}, cardRadius);
        const QPolygonF tail({{22, tailHeight + 1.2}, {30, 0.5}, {38, tailHeight + 1.2}});
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().accentWash);
        painter.drawPolygon(tail);
        painter.setPen(theme().accent);
        painter.drawPolyline(tail);
    }
    QLabel::paintEvent(event);
}

} // namespace quadrille::ui
