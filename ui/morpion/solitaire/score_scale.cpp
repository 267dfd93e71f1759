#include "ui/morpion/solitaire/score_scale.h"

#include "ui/theme/control_art.h"
#include "ui/theme/painting.h"
#include "ui/theme/theme.h"

namespace quadrille::ui {
namespace {

struct Milestone {
    int score;
    QString name;
};

std::array<Milestone, 5> milestonesOf(morpion::solitaire::Lines lines) {
    const auto scores = lines == morpion::solitaire::Lines::Touching
                            ? std::array{60, 80, 110, 170, 178}
                            : std::array{40, 52, 60, 68, 82};
    return {{{scores[0], ScoreScale::tr("A good start")},
             {scores[1], ScoreScale::tr("Well played")},
             {scores[2], ScoreScale::tr("Remarkable")},
             {scores[3], ScoreScale::tr("The best by hand")},
             {scores[4], ScoreScale::tr("The world record")}}};
}

} // namespace

ScoreScale::ScoreScale(morpion::solitaire::Lines lines, QWidget* parent)
    : QWidget(parent), lines_(lines) {
    setObjectName("scale");
    setMinimumHeight(6 * fontMetrics().height());
    setMaximumHeight(14 * fontMetrics().height());
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
}

void ScoreScale::setScore(int score) {
    score_ = score;
    QStringList spoken;
    for (const auto& [moves, name] : milestonesOf(lines_))
        spoken << tr("%1: %2").arg(name).arg(moves);
    setAccessibleName(tr("Score: %1").arg(score));
    setAccessibleDescription(spoken.join(". "));
    update();
}

void ScoreScale::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPanel(painter, rect(), {theme().card, theme().border}, cardRadius);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto milestones = milestonesOf(lines_);
    const double line = fontMetrics().height();
    const double bottom = height() - 0.5 * line;
    const double step = (bottom - 0.8 * line) / static_cast<double>(milestones.size());
    const double x = 3.6 * line;
    const double digits = fontMetrics().horizontalAdvance("000") + 2;
    double reached = 0;
    for (int below = 0; const Milestone& milestone : milestones) {
        reached += std::clamp(1.0 * (score_ - below) / (milestone.score - below), 0.0, 1.0);
        below = milestone.score;
    }
    const QPointF top(x, bottom - reached * step);
    painter.setPen(roundPen(faded(theme().mutedInk, 0.25), 5));
    painter.drawLine(QLineF(x, bottom, x, 0.8 * line));
    painter.setPen(roundPen(theme().accent, 5));
    painter.drawLine(QPointF(x, bottom), top);
    for (double y = bottom; const auto& [moves, name] : milestones) {
        y -= step;
        const bool isPassed = score_ >= moves;
        fillDisc(painter, {x, y}, 5.5, isPassed ? theme().gold : theme().mutedInk);
        fillDisc(painter, {x, y}, isPassed ? 0 : 4, theme().card);
        painter.setPen(isPassed ? theme().ink : theme().mutedInk);
        painter.drawText(QRectF(x + 8, y - line, digits, 2 * line),
                         Qt::AlignVCenter | Qt::AlignRight, QString::number(moves));
        painter.drawText(QRectF(x + 14 + digits, y - line, width(), 2 * line), Qt::AlignVCenter,
                         name);
    }
    fillDisc(painter, top, 5, theme().accent);
    painter.setFont(scaled(font(), 2, QFont::Bold));
    painter.setPen(theme().accent);
    paintCentred(painter, {x / 2 - 2, std::clamp(top.y(), line, height() - line)},
                 QString::number(score_));
}

} // namespace quadrille::ui
