#include "ui/dialogs/game_settings_form.h"

#include "ui/dialogs/engines_dialog.h"
#include "ui/dialogs/match_terms_field.h"
#include "ui/dialogs/seat_fields.h"
#include "ui/text/wording.h"
#include "ui/widgets/option_field.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>

namespace quadrille::ui {

GameSettingsForm::GameSettingsForm(const GameModule& module, const GameSettings& settings,
                                   int gamesSeen, const Medals& medals, QWidget* parent)
    : QWidget(parent), kind_(*module.kind),
      displayOptions_(module.display ? std::span(module.display->options)
                                     : std::span<const Option>()),
      engines_(settings.engines), handicap_(settings.handicap), form_(new QFormLayout(this)),
      gamesSeen_(gamesSeen) {
    const GameKind& kind = kind_;
    form_->setContentsMargins(14, 18, 14, 0);
    form_->setHorizontalSpacing(18);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (std::size_t index = 0; index < seats_.size(); ++index)
        seats_.at(index) = new SeatFields(module, settings, index, medals, *form_);
    if (!kind.timedLevel.empty())
        addThinkingTime(settings.thinkingTime);
    if (!kind.learningLevel.empty())
        addLearning(settings.learns);
    addOptions(settings);

    starter_ = new QComboBox(this);
    starter_->setObjectName("starter");
    starter_->addItems({tr("Player 1"), tr("Player 2"), tr("Each in turn")});
    starter_->setCurrentIndex(static_cast<int>(settings.starter));
    form_->addRow(tr("Who starts"), starter_);

    terms_ = new MatchTermsField(settings.terms, this);
    form_->addRow(tr("Match"), terms_);

    QLabel* note = mutedLabel(this);
    note->setText(tr("A new level applies at once, and makes a game under way an assisted one. The "
                     "rest applies from the next game."));
    form_->addRow(QString(), note);
    if (kind.engines)
        addEnginesButton();
    for (const SeatFields* seat : seats_)
        connect(seat, &SeatFields::changed, this, &GameSettingsForm::showPlayerRowsThatApply);
    showPlayerRowsThatApply();
}

void GameSettingsForm::chooseRules(const QString& id) {
    options_.at(rulesKey)->choose(id.toStdString());
    options_.at(rulesKey)->setFocus();
}

void GameSettingsForm::focusOnDifficulty() {
    seats_.at(1 - GameSettings::humanIndex({seats_[0]->player(), seats_[1]->player()}))
        ->mainField()
        ->setFocus();
}

void GameSettingsForm::addEnginesButton() {
    auto* button = new QPushButton(tr("Other engines…"), this);
    button->setObjectName("engines");
    button->setAutoDefault(false);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout;
    row->addWidget(button);
    if (engines_.empty()) {
        button->hide();
        row->addWidget(moreButton(this, [button] {
            button->show();
            button->setFocus();
        }));
    }
    row->addStretch();
    form_->addRow(QString(), row);
    connect(button, &QPushButton::clicked, this, [this] {
        auto* dialog = new EnginesDialog(engines_, kind_.engines->description, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this,
                [this, dialog] { setEngines(dialog->engines()); });
        dialog->open();
    });
}

// Someone who adds an engine wants to play it.
void GameSettingsForm::setEngines(std::vector<EngineProgram> engines) {
    const bool hasNewOne = engines.size() > engines_.size();
    engines_ = std::move(engines);
    for (SeatFields* seat : seats_)
        seat->offerEngines(engines_);
    if (hasNewOne)
        seats_[1]->chooseLastEngine();
}

void GameSettingsForm::addThinkingTime(std::chrono::milliseconds time) {
    thinkingTime_ = new QDoubleSpinBox(this);
    thinkingTime_->setObjectName("thinkingTime");
    thinkingTime_->setDecimals(1);
    thinkingTime_->setRange(0.1, 60);
    thinkingTime_->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);

    thinkingTime_->setValue(std::chrono::duration<double>(time).count());
    thinkingTime_->setSuffix(tr(" s a move"));
    form_->addRow(tr("Thinking time"), thinkingTime_);
}

void GameSettingsForm::addLearning(bool learns) {
    auto* row = new QWidget(this);
    const QString level = nameIn(kind_.levels, kind_.learningLevel);
    learns_ = new QCheckBox(tr("%1 learns from each player's earlier games").arg(level), row);
    learns_->setObjectName("learns");
    learns_->setChecked(learns);
    QLabel* memory = mutedLabel(row);
    memory->setText(tr("Your games that it remembers: %1").arg(gamesSeen_));
    auto* forget = new QPushButton(tr("Forget"), row);
    forget->setObjectName("forget");
    forget->setAutoDefault(false);
    forget->setEnabled(gamesSeen_ > 0);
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

void GameSettingsForm::showPlayerRowsThatApply() {
    const Ladder& ladder = kind_.ladderFor(options_.at(rulesKey)->value());
    for (std::size_t index = 0; index < seats_.size(); ++index)
        seats_.at(index)->offerLevels(ladder, seats_.at(1 - index)->player().isHuman());
    const std::array players{seats_[0]->player(), seats_[1]->player()};
    const auto isSeated = [&](const std::string& level) {
        return std::ranges::count(players, PlayerInfo::computer(level)) > 0;
    };
    if (thinkingTime_)
        form_->setRowVisible(thinkingTime_,
                             isSeated(kind_.timedLevel) ||
                                 std::ranges::any_of(players, &PlayerInfo::isEngine));
    // What it remembers can be erased whoever is seated.
    if (learns_)
        form_->setRowVisible(learns_->parentWidget(),
                             isSeated(kind_.learningLevel) || gamesSeen_ > 0);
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
            showPlayerRowsThatApply();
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
    // One that a switch rules out keeps its row, so that the switch stays under the pointer.
    for (const Option& option : kind_.options) {
        form_->setRowVisible(options_.at(option.key), option.appliesUnder(values.at(rulesKey)));
        options_.at(option.key)->setEnabled(option.appliesWith(values));
    }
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

GameSettings GameSettingsForm::settings() const {
    GameSettings settings;
    settings.players = {seats_[0]->player(), seats_[1]->player()};
    settings.matchesPlayer = std::ranges::any_of(seats_, &SeatFields::isMatched);
    settings.terms = terms_->terms();
    settings.engines = engines_;
    settings.handicap = handicap_;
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
