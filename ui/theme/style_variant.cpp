#include "ui/theme/style_variant.h"

#include <QFrame>
#include <QVariant>

namespace quadrille::ui {
namespace {

constexpr const char* variantProperty = "styleVariant";

} // namespace

void setStyleVariant(QWidget& widget, StyleVariant variant) {
    widget.setProperty(variantProperty, static_cast<int>(variant));
    if (variant == StyleVariant::Primary)
        setEmphasised(widget);
    if (auto* frame = qobject_cast<QFrame*>(&widget))
        frame->setFrameStyle(QFrame::StyledPanel);
}

StyleVariant styleVariantOf(const QWidget* widget) {
    return static_cast<StyleVariant>(widget == nullptr ? 0
                                                       : widget->property(variantProperty).toInt());
}

void setEmphasised(QWidget& widget, bool isEmphasised) {
    QFont font;
    font.setWeight(isEmphasised ? QFont::DemiBold : QFont::Normal);
    widget.setFont(font);
}

} // namespace quadrille::ui
