#include "ui/network/invitation_dialog.h"

#include "core/net/protocol/plain_text.h"
#include "ui/network/table_words.h"
#include "ui/text/wording.h"
#include "ui/widgets/widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace quadrille::ui {

InvitationDialog::InvitationDialog(const net::Invitation& invitation, const GameModule& module,
                                   const GameTree& empty, const QList<QUrl>& relays,
                                   bool explainsRelays, const QString& name, QWidget* parent)
    : QDialog(parent), name_(new QLineEdit(name, this)) {
    setWindowTitle(tr("An invitation"));
    auto* picture = new QLabel(this);
    picture->setPixmap(iconOf(module.paintIcon).pixmap(3 * fontMetrics().height()));
    QLabel* headline = plainLabel("inviter", this);
    headline->setFont(scaled(font(), 1.3, QFont::DemiBold));
    headline->setText(invitation.hostName.isEmpty()
                          ? tr("A friend invites you to play")
                          : tr("%1 invites you to play").arg(isolated(invitation.hostName)));
    QLabel* game = plainLabel("invitedTo", this);
    game->setText(TableWords::game(empty, invitation.setup.terms));
    auto* heading = new QGridLayout;
    heading->setHorizontalSpacing(14);
    heading->setVerticalSpacing(2);
    heading->addWidget(picture, 0, 0, 2, 1);
    heading->addWidget(headline, 0, 1);
    heading->addWidget(game, 1, 1);
    heading->setColumnStretch(1, 1);

    // In the form that is looked up, which no letter of another alphabet can imitate.
    QStringList hosts;
    for (const QUrl& relay : relays)
        hosts << relay.authority(QUrl::FullyEncoded);
    QLabel* note = mutedLabel(this);
    note->setText(hosts.isEmpty()
                      ? tr("Moves will travel on your own network, or by message.")
                      : (explainsRelays ? TableWords::aboutRelays() + "\n\n" : QString()) +
                            tr("Relays: %1").arg(hosts.join(", ")));
    name_->setMaxLength(net::maxNameLength);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(tr("Sit down"), QDialogButtonBox::AcceptRole)->setDefault(true);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 18, 18, 14);
    form->setSpacing(14);
    form->addRow(heading);
    form->addRow(tr("Your name"), name_);
    form->addRow(note);
    form->addRow(buttons);
    setMinimumWidth(28 * fontMetrics().height());
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QString InvitationDialog::name() const {
    return net::plainText(name_->text(), net::maxNameLength);
}

} // namespace quadrille::ui
