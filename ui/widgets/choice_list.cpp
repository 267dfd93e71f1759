#include "ui/widgets/choice_list.h"

#include "ui/theme/control_art.h"
#include "ui/theme/painting.h"
#include "ui/theme/theme.h"
#include "ui/widgets/keyboard_layout.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QPainter>
#include <QScreen>
#include <QStyledItemDelegate>

namespace quadrille::ui {
namespace {

constexpr int rankRole = Qt::UserRole + 1;
constexpr int ranksRole = Qt::UserRole + 2;
constexpr int isInUseRole = Qt::UserRole + 3;
constexpr int hasLargeIconRole = Qt::UserRole + 4;
constexpr int rowPadding = 10;
constexpr int barPitch = 6;

QMap<int, QVariant> rolesOf(const ChoiceRow& row) {
    QStringList spoken{row.title, row.strength.rank > 0 ? row.strength.spoken() : QString(),
                       row.spoken};
    spoken.removeAll({});
    return {{Qt::DisplayRole, row.title},
            {Qt::DecorationRole, row.icon},
            {Qt::UserRole, row.id},
            {Qt::ToolTipRole, row.description},
            {Qt::AccessibleTextRole, spoken.join(", ")},
            {Qt::AccessibleDescriptionRole, row.description},
            {hasLargeIconRole, row.hasLargeIcon},
            {rankRole, row.strength.rank},
            {ranksRole, row.strength.ranks}};
}

class ChoiceDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QString description = index.data(Qt::ToolTipRole).toString();
        const int line = option.fontMetrics.height();
        const int text = std::max(
            QFontMetrics(titleFont(option)).horizontalAdvance(index.data().toString()) + 3 * line,
            QFontMetrics(detailFont(option)).horizontalAdvance(description));
        const int icon = iconWidth(option, index);
        const int height = description.isEmpty() && icon == 0 ? line + 12 : 2 * line + 5;
        return {text + icon + 2 * rowPadding + 4,
                index.data(hasLargeIconRole).toBool() ? icon : height};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const PainterScope scope(*painter);
        const bool isInUse = index.data(isInUseRole).toBool();
        if (option.state.testFlag(QStyle::State_Selected))
            paintPanel(*painter, option.rect, {theme().accentWash, theme().accent}, 6);
        QRect room = option.rect.adjusted(rowPadding, 2, -rowPadding, -2);
        if (const int width = iconWidth(option, index); width > 0) {
            index.data(Qt::DecorationRole)
                .value<QIcon>()
                .paint(painter, QRect(room.topLeft(), QSize(width - rowPadding, room.height())));
            const int spare = std::max(0, room.height() - 2 * option.fontMetrics.height() - 1) / 2;
            room.adjust(width, spare, 0, -spare);
        }
        const QString description = index.data(Qt::ToolTipRole).toString();
        const auto paintLine = [&](const QString& text, Qt::Alignment edge) {
            painter->drawText(
                room, static_cast<int>(edge),
                painter->fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
        };
        const bool isRemark = index.flags() == Qt::NoItemFlags;
        const QColor ink = isRemark ? theme().mutedInk : theme().ink;
        painter->setFont(isRemark ? detailFont(option) : titleFont(option));
        painter->setPen(isInUse ? theme().accent : ink);
        paintLine(index.data().toString() + (isInUse ? "  ✓" : ""),
                  description.isEmpty() ? Qt::AlignVCenter : Qt::AlignTop);
        painter->setFont(detailFont(option));
        painter->setPen(theme().mutedInk);
        paintLine(description, Qt::AlignBottom);

        const Strength strength{index.data(rankRole).toInt(), index.data(ranksRole).toInt()};
        const int width = barPitch * strength.ranks;
        paintStrength(
            *painter,
            QRectF(room.right() - width, room.top() + 2, width, option.fontMetrics.height() - 4),
            strength);
    }

    // The row shows its description already.
    bool helpEvent(QHelpEvent* /*event*/, QAbstractItemView* /*view*/,
                   const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) override {
        return false;
    }

private:
    static QFont titleFont(const QStyleOptionViewItem& option) {
        return scaled(option.font, 1, QFont::DemiBold);
    }
    static QFont detailFont(const QStyleOptionViewItem& option) {
        return scaled(option.font, 0.93);
    }
    static int iconWidth(const QStyleOptionViewItem& option, const QModelIndex& index) {
        return index.data(Qt::DecorationRole).value<QIcon>().isNull()
                   ? 0
                   : (index.data(hasLargeIconRole).toBool() ? 4 : 2) * option.fontMetrics.height() +
                         rowPadding;
    }
};

} // namespace

