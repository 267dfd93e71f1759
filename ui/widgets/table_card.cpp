#include "ui/widgets/table_card.h"

#include "ui/widgets/pointed_table.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>

namespace quadrille::ui {

TableCard::TableCard(const QString& name, int columns, QWidget* parent)
    : QWidget(parent), table_(new PointedTable(columns, this)),
      message_(plainLabel(name + "Message", this)) {
    table_->setObjectName(name);
    table_->setMinimumHeight(4 * fontMetrics().height());
    table_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    setStyleVariant(*message_, StyleVariant::Card);
    message_->setAlignment(Qt::AlignCenter);
    message_->setMargin(10);
    message_->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(table_);
    layout->addWidget(message_);
}

void TableCard::showMessage(const QString& message) {
    message_->setText(message);
    message_->setHidden(message.isEmpty());
    table_->setVisible(message.isEmpty());
}

} // namespace quadrille::ui
