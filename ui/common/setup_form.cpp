#include "ui/common/setup_form.h"

#include "ui/common/widgets.h"
#include "ui/common/wording.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QStackedWidget>

namespace quadrille::ui {
namespace {

void addChoice(QComboBox& box, const Choice& choice, const QString& text) {
    box.addItem(text, QString::fromStdString(choice.id));
    box.setItemData(box.count() - 1, translated(choice.description), Qt::ToolTipRole);
}

QLabel* mutedLabel(QWidget* parent) {
    QLabel* label = plainLabel("description", parent);
    label->setProperty("muted", true);
    label->setAlignment(Qt::AlignTop);
    label->setMinimumHeight(2 * label->fontMetrics().height() + 4);
    return label;
}

/// Selects an item, and gives the label that describes whichever one is selected.
QLabel* selectAndDescribe(QComboBox* box, const std::string& id) {
    box->setCurrentIndex(box->findData(QString::fromStdString(id)));
    box->setMaxVisibleItems(20);
    QLabel* label = mutedLabel(box->parentWidget());
    const auto describe = [=] { label->setText(box->currentData(Qt::ToolTipRole).toString()); };
    QObject::connect(box, &QComboBox::currentIndexChanged, label, describe);
    describe();
    return label;
}

} // namespace

SetupForm::SetupForm(const GameKind& kind, const Setup& setup, QWidget* parent)
    : QWidget(parent), form_(new QFormLayout(this)), starter_(new QComboBox(this)) {
    form_->setContentsMargins(14, 18, 14, 0);
    form_->setHorizontalSpacing(18);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    seats_ = {addSeat(kind, 1, setup.players[0]), addSeat(kind, 2, setup.players[1])};
    if (!kind.timedLevel.empty())
        addThinkingTime(kind, setup.thinkingTime);
    for (const Option& option : kind.options)
        options_[option.key] = addOption(option, setup.options.at(option.key));

    starter_->setObjectName("starter");
    starter_->addItems({tr("Player 1"), tr("Player 2"), tr("Each in turn")});
    starter_->setCurrentIndex(static_cast<int>(setup.starter));
    form_->addRow(tr("Who starts"), starter_);
    setTabOrder(options_.at(kind.options.back().key), starter_);

    QLabel* note = mutedLabel(this);
    note->setText(tr("A new player or level applies at once. The rules and who starts apply from "
                     "the next game."));
    form_->addRow(QString(), note);
}

SetupForm::SeatFields SetupForm::addSeat(const GameKind& kind, int number, const Seat& seat) {
    auto* who = new QComboBox(this);
    who->setObjectName("player" + QString::number(number));
    who->addItem(tr("Human"), QString());
    for (const Choice& level : kind.levels)
        addChoice(*who, level,
                  tr("Computer, level %1: %2").arg(who->count()).arg(translated(level.name)));

    auto* name = new QLineEdit(seat.isHuman() ? QString::fromStdString(seat.name) : QString());
    name->setObjectName("name" + QString::number(number));
    name->setPlaceholderText(tr("Name (optional)"));
    name->setAccessibleName(tr("Name of player %1").arg(number));
    name->setMaxLength(30);
    auto* namePage = new QWidget;
    auto* nameLayout = new QVBoxLayout(namePage);
    nameLayout->setContentsMargins({});
    nameLayout->addWidget(name, 0, Qt::AlignTop);

    auto* details = new QStackedWidget(this);
    details->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    details->addWidget(namePage);
    details->addWidget(selectAndDescribe(who, seat.isHuman() ? std::string() : seat.name));
    const auto showDetails = [=] { details->setCurrentIndex(who->currentIndex() == 0 ? 0 : 1); };
    connect(who, &QComboBox::currentIndexChanged, details, showDetails);
    showDetails();

    form_->addRow(tr("Player %1").arg(number), who);
    form_->addRow(QString(), details);
    return {who, name};
}

void SetupForm::addThinkingTime(const GameKind& kind, std::chrono::milliseconds time) {
    thinkingTime_ = new QDoubleSpinBox(this);
    thinkingTime_->setObjectName("thinkingTime");
    thinkingTime_->setLocale(QLocale(tr("en", "the locale in which numbers are written")));
    thinkingTime_->setDecimals(1);
    thinkingTime_->setRange(0.1, 60);
    thinkingTime_->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    thinkingTime_->setSuffix(
        tr(" s a move, for the level %1")
            .arg(translated((*findChoice(kind.levels, kind.timedLevel))->name)));
    thinkingTime_->setValue(std::chrono::duration<double>(time).count());
    form_->addRow(tr("Thinking time"), thinkingTime_);

    const auto followSeats = [this, level = QString::fromStdString(kind.timedLevel)] {
        thinkingTime_->setEnabled(std::ranges::any_of(
            seats_, [&](const SeatFields& seat) { return seat.who->currentData() == level; }));
    };
    for (const SeatFields& seat : seats_)
        connect(seat.who, &QComboBox::currentIndexChanged, this, followSeats);
    followSeats();
}

QComboBox* SetupForm::addOption(const Option& option, const std::string& value) {
    auto* box = new QComboBox(this);
    box->setObjectName(QString::fromStdString(option.key));
    for (const Choice& choice : option.choices)
        addChoice(*box, choice, translated(choice.name));
    form_->addRow(translated(option.label), box);
    form_->addRow(QString(), selectAndDescribe(box, value));
    return box;
}

Setup SetupForm::setup() const {
    Setup setup;
    std::ranges::transform(seats_, setup.players.begin(), [](const SeatFields& fields) {
        return fields.who->currentIndex() == 0
                   ? Seat::human(fields.name->text().simplified().toStdString())
                   : Seat::computer(fields.who->currentData().toString().toStdString());
    });
    if (thinkingTime_)
        setup.thinkingTime = std::chrono::milliseconds(qRound(1000 * thinkingTime_->value()));
    setup.starter = static_cast<Starter>(starter_->currentIndex());
    for (const auto& [key, box] : options_)
        setup.options[key] = box->currentData().toString().toStdString();
    return setup;
}

} // namespace quadrille::ui
