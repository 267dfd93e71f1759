#include "app/desktop/network/join_dialog.h"

#include "app/desktop/games.h"
#include "ui/common/widgets.h"
#include "ui/common/wording.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableWidget>

namespace quadrille::desktop {
namespace {

constexpr int addressColumn = 2;

QString gameOf(const net::Offer& offer) {
    const auto kind = findGame(gameKinds(), offer.game.toStdString());
    if (!kind)
        return offer.game;
    return ui::translated((*kind)->name) + ", " +
           ui::nameIn((*kind)->options.front().choices, offer.rules.toStdString());
}

} // namespace

JoinDialog::JoinDialog(Suite& suite, QWidget* parent)
    : QDialog(parent), suite_(suite),
      lookout_(new net::Lookout(suite.session().neighbourhood(), this)),
      name_(new QLineEdit(suite.networkName(), this)), offers_(new QTableWidget(0, 3, this)),
      address_(new QLineEdit(this)), remark_(ui::mutedLabel(this)) {
    setWindowTitle(tr("Join a game"));
    name_->setMaxLength(net::longestName);
    ui::dressAsCard(*offers_);
    offers_->setAccessibleName(tr("Games nearby"));
    offers_->setEditTriggers(QTableWidget::NoEditTriggers);
    offers_->setSelectionBehavior(QTableWidget::SelectRows);
    offers_->setHorizontalHeaderLabels({tr("Hosted by"), tr("Game"), tr("Address")});
    offers_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    address_->setObjectName("address");
    address_->setPlaceholderText(tr("Or type what the host's window shows"));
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
    connect(lookout_, &net::Lookout::changed, this, &JoinDialog::listOffers);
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
    const std::vector<net::Offer> offers = lookout_->offers();
    offers_->setRowCount(static_cast<int>(offers.size()));
    for (int row = 0; const net::Offer& offer : offers) {
        const QStringList cells{offer.name, gameOf(offer), offer.endpoint.format()};
        for (int column = 0; column < cells.size(); ++column)
            offers_->setItem(row, column, new QTableWidgetItem(cells[column]));
        ++row;
    }
    if (address_->text().isEmpty())
        offers_->selectRow(0);
    remark_->setText(lookout_->isListening()
                         ? tr("Games on your network appear here by themselves.")
                         : tr("Quadrille cannot look for games here: type the address."));
}

void JoinDialog::accept() {
    const auto endpoint = net::Endpoint::parse(address_->text());
    if (!endpoint || endpoint->host.isEmpty()) {
        remark_->setText(
            tr("Choose a game, or type an address such as 192.168.1.20:%1.").arg(net::usualPort));
        return;
    }
    suite_.setNetworkName(name_->text());
    suite_.session().join(*endpoint, suite_.networkName());
    QDialog::accept();
}

} // namespace quadrille::desktop
