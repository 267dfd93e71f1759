#include "ui/network/offer_dialog.h"

#include "core/net/local/endpoint.h"
#include "core/net/protocol/plain_text.h"
#include "ui/network/table_words.h"
#include "ui/text/wording.h"
#include "ui/theme/painting.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace quadrille::ui {

OfferDialog::OfferDialog(Purpose purpose, GameModules modules, Settings settings,
                         const QString& name, int gameIndex, Action act, QWidget* parent)
    : QDialog(parent), modules_(std::move(modules)), settings_(std::move(settings)),
      act_(std::move(act)), form_(new QFormLayout(this)), name_(new QLineEdit(name, this)),
      game_(new QComboBox(this)), rules_(new ChoiceBox(this)), clocks_(new QCheckBox(this)),
      port_(new QSpinBox(this)), error_(errorLabel(this)) {
    const auto index = static_cast<std::size_t>(purpose);
    setWindowTitle(
        std::array{tr("Play a friend"), tr("Host a game"), tr("Another game")}.at(index));
    const std::array verbs{tr("Copy the invitation"), tr("Host"), tr("Offer it")};
    name_->setMaxLength(net::maxNameLength);
    for (const GameModule& module : modules_)
        game_->addItem(iconOf(module.paintIcon), translated(module.kind->name));
    game_->setCurrentIndex(gameIndex);
    port_->setRange(1024, 0xffff);
    port_->setValue(net::defaultPort);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(verbs.at(index), QDialogButtonBox::AcceptRole)->setDefault(true);

    form_->setContentsMargins(18, 18, 18, 14);
    form_->setSpacing(10);
    form_->addRow(tr("Your name"), name_);
    form_->setRowVisible(name_, purpose != Purpose::NextGame);
    form_->addRow(tr("Game"), game_);
    form_->addRow(tr("Rules"), rules_);
    form_->addRow(QString(), clocks_);
    form_->addRow(tr("Port"), port_);
    form_->setRowVisible(port_, false);
    if (purpose == Purpose::Host)
        addHostRows();
    if (purpose == Purpose::Invite) {
        addInvitationRows();
        QPushButton* paste =
            buttons->addButton(tr("I have an invitation"), QDialogButtonBox::ResetRole);
        paste->setObjectName("pasteInvitation");
        connect(paste, &QPushButton::clicked, this, &OfferDialog::pasteRequested);
    }
    form_->addRow(error_);
    form_->addRow(buttons);
    error_->hide();
    setMinimumWidth(28 * fontMetrics().height());
    connect(game_, &QComboBox::currentIndexChanged, this, &OfferDialog::showGame);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showGame();
}

void OfferDialog::addInvitationRows() {
    QLabel* note = mutedLabel(this);
    note->setText(tr("Paste the invitation into any chat or mail. Your friend needs Quadrille, and "
                     "no account.") +
                  (settings_.knowsOfRelays ? QString() : "\n\n" + TableWords::aboutRelays()));
    form_->addRow(note);
    QPushButton* relays = pageButton("editRelays", this);
    relays->setText(tr("Relays…"));
    relays->setAutoDefault(false);
    relays->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setStyleVariant(*relays, StyleVariant::Quiet);
    connect(relays, &QPushButton::clicked, this, &OfferDialog::relaysRequested);
    form_->addRow(relays);
    form_->setRowVisible(relays, !settings_.knowsOfRelays);
}

void OfferDialog::addHostRows() {
    more_ = moreButton(this, [this] {
        form_->setRowVisible(port_, true);
        port_->setFocus();
    });
    form_->addRow(QString(), more_);
    QLabel* note = mutedLabel(this);
    note->setText(tr("Your name and the game are announced on the local network until you let a "
                     "guest in."));
    form_->addRow(note);
}

const GameKind& OfferDialog::kind() const {
    return *modules_[game_->currentIndex()].get().kind;
}

void OfferDialog::showGame() {
    rules_->setChoices(kind().options.front().choices, gameSettings().options.at(rulesKey));
    const std::optional<TimeControl>& clock = gameSettings().terms.clock;
    clocks_->setText(
        tr("Live, with clocks: %1").arg(TableWords::clock(clock.value_or(TimeControl()))));
    clocks_->setChecked(clock.has_value());
}

void OfferDialog::accept() {
    OptionValues options = gameSettings().options;
    options[rulesKey] = rules_->selected();
    MatchTerms terms = gameSettings().terms;
    terms.clock =
        clocks_->isChecked() ? std::optional(terms.clock.value_or(TimeControl())) : std::nullopt;
    const auto empty = GameTree::start(kind(), options);
    const Status done = empty ? act_({net::GameSetup::of(*empty, terms),
                                      net::plainText(name_->text(), net::maxNameLength),
                                      static_cast<quint16>(port_->value())})
                              : empty.error();
    if (done)
        QDialog::accept();
    else
        showProblem(done.error());
}

void OfferDialog::showProblem(const Text& problem) {
    error_->setText(translated(problem));
    error_->show();
    // Another port may be the remedy.
    if (more_)
        more_->click();
    resize(width(), heightForWidth(width()));
}

} // namespace quadrille::ui
