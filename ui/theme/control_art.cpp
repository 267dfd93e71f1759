#include "ui/theme/control_art.h"

#include "ui/theme/painting.h"
#include "ui/theme/theme.h"

namespace quadrille::ui {
namespace {

bool has(const QStyleOption& option, QStyle::StateFlag flag) {
    return option.state.testFlag(flag);
}

QColor ifEnabled(const QStyleOption& option, const QColor& colour) {
    return has(option, QStyle::State_Enabled) ? colour : theme().disabledInk;
}

void paintBox(QPainter& painter, const QStyleOption& option, const QColor& fill, double radius) {
    const bool hasFocus = has(option, QStyle::State_HasFocus);
    const QColor edge = ifEnabled(option, hasFocus ? theme().accent : theme().fieldBorder);
    paintPanel(painter, option.rect, {fill, edge}, radius, hasFocus ? 2 : 1);
}

} // namespace

void paintPanel(QPainter& painter, const QRectF& rect, const PanelColours& colours, double radius,
                double edgeWidth) {
    const double inset = edgeWidth / 2;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colours.edge, edgeWidth));
    painter.setBrush(colours.fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
}

PanelColours buttonColours(const QStyleOptionButton& option, StyleVariant variant) {
    const Theme& colours = theme();
    const bool isQuiet = variant == StyleVariant::Quiet;
    const QColor edge = isQuiet ? Qt::transparent : colours.border;
    if (!has(option, QStyle::State_Enabled))
        return {Qt::transparent, edge, colours.disabledInk};
    const bool isHovered = has(option, QStyle::State_MouseOver);
    const bool hasFocus = has(option, QStyle::State_HasFocus);
    if (variant == StyleVariant::Gold)
        return {QColor(isHovered || hasFocus ? 0xffe6a8 : 0xffd166), colours.onAccent, 0x1f2d3a};
    if (variant == StyleVariant::Primary ||
        option.features.testFlag(QStyleOptionButton::DefaultButton)) {
        const bool isTabbedTo = hasFocus && has(option, QStyle::State_KeyboardFocusChange);
        const QColor fill = isHovered || isTabbedTo ? colours.ink : colours.accent;
        return {fill, fill, colours.onAccent};
    }
    if (hasFocus || has(option, QStyle::State_Sunken))
        return {colours.accentWash, colours.accent, colours.ink};
    return {isQuiet ? Qt::transparent : colours.card, isHovered ? colours.accent : edge,
            colours.ink};
}

QColor tabTextColour(const QStyleOption& option) {
    if (has(option, QStyle::State_Selected))
        return theme().accent;
    return has(option, QStyle::State_MouseOver) ? theme().ink : theme().mutedInk;
}

void paintFrame(QPainter& painter, const QStyleOption& option, StyleVariant variant) {
    const Theme& colours = theme();
    if (variant == StyleVariant::Notice || variant == StyleVariant::News) {
        const bool isNews = variant == StyleVariant::News;
        paintRuled(painter, option.rect, isNews ? colours.accentWash : colours.warningWash,
                   isNews ? colours.accent : colours.warning);
        return;
    }
    const bool isAccent = variant == StyleVariant::AccentCard;
    const bool standsOut = isAccent || has(option, QStyle::State_HasFocus);
    paintPanel(
        painter, option.rect,
        {isAccent ? colours.accentWash : colours.card, standsOut ? colours.accent : colours.border},
        cardRadius);
}

void paintField(QPainter& painter, const QStyleOption& option) {
    paintBox(painter, option, theme().card, 6);
}

void paintChevron(QPainter& painter, const QStyleOption& option, const QRectF& button, int down) {
    painter.setPen(roundPen(ifEnabled(option, theme().ink), 1.6));
    painter.drawPolyline(QPolygonF({{-4, -2.0 * down}, {0, 2.0 * down}, {4, -2.0 * down}})
                             .translated(button.center() - QPointF(2, 0)));
}

void paintCheckBox(QPainter& painter, const QStyleOption& option) {
    const bool isOn = has(option, QStyle::State_On);
    paintBox(painter, option, isOn ? ifEnabled(option, theme().accent) : theme().card, 4);
    if (isOn)
        paintInto(painter, option.rect, [](QPainter& unit) {
            unit.setPen(roundPen(theme().onAccent, 0.12));
            unit.drawPolyline(QPolygonF({{0.26, 0.52}, {0.43, 0.69}, {0.75, 0.33}}));
        });
}

void paintSwitch(QPainter& painter, bool isOn) {
    painter.setPen(QPen(isOn ? theme().accent : theme().fieldBorder, 0.04));
    painter.setBrush(isOn ? theme().accent : theme().card);
    painter.drawRoundedRect(QRectF(0.24, 0.24, 0.52, 0.52), 0.1, 0.1);
    painter.setPen(roundPen(theme().onAccent, 0.06));
    if (isOn)
        painter.drawPolyline(QPolygonF({{0.36, 0.51}, {0.46, 0.61}, {0.64, 0.4}}));
}

void paintSlider(QPainter& painter, const QStyleOption& option, QPointF handle) {
    const QColor accent = ifEnabled(option, theme().accent);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(roundPen(theme().border, 4));
    painter.drawLine(handle, {option.rect.right() - 4.0, handle.y()});
    painter.setPen(roundPen(accent, 4));
    painter.drawLine({option.rect.left() + 4.0, handle.y()}, handle);
    fillDisc(painter, handle, 7, accent);
    if (has(option, QStyle::State_HasFocus))
        fillDisc(painter, handle, 3.5, theme().onAccent);
}

void paintTab(QPainter& painter, const QStyleOption& option) {
    if (has(option, QStyle::State_HasFocus))
        painter.fillRect(option.rect, theme().accentWash);
    const bool isSelected = has(option, QStyle::State_Selected);
    if (isSelected || has(option, QStyle::State_MouseOver))
        painter.fillRect(option.rect.adjusted(0, option.rect.height() - 3, 0, 0),
                         isSelected ? theme().accent : theme().border);
}

void paintProgress(QPainter& painter, const QStyleOptionProgressBar& option) {
    const QLineF track(option.rect.left() + 3, option.rect.center().y(), option.rect.right() - 2,
                       option.rect.center().y());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(roundPen(theme().border, 6));
    painter.drawLine(track);
    if (option.progress <= option.minimum)
        return;
    const double range = std::max(1, option.maximum - option.minimum);
    painter.setPen(roundPen(theme().accent, 6));
    painter.drawLine(track.p1(), track.pointAt((option.progress - option.minimum) / range));
}

void paintRuled(QPainter& painter, const QRect& rect, const QColor& fill, const QColor& line) {
    painter.fillRect(rect, fill);
    painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, line);
}

} // namespace quadrille::ui
