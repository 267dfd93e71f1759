#include "app/desktop/settings_dialog.h"

#include "app/desktop/games.h"
#include "app/desktop/general_form.h"
#include "ui/common/painting.h"
#include "ui/common/setup_form.h"
#include "ui/common/widgets.h"
#include "ui/common/wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QScreen>
#include <QScrollArea>
#include <QTabWidget>

namespace quadrille::desktop {
namespace {

/// House rules make a form taller than a small screen.
QWidget* scrollable(QWidget* form) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(new QWidget);
    auto* column = new QVBoxLayout(area->widget());
    column->setContentsMargins({});
    column->addWidget(form);
    column->addStretch(1);
    return area;
}

} // namespace

SettingsDialog::SettingsDialog(Settings settings, const HabitBook& habits, int gameIndex,
                               QWidget* parent)
    : QDialog(parent), initial_(std::move(settings)), general_(new GeneralForm(initial_)) {
    setWindowTitle(tr("Settings"));
    auto* tabs = new QTabWidget(this);
    tabs->setUsesScrollButtons(false);
    for (const ui::GameModule& module : gameModules()) {
        const GameKind& kind = *module.kind;
        auto* form =
            new ui::SetupForm(kind, initial_.setups.at(kind.id), habits.gamesSeen(kind.id));
        connect(form, &ui::SetupForm::verdictChanged, this, &SettingsDialog::followVerdicts);
        form->setObjectName(QString::fromStdString(kind.id));
        forms_[kind.id] = form;
        tabs->addTab(scrollable(form), ui::iconOf(module.paintEmblem), ui::translated(kind.name));
    }
    tabs->addTab(general_, tr("General"));
    tabs->setCurrentIndex(gameIndex);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(tabs);
    objection_ = ui::plainLabel("objection", this);
    ok_ = buttons->button(QDialogButtonBox::Ok);
    auto* footer = new QHBoxLayout;
    footer->addWidget(objection_, 1);
    footer->addWidget(buttons);
    layout->addLayout(footer);
    setMinimumWidth(std::max(600, 80 * fontMetrics().horizontalAdvance('x')));
    resize(minimumWidth(),
           std::min(38 * fontMetrics().height(), screen()->availableSize().height() - 60));
    tabs->currentWidget()->findChild<QComboBox*>("player2")->setFocus();
}

void SettingsDialog::followVerdicts() {
    QStringList objections;
    for (const auto& [id, form] : forms_)
        objections << form->objection();
    objection_->setText(objections.join(' ').trimmed());
    ok_->setEnabled(objection_->text().isEmpty());
}

void SettingsDialog::accept() {
    for (const auto& [id, form] : forms_)
        form->finishCheck();
    if (ok_->isEnabled())
        QDialog::accept();
}

bool SettingsDialog::wantsToForget(const std::string& gameId) const {
    return forms_.at(gameId)->wantsToForget();
}

Settings SettingsDialog::settings() const {
    Settings edited = initial_;
    general_->writeTo(edited);
    for (const auto& [id, form] : forms_)
        edited.setups[id] = form->setup();
    return edited;
}

} // namespace quadrille::desktop
