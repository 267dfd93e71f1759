#include "ui/dialogs/game_settings_form.h"

#include "ui/text/wording.h"
#include "ui/widgets/option_field.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QStackedWidget>

namespace quadrille::ui {

GameSettingsForm::GameSettingsForm(const GameKind& kind, const GameSettings& settings,
                                   int gamesSeen, QWidget* parent)
    : QWidget(parent), kind_(kind), form_(new QFormLayout(this)) {
    form_->setContentsMargins(14, 18, 14, 0);
    form_->setHorizontalSpacing(18);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    seats_ = {addSeat(kind, 1, settings.players[0]), addSeat(kind, 2, settings.players[1])};
    if (!kind.timedLevel.empty())
        addThinkingTime(kind, settings.thinkingTime);
    if (!kind.learningLevel.empty())
        addLearning(settings.learns, gamesSeen);
    addOptions(settings.options);

    starter_ = new QComboBox(this);
    starter_->setObjectName("starter");
    starter_->addItems({tr("Player 1"), tr("Player 2"), tr("Each in turn")});
    starter_->setCurrentIndex(static_cast<int>(settings.starter));
    form_->addRow(tr("Who starts"), starter_);

    QLabel* note = mutedLabel(this);
    note->setText(tr("A new player or level applies at once. The rules and who starts apply from "
                     "the next game."));
    form_->addRow(QString(), note);
}

GameSettingsForm::SeatFields GameSettingsForm::addSeat(const GameKind& kind, int number,
                                                       const PlayerInfo& player) {
    auto* who = new QComboBox(this);
    who->setObjectName("player" + QString::number(number));
    who->addItem(tr("Human"), QString());
    for (const Choice& level : kind.levels)
        addChoice(*who, level,
                  tr("Computer, level %1: %2").arg(who->count()).arg(translated(level.name)));

    auto* name = new QLineEdit(player.isHuman() ? QString::fromStdString(player.name) : QString());
    name->setObjectName("name" + QString::number(number));
    name->setPlaceholderText(tr("Name (optional)"));
    name->setAccessibleName(tr("Name of player %1").arg(number));
    name->setMaxLength(30);
    auto* namePage = new QWidget;
    auto* nameLayout = new QVBoxLayout(namePage);
    nameLayout->setContentsMargins({});
    nameLayout->addWidget(name, 0, Qt::AlignTop);

    auto* details = new QStackedWidget(this);
    details->setFixedHeight(2 * fontMetrics().height() + 4);
    details->addWidget(namePage);
    details->addWidget(selectAndDescribe(who, player.isHuman() ? std::string() : player.name));
    const auto showDetails = [=] { details->setCurrentIndex(who->currentIndex() == 0 ? 0 : 1); };
    connect(who, &QComboBox::currentIndexChanged, details, showDetails);
    showDetails();

    form_->addRow(tr("Player %1").arg(number), who);
    form_->addRow(QString(), details);
    return {who, name};
}

void GameSettingsForm::addThinkingTime(const GameKind& kind, std::chrono::milliseconds time) {
    thinkingTime_ = new QDoubleSpinBox(this);
    thinkingTime_->setObjectName("thinkingTime");
    thinkingTime_->setLocale(windowLocale());
    thinkingTime_->setDecimals(1);
    thinkingTime_->setRange(0.1, 60);
    thinkingTime_->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    thinkingTime_->setSuffix(
        tr(" s a move, for the level %1").arg(nameIn(kind.levels, kind.timedLevel)));
    thinkingTime_->setValue(std::chrono::duration<double>(time).count());
    form_->addRow(tr("Thinking time"), thinkingTime_);

    enableOnlyFor(kind.timedLevel, thinkingTime_);
}

void GameSettingsForm::addLearning(bool learns, int gamesSeen) {
    auto* row = new QWidget(this);
    const QString level = nameIn(kind_.levels, kind_.learningLevel);
    learns_ = new QCheckBox(tr("%1 learns from each player's earlier games").arg(level), row);
    learns_->setObjectName("learns");
    learns_->setChecked(learns);
    QLabel* memory = mutedLabel(row);
    memory->setText(tr("Games remembered: %1").arg(gamesSeen));
    auto* forget = new QPushButton(tr("Forget"), row);
    forget->setObjectName("forget");
    forget->setAutoDefault(false);
    forget->setEnabled(gamesSeen > 0);
    connect(forget, &QPushButton::clicked, this, [=, this] {
        wantsToForget_ = true;
        forget->setEnabled(false);
        memory->setText(tr("It forgets when you press OK."));
    });
    auto* layout = new QGridLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(learns_, 0, 0, 1, 2);
    layout->addWidget(memory, 1, 0, Qt::AlignVCenter);
    layout->addWidget(forget, 1, 1);
    layout->setColumnStretch(0, 1);
    form_->addRow(tr("Habits"), row);
}

void GameSettingsForm::enableOnlyFor(const std::string& level, QWidget* field) {
    const auto updateEnabled = [this, field, id = QString::fromStdString(level)] {
        field->setEnabled(std::ranges::any_of(
            seats_, [&](const SeatFields& player) { return player.who->currentData() == id; }));
    };
    for (const SeatFields& player : seats_)
        connect(player.who, &QComboBox::currentIndexChanged, this, updateEnabled);
    updateEnabled();
}

void GameSettingsForm::addOptions(const OptionValues& values) {
    for (const Option& option : kind_.options) {
        auto* field = new OptionField(option, values.at(option.key), this);
        options_[option.key] = field;
        form_->addRow(option.kind == Option::Kind::Switch ? QString() : translated(option.label),
                      field);
        connect(field, &OptionField::changed, this, [this] {
            showOptionsThatApply();
            checkOptions();
        });
    }
    showOptionsThatApply();
}

OptionValues GameSettingsForm::optionValues() const {
    OptionValues values;
    for (const auto& [key, field] : options_)
        values[key] = field->value();
    // A hidden option must not keep the form from being accepted.
    for (const Option& option : kind_.options)
        if (!option.appliesWith(values) && !option.check(values[option.key]))
            values[option.key] = option.defaultValue;
    return values;
}

void GameSettingsForm::showOptionsThatApply() {
    const OptionValues values = optionValues();
    for (const Option& option : kind_.options)
        form_->setRowVisible(options_.at(option.key), option.appliesWith(values));
}

// Whether a game can be played under these options may take a search to tell.
void GameSettingsForm::checkOptions() {
    check_.start(
        [&kind = kind_, values = optionValues()](const std::stop_token& stop) -> Status {
            const auto tree = GameTree::start(kind, values, stop);
            return tree ? Status(success) : tree.error();
        },
        [this](const Status& verdict) {
            error_ = verdict ? QString() : translated(verdict.error());
            emit errorChanged();
        });
}

void GameSettingsForm::finishCheck() {
    check_.finish();
}

GameSettings GameSettingsForm::settings() const {
    GameSettings settings;
    std::ranges::transform(seats_, settings.players.begin(), [](const SeatFields& fields) {
        return fields.who->currentIndex() == 0
                   ? PlayerInfo::human(fields.name->text().simplified().toStdString())
                   : PlayerInfo::computer(fields.who->currentData().toString().toStdString());
    });
    if (thinkingTime_)
        settings.thinkingTime = std::chrono::milliseconds(qRound(1000 * thinkingTime_->value()));
    settings.starter = static_cast<Starter>(starter_->currentIndex());
    settings.options = optionValues();
    settings.learns = learns_ == nullptr || learns_->isChecked();
    return settings;
}

} // namespace quadrille::ui
