#include "ui/network/host_dialog.h"

#include "ui/text/wording.h"
#include "ui/theme/painting.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace quadrille::ui {

HostDialog::HostDialog(const GameModules& modules, net::NetworkSession& network, Settings settings,
                       const PlayerInfo& person, int gameIndex, QWidget* parent)
    : QDialog(parent), modules_(modules), network_(network), settings_(std::move(settings)),
      profile_(person.profile), name_(new QLineEdit(QString::fromStdString(person.name), this)),
      game_(new QComboBox(this)), rules_(new ChoiceBox(this)), port_(new QSpinBox(this)),
      error_(errorLabel(this)) {
    setWindowTitle(tr("Host a game"));
    name_->setMaxLength(net::maxNameLength);
    for (const GameModule& module : modules)
        game_->addItem(iconOf(module.paintIcon), translated(module.kind->name));
    game_->setCurrentIndex(gameIndex);
    port_->setRange(1024, 0xffff);
    port_->setValue(net::defaultPort);
    QLabel* note = mutedLabel(this);
    note->setText(tr("House rules and clocks come from Settings. Your table is announced on the "
                     "local network until a "
                     "guest sits down. Nothing is encrypted: use a network that you trust."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(tr("Host"), QDialogButtonBox::AcceptRole)->setDefault(true);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 18, 18, 14);
    form->setSpacing(10);
    form->addRow(tr("Your name"), name_);
    form->addRow(tr("Game"), game_);
    form->addRow(tr("Rules"), rules_);
    form->addRow(tr("Port"), port_);
    form->setRowVisible(port_, false);
    more_ = moreButton(this, [this, form] {
        form->setRowVisible(port_, true);
        port_->setFocus();
    });
    form->addRow(QString(), more_);
    form->addRow(note);
    form->addRow(error_);
    form->addRow(buttons);
    setMinimumWidth(28 * fontMetrics().height());
    connect(game_, &QComboBox::currentIndexChanged, this, &HostDialog::listRules);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    listRules();
}

const GameKind& HostDialog::kind() const {
    return *modules_[game_->currentIndex()].get().kind;
}

void HostDialog::listRules() {
    rules_->setChoices(kind().options.front().choices,
                       settings_.games.at(kind().id).options.at(rulesKey));
}

void HostDialog::accept() {
    const QString name = net::plainText(name_->text(), net::maxNameLength);
    emit nameChosen(name);
    OptionValues options = settings_.games.at(kind().id).options;
    options[rulesKey] = rules_->selected();
    const auto empty = GameTree::start(kind(), options);
    const Status hosting = empty ? network_.host(*empty, {{}, static_cast<quint16>(port_->value())},
                                                 PlayerInfo::human(name.toStdString(), profile_),
                                                 settings_.games.at(kind().id).terms)
                                 : empty.error();
    if (hosting) {
        QDialog::accept();
        return;
    }
    error_->setText(translated(hosting.error()));
    // Another port may be the remedy.
    more_->click();
}

} // namespace quadrille::ui