QString Strength::spoken() const {
    return ChoicePopup::tr("level %1 of %2").arg(rank).arg(ranks);
}

void paintStrength(QPainter& painter, const QRectF& area, Strength strength) {
    for (int bar = 0; bar < strength.ranks; ++bar) {
        const double pitch = area.width() / strength.ranks;
        const double height = area.height() * (0.25 + 0.75 * (bar + 1) / strength.ranks);
        painter.fillRect(QRectF(area.left() + bar * pitch, area.bottom() - height,
                                std::round(pitch * 2 / 3), height)
                             .toRect(),
                         bar < strength.rank ? theme().accent : faded(theme().mutedInk, 0.28));
    }
}

void setRows(QComboBox& box, const std::vector<ChoiceRow>& rows) {
    box.clear();
    if (dynamic_cast<ChoiceDelegate*>(box.itemDelegate()) == nullptr)
        box.setItemDelegate(new ChoiceDelegate(&box));
    for (const ChoiceRow& row : rows) {
        box.addItem(row.title);
        for (const auto& [role, value] : rolesOf(row).toStdMap())
            box.setItemData(box.count() - 1, value, role);
    }
}

void setRows(QListWidget& list, const std::vector<ChoiceRow>& rows) {
    list.clear();
    if (dynamic_cast<ChoiceDelegate*>(list.itemDelegate()) == nullptr)
        list.setItemDelegate(new ChoiceDelegate(&list));
    list.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const ChoiceRow& row : rows) {
        auto* item = new QListWidgetItem(&list);
        for (const auto& [role, value] : rolesOf(row).toStdMap())
            item->setData(role, value);
    }
}

ChoicePopup::ChoicePopup(const std::vector<ChoiceRow>& rows, const QString& current,
                         QWidget* anchor)
    : QListWidget(anchor) {
    setObjectName("choicePopup");
    setAccessibleName(anchor->toolTip());
    setWindowFlags(Qt::Popup);
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay);
    setVerticalScrollMode(ScrollPerPixel);
    setMouseTracking(true);
    setRows(*this, rows);
    for (int index = 0; const ChoiceRow& row : rows) {
        QListWidgetItem* item = this->item(index++);
        item->setData(isInUseRole, row.isTicked || (row.id == current && !current.isEmpty()));
        if (row.id.isEmpty())
            item->setFlags(Qt::NoItemFlags);
        else if (row.id == current || currentItem() == nullptr)
            setCurrentItem(item);
    }
    connect(this, &QListWidget::itemEntered, this, [this](QListWidgetItem* item) {
        if (item->flags() != Qt::NoItemFlags)
            setCurrentItem(item);
    });
    connect(this, &QListWidget::itemClicked, this, &ChoicePopup::choose);
    placeBeside(*anchor);
    show();
    scrollToItem(currentItem());
    setFocus();
}

// Below the anchor if it fits there, and else to its left, so that the anchor stays in view.
void ChoicePopup::placeBeside(const QWidget& anchor) {
    const QRect screen = anchor.screen()->availableGeometry().adjusted(4, 4, -4, -4);
    QSize wanted(std::max(anchor.width(), sizeHintForColumn(0) + 2 * frameWidth() + 8),
                 2 * frameWidth());
    for (int row = 0; row < count(); ++row)
        wanted.rheight() += sizeHintForRow(row);
    QRect place({}, wanted.boundedTo(screen.size()));
    const QRect beside(anchor.mapToGlobal(QPoint()), anchor.size());
    place.moveTopRight(beside.bottomRight() + QPoint(0, 4));
    if (place.bottom() > screen.bottom())
        place.moveTopRight(beside.topLeft() - QPoint(6, 0));
    place.moveTo(std::clamp(place.x(), screen.left(), screen.right() + 1 - place.width()),
                 std::clamp(place.y(), screen.top(), screen.bottom() + 1 - place.height()));
    setGeometry(place);
}

void ChoicePopup::choose(const QListWidgetItem* item) {
    if (item->flags() == Qt::NoItemFlags)
        return;
    close();
    emit chosen(item->data(Qt::UserRole).toString());
}

void ChoicePopup::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        close();
    else if (isActivationKey(*event))
        choose(currentItem());
    else
        QListWidget::keyPressEvent(event);
}

void ChoicePopup::mousePressEvent(QMouseEvent* event) {
    if (geometry().contains(event->globalPosition().toPoint()))
        QListWidget::mousePressEvent(event);
    else
        close();
}

} // namespace quadrille::ui
