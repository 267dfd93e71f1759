#include "ui/network/join_dialog.h"

#include "core/net/protocol/link.h"
#include "core/net/protocol/plain_text.h"
#include "ui/text/wording.h"
#include "ui/widgets/widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableWidget>

namespace quadrille::ui {
namespace {

constexpr int addressColumn = 2;

QString gameOf(const net::Offer& offer, const GameModules& modules) {
    for (const GameModule& module : modules)
        if (module.kind->id == offer.game.toStdString())
            return translated(module.kind->name) + ", " +
                   nameIn(module.kind->options.front().choices, offer.rules.toStdString());
    return offer.game;
}

} // namespace

JoinDialog::JoinDialog(GameModules modules, const net::DiscoveryScope& scope, const QString& name,
                       QWidget* parent)
    : QDialog(parent), modules_(std::move(modules)),
      listener_(new net::DiscoveryListener(scope, this)), name_(new QLineEdit(name, this)),
      offers_(new QTableWidget(0, 3, this)), address_(new QLineEdit(this)),
      remark_(mutedLabel(this)) {
    setWindowTitle(tr("Join a game"));
    name_->setMaxLength(net::maxNameLength);
    styleAsCard(*offers_);
    offers_->setAccessibleName(tr("Games nearby"));
    offers_->setEditTriggers(QTableWidget::NoEditTriggers);
    offers_->setSelectionBehavior(QTableWidget::SelectRows);
    offers_->setHorizontalHeaderLabels({tr("Hosted by"), tr("Game"), tr("Address")});
    offers_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    address_->setObjectName("address");
    address_->setPlaceholderText(tr("Or type the host's address, or paste an invitation"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(tr("Join"), QDialogButtonBox::AcceptRole)->setDefault(true);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 18, 18, 14);
    form->setSpacing(10);
    form->addRow(tr("Your name"), name_);
    form->addRow(offers_);
    form->addRow(tr("Address"), address_);
    form->addRow(remark_);
    form->addRow(buttons);
    resize(QSize(34, 22) * fontMetrics().height());
    connect(listener_, &net::DiscoveryListener::changed, this, &JoinDialog::listOffers);
    connect(offers_, &QTableWidget::currentCellChanged, this, [this](int row) {
        if (const QTableWidgetItem* item = offers_->item(row, addressColumn))
            address_->setText(item->text());
    });
    connect(offers_, &QTableWidget::doubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    listOffers();
}

void JoinDialog::listOffers() {
    const std::vector<net::Offer> offers = listener_->offers();
    offers_->setRowCount(static_cast<int>(offers.size()));
    for (int row = 0; const net::Offer& offer : offers) {
        const QStringList cells{offer.name, gameOf(offer, modules_), offer.endpoint.format()};
        for (int column = 0; column < cells.size(); ++column)
            offers_->setItem(row, column, new QTableWidgetItem(cells[column]));
        ++row;
    }
    if (address_->text().isEmpty())
        offers_->selectRow(0);
    remark_->setText(listener_->isListening()
                         ? tr("Games on your network appear here by themselves.")
                         : tr("Quadrille cannot look for games here: type the address."));
}

void JoinDialog::accept() {
    if (net::Link::isIn(address_->text())) {
        QDialog::accept();
        emit linkTyped(address_->text());
        return;
    }
    const auto endpoint = net::Endpoint::parse(address_->text());
    if (!endpoint || endpoint->host.isEmpty()) {
        remark_->setText(
            tr("Choose a game, or type an address such as 192.168.1.20:%1.").arg(net::defaultPort));
        return;
    }
    emit hostChosen(*endpoint, net::plainText(name_->text(), net::maxNameLength));
    QDialog::accept();
}

} // namespace quadrille::ui
