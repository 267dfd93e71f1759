#include "ui/theme/flat_style.h"

#include "ui/theme/painting.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QStyleOption>

namespace quadrille::ui {
namespace {

constexpr int fieldPadding = 5;

QColor ifEnabled(const QStyleOption& option, const QColor& colour) {
    return option.state.testFlag(QStyle::State_Enabled) ? colour : theme().disabledInk;
}

bool hasFrame(const QStyleOption* option) {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return frame != nullptr && frame->lineWidth > 0;
}

void paintField(QPainter& painter, const QStyleOption& option, const QColor& fill, double corner) {
    const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
    const double edge = hasFocus ? 2 : 1;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ifEnabled(option, hasFocus ? theme().accent : theme().fieldBorder), edge));
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(option.rect).adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2),
                            corner, corner);
}

/// `down` is 1, or -1 for one that points up.
void paintChevron(QPainter& painter, const QStyleOption& option, const QRectF& button, int down) {
    painter.setPen(roundPen(ifEnabled(option, theme().ink), 1.6));
    painter.drawPolyline(QPolygonF({{-4, -2.0 * down}, {0, 2.0 * down}, {4, -2.0 * down}})
                             .translated(button.center() - QPointF(2, 0)));
}

void paintCheckBox(QPainter& painter, const QStyleOption& option) {
    const bool isOn = option.state.testFlag(QStyle::State_On);
    paintField(painter, option, isOn ? ifEnabled(option, theme().accent) : theme().card, 4);
    if (isOn)
        paintInto(painter, option.rect, [](QPainter& unit) {
            unit.setPen(roundPen(theme().onAccent, 0.12));
            unit.drawPolyline(QPolygonF({{0.26, 0.52}, {0.43, 0.69}, {0.75, 0.33}}));
        });
}

void paintSlider(QPainter& painter, const QStyleOption& option, QPointF handle) {
    const QColor accent = ifEnabled(option, theme().accent);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(roundPen(theme().border, 4));
    painter.drawLine(handle, {option.rect.right() - 4.0, handle.y()});
    painter.setPen(roundPen(accent, 4));
    painter.drawLine({option.rect.left() + 4.0, handle.y()}, handle);
    fillDisc(painter, handle, 7, accent);
    if (option.state.testFlag(QStyle::State_HasFocus))
        fillDisc(painter, handle, 3.5, theme().onAccent);
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const {
    const PainterScope scope(*painter);
    if (element == PE_IndicatorCheckBox)
        paintCheckBox(*painter, *option);
    else if (element == PE_PanelLineEdit && hasFrame(option))
        paintField(*painter, *option, theme().card, 6);
    else
        QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    const PainterScope scope(*painter);
    const auto place = [&](SubControl part) {
        return QRectF(subControlRect(control, option, part, widget));
    };
    if (control == CC_ComboBox) {
        paintField(*painter, *option, theme().card, 6);
        paintChevron(*painter, *option, place(SC_ComboBoxArrow), 1);
    } else if (control == CC_SpinBox) {
        paintField(*painter, *option, theme().card, 6);
        paintChevron(*painter, *option, place(SC_SpinBoxUp).translated(0, 1), -1);
        paintChevron(*painter, *option, place(SC_SpinBoxDown).translated(0, -1), 1);
    } else if (control == CC_Slider) {
        paintSlider(*painter, *option, place(SC_SliderHandle).center());
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option,
                                SubControl part, const QWidget* widget) const {
    const bool isText = (control == CC_ComboBox && part == SC_ComboBoxEditField) ||
                        (control == CC_SpinBox && part == SC_SpinBoxEditField);
    return QProxyStyle::subControlRect(control, option, part, widget)
        .adjusted(isText ? fieldPadding : 0, 0, 0, 0);
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option,
                                const QWidget* widget) const {
    const bool isText = element == SE_LineEditContents && hasFrame(option);
    return QProxyStyle::subElementRect(element, option, widget)
        .adjusted(isText ? fieldPadding : 0, 0, 0, 0);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option,
                                  const QSize& contents, const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    if (type != CT_ComboBox && type != CT_SpinBox && type != CT_LineEdit)
        return size;
    return {size.width() + fieldPadding, option->fontMetrics.height() + 2 * fieldPadding + 2};
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                           const QWidget* widget) const {
    if (metric == PM_IndicatorWidth || metric == PM_IndicatorHeight)
        return QFontMetrics(QApplication::font()).height();
    return QProxyStyle::pixelMetric(metric, option, widget);
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* answer) const {
    if (hint == SH_ComboBox_Popup || hint == SH_EtchDisabledText)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, answer);
}

} // namespace quadrille::ui
