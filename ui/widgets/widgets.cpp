#include "ui/widgets/widgets.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QMessageBox>
#include <QScrollArea>
#include <QTableView>

namespace quadrille::ui {

QLabel* plainLabel(const QString& name, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QLabel* mutedLabel(QWidget* parent) {
    QLabel* label = plainLabel("description", parent);
    label->setForegroundRole(mutedRole);
    label->setAlignment(Qt::AlignTop);
    return label;
}

QLabel* errorLabel(QWidget* parent) {
    QLabel* label = plainLabel("error", parent);
    label->setForegroundRole(warningRole);
    label->setIndent(14);
    setEmphasised(*label);
    return label;
}

QPushButton* pageButton(const QString& name, QWidget* parent) {
    auto* button = new QPushButton(parent);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(true); // so that Return presses it
    return button;
}

QPushButton* toggleButton(const QString& name, QWidget* parent) {
    QPushButton* button = pageButton(name, parent);
    button->setCheckable(true);
    QObject::connect(button, &QPushButton::toggled, button, [button](bool isDown) {
        setStyleVariant(*button, isDown ? StyleVariant::Primary : StyleVariant::Normal);
        button->update();
    });
    return button;
}

QPushButton* moreButton(QWidget* parent, std::function<void()> reveal) {
    auto* button = new QPushButton(QCoreApplication::translate("Widgets", "More…"), parent);
    button->setObjectName("showMore");
    button->setAutoDefault(false);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setStyleVariant(*button, StyleVariant::Quiet);
    QObject::connect(button, &QPushButton::clicked, button, [button, reveal = std::move(reveal)] {
        reveal();
        button->hide();
    });
    return button;
}

QWidget* scrollable(QWidget* content) {
    auto* area = new QScrollArea(content->parentWidget());
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(content);
    return area;
}

QPushButton* askToConfirm(const QString& warning, const QString& verb, QWidget* asker) {
    auto* question = new QMessageBox(QMessageBox::NoIcon, asker->window()->windowTitle(), warning,
                                     QMessageBox::Cancel, asker->window());
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    QPushButton* yes = question->addButton(verb, QMessageBox::DestructiveRole);
    yes->setObjectName("confirm");
    question->setDefaultButton(QMessageBox::Cancel);
    question->open();
    return yes;
}

void styleAsCard(QTableView& list) {
    setStyleVariant(list, StyleVariant::Card);
    list.setShowGrid(false);
    list.setWordWrap(false);
    list.setTabKeyNavigation(false);
    list.setSelectionMode(QTableView::SingleSelection);
    list.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list.verticalHeader()->hide();
    list.verticalHeader()->setMinimumSectionSize(1);
    list.verticalHeader()->setDefaultSectionSize(list.fontMetrics().height() + 9);
    list.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    list.horizontalHeader()->setHighlightSections(false);
}

} // namespace quadrille::ui
