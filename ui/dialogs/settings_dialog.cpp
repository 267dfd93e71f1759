#include "ui/dialogs/settings_dialog.h"

#include "ui/dialogs/game_settings_form.h"
#include "ui/dialogs/general_form.h"
#include "ui/text/wording.h"
#include "ui/theme/painting.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QScreen>
#include <QTabWidget>

namespace quadrille::ui {
namespace {

/// House rules make a form taller than a small screen.
QWidget* pageOf(QWidget* form) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addWidget(form);
    column->addStretch(1);
    return scrollable(page);
}

} // namespace

SettingsDialog::SettingsDialog(const GameModules& modules, Settings settings,
                               const HabitStore& habits, const std::string& profile,
                               const MedalSource& medals, int gameIndex, QWidget* parent)
    : QDialog(parent), initial_(std::move(settings)), general_(new GeneralForm(initial_)) {
    setWindowTitle(tr("Settings"));
    auto* tabs = new QTabWidget(this);
    tabs->setUsesScrollButtons(false);
    for (const GameModule& module : modules) {
        const GameKind& kind = *module.kind;
        auto* form = new GameSettingsForm(module, initial_.games.at(kind.id),
                                          habits.gamesSeen(kind.id, profile), medals(kind));
        connect(form, &GameSettingsForm::errorChanged, this, &SettingsDialog::showErrors);
        form->setObjectName(QString::fromStdString(kind.id));
        forms_[kind.id] = form;
        tabs->addTab(pageOf(form), iconOf(module.paintIcon), translated(kind.name));
    }
    tabs->addTab(general_, tr("General"));
    tabs->setCurrentIndex(gameIndex);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(tabs);
    error_ = errorLabel(this);
    ok_ = buttons->button(QDialogButtonBox::Ok);
    auto* footer = new QHBoxLayout;
    footer->addWidget(error_, 1);
    footer->addWidget(buttons);
    layout->addLayout(footer);
    setMinimumWidth(std::max(600, 80 * fontMetrics().horizontalAdvance('x')));
    resize(minimumWidth(),
           std::min(38 * fontMetrics().height(), screen()->availableSize().height() - 60));
    formOf(modules[gameIndex].get().kind->id).focusOnDifficulty();
}

void SettingsDialog::showErrors() {
    QStringList errors;
    for (const auto& [id, form] : forms_)
        errors << form->errorText();
    error_->setText(errors.join(' ').trimmed());
    ok_->setEnabled(error_->text().isEmpty());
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
        edited.games[id] = form->settings();
    return edited;
}

} // namespace quadrille::ui
