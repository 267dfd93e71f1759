#include "app/desktop/network/host_dialog.h"

#include "app/desktop/games.h"
#include "ui/common/option_field.h"
#include "ui/common/painting.h"
#include "ui/common/widgets.h"
#include "ui/common/wording.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace quadrille::desktop {

HostDialog::HostDialog(Suite& suite, int gameIndex, QWidget* parent)
    : QDialog(parent), suite_(suite), name_(new QLineEdit(suite.networkName(), this)),
      game_(new QComboBox(this)), rules_(new QComboBox(this)), port_(new QSpinBox(this)),
      objection_(ui::plainLabel("objection", this)) {
    setWindowTitle(tr("Host a game"));
    name_->setMaxLength(net::longestName);
    for (const ui::GameModule& module : gameModules())
        game_->addItem(ui::iconOf(module.paintEmblem), ui::translated(module.kind->name));
    game_->setCurrentIndex(gameIndex);
    port_->setRange(1024, 0xffff);
    port_->setValue(net::usualPort);
    QLabel* note = ui::mutedLabel(this);
    note->setText(
        tr("House rules come from Settings. Your table is announced on the local network until a "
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
    form->addRow(note);
    form->addRow(objection_);
    form->addRow(buttons);
    setMinimumWidth(28 * fontMetrics().height());
    connect(game_, &QComboBox::currentIndexChanged, this, &HostDialog::listRules);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    listRules();
}

const GameKind& HostDialog::kind() const {
    return *gameKinds().at(game_->currentIndex());
}

void HostDialog::listRules() {
    rules_->clear();
    for (const Choice& rules : kind().options.front().choices)
        ui::addChoice(*rules_, rules, ui::translated(rules.name));
    rules_->setCurrentIndex(rules_->findData(
        QString::fromStdString(suite_.settings().setups.at(kind().id).options.at(rulesKey))));
}

void HostDialog::accept() {
    suite_.setNetworkName(name_->text());
    OptionValues options = suite_.settings().setups.at(kind().id).options;
    options[rulesKey] = rules_->currentData().toString().toStdString();
    const auto empty = Match::start(kind(), options);
    const Status hosting =
        empty ? suite_.session().host(*empty, {{}, static_cast<quint16>(port_->value())},
                                      suite_.networkName())
              : empty.error();
    if (hosting)
        QDialog::accept();
    else
        objection_->setText(ui::translated(hosting.error()));
}

} // namespace quadrille::desktop
