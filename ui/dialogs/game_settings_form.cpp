#include "ui/dialogs/game_settings_form.h"

#include "ui/dialogs/engines_dialog.h"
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

namespace {

/// Keeps an engine's item apart from a level's, whose data is its id.
QString dataOf(const PlayerInfo& player) {
    return player.isHuman()
               ? QString()
               : (player.isEngine() ? "engine " : "") + QString::fromStdString(player.name);
}

} // namespace

GameSettingsForm::GameSettingsForm(const GameModule& module, const GameSettings& settings,
                                   int gamesSeen, QWidget* parent)
    : QWidget(parent), kind_(*module.kind), displayOptions_(module.displayOptions),
      engines_(settings.engines), form_(new QFormLayout(this)) {
    const GameKind& kind = kind_;
    form_->setContentsMargins(14, 18, 14, 0);
    form_->setHorizontalSpacing(18);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    seats_ = {addSeat(kind, 1, settings.players[0]), addSeat(kind, 2, settings.players[1])};
    if (!kind.timedLevel.empty())
        addThinkingTime(settings.thinkingTime);
    if (!kind.learningLevel.empty())
        addLearning(settings.learns, gamesSeen);
    addOptions(settings);

    starter_ = new QComboBox(this);
    starter_->setObjectName("starter");
    starter_->addItems({tr("Player 1"), tr("Player 2"), tr("Each in turn")});
    starter_->setCurrentIndex(static_cast<int>(settings.starter));
    form_->addRow(tr("Who starts"), starter_);

    QLabel* note = mutedLabel(this);
    note->setText(tr("A new player or level applies at once. The rules and who starts apply from "
                     "the next game."));
    form_->addRow(QString(), note);
    if (kind.createEngineClient)
        addEnginesButton();
}

void GameSettingsForm::addEnginesButton() {
    auto* button = new QPushButton(tr("Other engines…"), this);
    button->setObjectName("engines");
    button->setAutoDefault(false);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    form_->addRow(QString(), button);
    connect(button, &QPushButton::clicked, this, [this] {
        auto* dialog = new EnginesDialog(engines_, kind_.engineDescription, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this,
                [this, dialog] { setEngines(dialog->engines()); });
        dialog->open();
    });
}

// Someone who adds an engine wants to play it. A seat whose engine has gone gets the default level.
void GameSettingsForm::setEngines(std::vector<EngineProgram> engines) {
    const bool hasNewOne = engines.size() > engines_.size();
    engines_ = std::move(engines);
    for (const SeatFields& seat : seats_) {
        const QVariant chosen = seat.who->currentData();
        while (seat.who->count() > std::ssize(kind_.levels) + 1)
            seat.who->removeItem(seat.who->count() - 1);
        listEngines(*seat.who);
        const int index = seat.who->findData(chosen);
        seat.who->setCurrentIndex(
            index >= 0 ? index : seat.who->findData(QString::fromStdString(kind_.defaultLevel)));
    }
    if (hasNewOne)
        seats_[1].who->setCurrentIndex(seats_[1].who->count() - 1);
}

void GameSettingsForm::listEngines(QComboBox& who) const {
    for (const EngineProgram& engine : engines_)
        addChoice(
            who,
            {dataOf(PlayerInfo::engine(engine.name.toStdString())).toStdString(),
             {},
             phrase(
                 "Engines",
                 "Someone else's program. It forfeits if it hangs, crashes or breaks the rules.")},
            tr("Engine: %1").arg(engine.name));
}

