#include "app/desktop/settings_dialog.h"

#include "app/desktop/games.h"
#include "ui/common/painting.h"
#include "ui/common/setup_form.h"
#include "ui/common/wording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QTabWidget>

namespace quadrille::desktop {

SettingsDialog::SettingsDialog(Settings settings, int gameIndex, QWidget* parent)
    : QDialog(parent), initial_(std::move(settings)) {
    setWindowTitle(tr("Settings"));
    auto* tabs = new QTabWidget(this);
    tabs->setUsesScrollButtons(false);
    for (const ui::GameModule& module : gameModules()) {
        const GameKind& kind = *module.kind;
        auto* form = new ui::SetupForm(kind, initial_.setups.at(kind.id));
        form->setObjectName(QString::fromStdString(kind.id));
        forms_[kind.id] = form;
        tabs->addTab(form, ui::iconOf(module.paintEmblem), ui::translated(kind.name));
    }
    tabs->addTab(createGeneralPage(), tr("General"));
    tabs->setCurrentIndex(gameIndex);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(tabs);
    layout->addWidget(buttons);
    setMinimumWidth(std::max(560, minimumSizeHint().width() + 30));
    tabs->currentWidget()->findChild<QComboBox*>("player2")->setFocus();
}

QWidget* SettingsDialog::createGeneralPage() {
    auto* page = new QWidget;
    language_ = new QComboBox(page);
    language_->setObjectName("language");
    language_->addItem(tr("The system's language"), QString());
    language_->addItem("English", "en");
    language_->addItem("Français", "fr");
    language_->setCurrentIndex(std::max(0, language_->findData(initial_.language)));
    animations_ = new QCheckBox(tr("Animate moves"), page);
    animations_->setObjectName("animations");
    animations_->setChecked(initial_.animations);

    auto* form = new QFormLayout(page);
    form->setContentsMargins(14, 18, 14, 0);
    form->setSpacing(18);
    form->addRow(tr("Language"), language_);
    form->addRow(QString(), animations_);
    return page;
}

Settings SettingsDialog::settings() const {
    Settings edited = initial_;
    edited.language = language_->currentData().toString();
    edited.animations = animations_->isChecked();
    for (const auto& [id, form] : forms_)
        edited.setups[id] = form->setup();
    return edited;
}

} // namespace quadrille::desktop
