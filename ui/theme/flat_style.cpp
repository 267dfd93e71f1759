#include "ui/theme/flat_style.h"

#include "ui/theme/control_art.h"
#include "ui/theme/painting.h"
#include "ui/theme/theme.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QTabBar>

namespace quadrille::ui {
namespace {

constexpr int fieldPadding = 5;
constexpr int itemPadding = 4;
constexpr int scrollBarWidth = 11;
/// Between the slider and what it scrolls.
constexpr int scrollBarGap = 4;

bool hasFrame(const QStyleOption* option) {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return frame != nullptr && frame->lineWidth > 0;
}

bool isCardList(const QWidget* widget) {
    return qobject_cast<const QAbstractScrollArea*>(widget) != nullptr &&
           styleVariantOf(widget) == StyleVariant::Card;
}

/// A copy of the option that Fusion will draw unselected, with its text in `colour`.
template <class Option>
Option withTextColour(const QStyleOption* option, const QColor& colour) {
    Option copy = *qstyleoption_cast<const Option*>(option);
    copy.state &= ~QStyle::State_Selected;
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        copy.palette.setColor(role, colour);
    return copy;
}

} // namespace

QPalette FlatStyle::standardPalette() const {
    const Theme& colours = theme();
    QPalette palette(colours.card, colours.window);
    palette.setColor(QPalette::Base, colours.card);
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.onAccent);
    palette.setColor(QPalette::Link, colours.accent);
    palette.setColor(QPalette::ToolTipBase, colours.card);
    palette.setColor(mutedRole, colours.mutedInk);
    palette.setColor(warningRole, colours.warning);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.ink);
        palette.setColor(QPalette::Disabled, role, colours.disabledInk);
    }
    return palette;
}

void FlatStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    if (qobject_cast<QTabBar*>(widget) != nullptr)
        setEmphasised(*widget);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const {
    const PainterScope scope(*painter);
    const bool isHidden =
        element == PE_FrameTabBarBase || element == PE_FrameMenu ||
        (element == PE_PanelItemViewRow && isCardList(widget)) ||
        (element == PE_FrameFocusRect && qobject_cast<const QCheckBox*>(widget) == nullptr);
    if (isHidden)
        return;
    if (element == PE_IndicatorCheckBox)
        paintCheckBox(*painter, *option);
    else if (element == PE_PanelLineEdit && hasFrame(option))
        paintField(*painter, *option);
    else if (element == PE_PanelMenu || element == PE_PanelTipLabel)
        paintPanel(*painter, option->rect, {theme().card, theme().fieldBorder}, 0);
    else if (element == PE_FrameTabWidget)
        painter->fillRect(QRect(option->rect.topLeft(), QSize(option->rect.width(), 1)),
                          theme().border);
    else
        QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const PainterScope scope(*painter);
    const Theme& colours = theme();
    const StyleVariant variant = styleVariantOf(widget);
    const bool isSelected = option->state.testFlags(State_Selected | State_Enabled);
    const auto drawByFusion = [&](const QStyleOption& changed) {
        QProxyStyle::drawControl(element, &changed, painter, widget);
    };
    const auto highlight = [&](const QColor& fill, double radius) {
        const PainterScope inner(*painter);
        paintPanel(*painter, option->rect, {fill, fill}, radius, 1);
    };
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);

    if (element == CE_PushButtonBevel) {
        paintPanel(*painter, option->rect, buttonColours(*button, variant), 8);
    } else if (element == CE_PushButtonLabel) {
        drawByFusion(
            withTextColour<QStyleOptionButton>(option, buttonColours(*button, variant).text));
    } else if (element == CE_TabBarTabShape) {
        paintTab(*painter, *option);
    } else if (element == CE_TabBarTabLabel) {
        drawByFusion(withTextColour<QStyleOptionTab>(option, tabTextColour(*option)));
    } else if (element == CE_MenuBarEmptyArea) {
        painter->fillRect(option->rect, colours.window);
    } else if (element == CE_MenuBarItem) {
        highlight(isSelected ? colours.accentWash : colours.window, 5);
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): Fusion would paint over the highlight
        QCommonStyle::drawControl(element, option, painter, widget);
    } else if (element == CE_MenuItem && isSelected) {
        highlight(colours.accent, 5);
        drawByFusion(withTextColour<QStyleOptionMenuItem>(option, colours.onAccent));
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        paintRuled(*painter, option->rect, colours.card, colours.border);
    } else if (element == CE_HeaderLabel) {
        drawByFusion(withTextColour<QStyleOptionHeader>(option, colours.mutedInk));
    } else if (element == CE_ItemViewItem && isSelected && isCardList(widget)) {
        const bool isRow = qobject_cast<const QAbstractItemView*>(widget)->selectionBehavior() ==
                           QAbstractItemView::SelectRows;
        highlight(colours.accentWash, isRow ? 0 : 5);
        drawByFusion(withTextColour<QStyleOptionViewItem>(option, colours.accent));
    } else if (element == CE_ProgressBar) {
        paintProgress(*painter, *qstyleoption_cast<const QStyleOptionProgressBar*>(option));
    } else if (element == CE_ShapedFrame && variant != StyleVariant::Normal) {
        paintFrame(*painter, *option, variant);
    } else {
        drawByFusion(*option);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    const PainterScope scope(*painter);
    const auto place = [&](SubControl part) {
        return QRectF(subControlRect(control, option, part, widget));
    };
    if (control == CC_ComboBox) {
        paintField(*painter, *option);
        paintChevron(*painter, *option, place(SC_ComboBoxArrow), 1);
    } else if (control == CC_SpinBox) {
        paintField(*painter, *option);
        paintChevron(*painter, *option, place(SC_SpinBoxUp).translated(0, 1), -1);
        paintChevron(*painter, *option, place(SC_SpinBoxDown).translated(0, -1), 1);
    } else if (control == CC_Slider) {
        paintSlider(*painter, *option, place(SC_SliderHandle).center());
    } else if (control == CC_ScrollBar) {
        const bool isAcross = option->state.testFlag(State_Horizontal);
        paintPanel(*painter,
                   place(SC_ScrollBarSlider)
                       .adjusted(isAcross ? 0 : scrollBarGap, isAcross ? scrollBarGap : 0, 0, 0),
                   {theme().fieldBorder, theme().fieldBorder},
                   (scrollBarWidth - scrollBarGap) / 2.0);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option,
                                SubControl part, const QWidget* widget) const {
    if (control == CC_ScrollBar) {
        // Laying out a longer bar puts its two arrow buttons out of sight.
        QStyleOptionSlider longer = *qstyleoption_cast<const QStyleOptionSlider*>(option);
        const QPoint arrow = longer.orientation == Qt::Vertical ? QPoint(0, scrollBarWidth)
                                                                : QPoint(scrollBarWidth, 0);
        longer.rect.setBottomRight(longer.rect.bottomRight() + 2 * arrow);
        return QProxyStyle::subControlRect(control, &longer, part, widget).translated(-arrow);
    }
    const bool isText = (control == CC_ComboBox && part == SC_ComboBoxEditField) ||
                        (control == CC_SpinBox && part == SC_SpinBoxEditField);
    return QProxyStyle::subControlRect(control, option, part, widget)
        .adjusted(isText ? fieldPadding : 0, 0, 0, 0);
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option,
                                const QWidget* widget) const {
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    if (element == SE_LineEditContents && hasFrame(option))
        return rect.adjusted(fieldPadding, 0, 0, 0);
    if (element == SE_ShapedFrameContents && isCardList(widget))
        return option->rect.adjusted(5, 5, -5, -5);
    if (element == SE_TabWidgetTabBar)
        return rect.translated(14, 0);
    if (element == SE_TabWidgetTabContents)
        return subElementRect(SE_TabWidgetTabPane, option, widget).adjusted(0, 1, 0, 0);
    if (element == SE_ItemViewItemText && isCardList(widget)) {
        const auto side = qstyleoption_cast<const QStyleOptionViewItem*>(option)->displayAlignment;
        return rect.adjusted(side.testFlag(Qt::AlignLeft) ? itemPadding : 0, 0,
                             side.testFlag(Qt::AlignRight) ? -itemPadding : 0, 0);
    }
    return rect;
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option,
                                  const QSize& contents, const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_ComboBox:
    case CT_SpinBox:
    case CT_LineEdit:
        return {size.width() + fieldPadding, option->fontMetrics.height() + 2 * fieldPadding + 2};
    case CT_PushButton: {
        const bool isInDialog =
            widget != nullptr && qobject_cast<QDialogButtonBox*>(widget->parent()) != nullptr;
        return contents.expandedTo({isInDialog ? 64 : 0, 0}) + QSize(26, 16);
    }
    case CT_TabBarTab:
        return size + QSize(8, 0);
    case CT_MenuBarItem:
        return contents + QSize(20, 8);
    case CT_MenuItem:
        return size + QSize(0, contents.height() > 4 ? 6 : 3);
    case CT_ItemViewItem: {
        const bool isInPopup = widget != nullptr && widget->window()->windowType() == Qt::Popup;
        return size + QSize(2 * itemPadding, isInPopup ? 8 : 0);
    }
    default:
        return size;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                           const QWidget* widget) const {
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
        return QFontMetrics(QApplication::font()).height();
    case PM_MenuBarVMargin:
        return 2;
    case PM_MenuHMargin:
    case PM_MenuVMargin:
    case PM_ToolTipLabelFrameWidth:
        return 5;
    case PM_HeaderMargin:
        return itemPadding + 3;
    case PM_MenuBarHMargin:
        return 8;
    case PM_ScrollBarExtent:
        return scrollBarWidth;
    case PM_TabBarTabHSpace:
        return 32;
    case PM_TabBarTabVSpace:
        return 19;
    case PM_TabBarBaseOverlap:
        return 1;
    case PM_TabBarTabShiftVertical:
    case PM_MenuBarItemSpacing:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* answer) const {
    if (hint == SH_ComboBox_Popup || hint == SH_EtchDisabledText ||
        hint == SH_DialogButtonBox_ButtonsHaveIcons)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, answer);
}

} // namespace quadrille::ui
