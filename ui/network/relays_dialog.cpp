#include "ui/network/relays_dialog.h"

#include "core/net/relay/relay_address.h"
#include "ui/network/table_words.h"
#include "ui/text/wording.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPlainTextEdit>

namespace quadrille::ui {

RelaysDialog::RelaysDialog(const QStringList& relays, const QStringList& defaults, QWidget* parent)
    : QDialog(parent), list_(new QPlainTextEdit(relays.join('\n'), this)),
      error_(errorLabel(this)) {
    setWindowTitle(tr("Relays"));
    QLabel* about = plainLabel("about", this);
    about->setText(TableWords::aboutRelays());
    list_->setAccessibleName(windowTitle());
    list_->setTabChangesFocus(true);
    QLabel* note = mutedLabel(this);
    note->setText(tr("One Nostr relay a line, for your next invitations. With none, you play on "
                     "your own network or by message."));
    auto* buttons = new QDialogButtonBox(
        QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::RestoreDefaults, this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 18, 18, 14);
    layout->setSpacing(10);
    for (QWidget* widget : std::initializer_list<QWidget*>{about, list_, note, error_, buttons})
        layout->addWidget(widget);
    resize(QSize(32, 22) * fontMetrics().height());
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this,
            [this, defaults] { list_->setPlainText(defaults.join('\n')); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void RelaysDialog::accept() {
    const auto relays = net::parseRelays(list_->toPlainText());
    if (!relays) {
        error_->setText(translated(relays.error()));
        return;
    }
    emit chosen(QUrl::toStringList(*relays));
    QDialog::accept();
}

} // namespace quadrille::ui