GameSettingsForm::SeatFields GameSettingsForm::addSeat(const GameKind& kind, int number,
                                                       const PlayerInfo& player) {
    auto* who = new QComboBox(this);
    who->setObjectName("player" + QString::number(number));
    who->addItem(tr("Human"), QString());
    for (const Choice& level : kind.levels)
        addChoice(*who, level,
                  tr("Computer, level %1: %2").arg(who->count()).arg(translated(level.name)));

    listEngines(*who);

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
    details->addWidget(selectAndDescribe(who, dataOf(player).toStdString()));
    const auto showDetails = [=] { details->setCurrentIndex(who->currentIndex() == 0 ? 0 : 1); };
    connect(who, &QComboBox::currentIndexChanged, details, showDetails);
    showDetails();

    form_->addRow(tr("Player %1").arg(number), who);
    form_->addRow(QString(), details);
    return {who, name};
}

void GameSettingsForm::addThinkingTime(std::chrono::milliseconds time) {
    thinkingTime_ = new QDoubleSpinBox(this);
    thinkingTime_->setObjectName("thinkingTime");
    thinkingTime_->setLocale(windowLocale());
    thinkingTime_->setDecimals(1);
    thinkingTime_->setRange(0.1, 60);
    thinkingTime_->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);

    thinkingTime_->setValue(std::chrono::duration<double>(time).count());
    form_->addRow(tr("Thinking time"), thinkingTime_);

    for (const SeatFields& seat : seats_)
        connect(seat.who, &QComboBox::currentIndexChanged, this,
                &GameSettingsForm::updateThinkingTime);
    updateThinkingTime();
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

void GameSettingsForm::updateThinkingTime() {
    const std::array players{playerOf(seats_[0]), playerOf(seats_[1])};
    const bool hasEngine = std::ranges::any_of(players, &PlayerInfo::isEngine);
    thinkingTime_->setEnabled(
        hasEngine || std::ranges::count(players, PlayerInfo::computer(kind_.timedLevel)) > 0);
    thinkingTime_->setSuffix(
        hasEngine ? tr(" s a move")
                  : tr(" s a move, for the level %1").arg(nameIn(kind_.levels, kind_.timedLevel)));
}

OptionField* GameSettingsForm::addOption(const Option& option, const OptionValues& values) {
    const bool isGiven = values.contains(option.key) && option.check(values.at(option.key));
    auto* field =
        new OptionField(option, isGiven ? values.at(option.key) : option.defaultValue, this);
    form_->addRow(option.kind == Option::Kind::Switch ? QString() : translated(option.label),
                  field);
    return field;
}

void GameSettingsForm::addOptions(const GameSettings& settings) {
    for (const Option& option : kind_.options) {
        options_[option.key] = addOption(option, settings.options);
        connect(options_[option.key], &OptionField::changed, this, [this] {
            showOptionsThatApply();
            checkOptions();
        });
    }
    for (const Option& option : displayOptions_)
        display_[option.key] = addOption(option, settings.display);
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
    for (const Option& option : displayOptions_)
        form_->setRowVisible(display_.at(option.key), option.appliesWith(values));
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

PlayerInfo GameSettingsForm::playerOf(const SeatFields& fields) const {
    const std::ptrdiff_t index = fields.who->currentIndex() - 1;
    if (index < 0)
        return PlayerInfo::human(fields.name->text().simplified().toStdString());
    if (index < std::ssize(kind_.levels))
        return PlayerInfo::computer(kind_.levels.at(index).id);
    return PlayerInfo::engine(fields.who->currentData().toString().section(' ', 1).toStdString());
}

GameSettings GameSettingsForm::settings() const {
    GameSettings settings;
    settings.players = {playerOf(seats_[0]), playerOf(seats_[1])};
    settings.engines = engines_;
    for (const Option& option : displayOptions_)
        if (const std::string value = display_.at(option.key)->value();
            value != option.defaultValue)
            settings.display[option.key] = value;
    if (thinkingTime_)
        settings.thinkingTime = std::chrono::milliseconds(qRound(1000 * thinkingTime_->value()));
    settings.starter = static_cast<Starter>(starter_->currentIndex());
    settings.options = optionValues();
    settings.learns = learns_ == nullptr || learns_->isChecked();
    return settings;
}

} // namespace quadrille::ui
