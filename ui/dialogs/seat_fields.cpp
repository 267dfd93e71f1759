#include "ui/dialogs/seat_fields.h"

#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>

namespace quadrille::ui {
namespace {

constexpr int humanIndex = 0;
constexpr int levelIndex = 1;

/// Beside the list of levels: how strong the chosen one is.
class StrengthMeter : public QWidget {
public:
    explicit StrengthMeter(QComboBox* levels) : levels_(levels) {
        setFixedSize(6 * 13, fontMetrics().height());
        connect(levels, &QComboBox::currentIndexChanged, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const int first = levels_->itemData(0) == matchMeId ? 1 : 0;
        QPainter painter(this);
        if (levels_->currentIndex() >= first)
            paintStrength(painter, rect(),
                          {levels_->currentIndex() - first + 1, levels_->count() - first});
    }

private:
    QComboBox* levels_;
};

} // namespace

SeatFields::SeatFields(const GameModule& module, const GameSettings& settings, std::size_t index,
                       Medals medals, QFormLayout& form)
    : QObject(&form), module_(module), medals_(std::move(medals)), form_(form), who_(new QComboBox),
      difficulty_(new QComboBox), description_(new QWidget), level_(module.kind->defaultLevel) {
    const PlayerInfo& player = settings.players.at(index);
    const QString number = QString::number(index + 1);
    who_->setObjectName("player" + number);
    who_->addItems({tr("A person"), tr("The computer")});
    offerEngines(settings.engines);
    who_->setCurrentIndex(player.isHuman() ? humanIndex : levelIndex);
    if (player.isEngine())
        who_->setCurrentIndex(std::max(
            levelIndex,
            who_->findData(enginePrefix.toString() + QString::fromStdString(player.name))));

    difficulty_->setObjectName("difficulty" + number);
    difficulty_->setIconSize(QSize(1, 1) * (difficulty_->fontMetrics().height() + 6));
    difficulty_->setMaxVisibleItems(14);
    QLabel* sentence = mutedLabel(description_);
    auto* row = new QHBoxLayout(description_);
    row->setContentsMargins({});
    row->addWidget(sentence, 1);
    row->addWidget(new StrengthMeter(difficulty_), 0, Qt::AlignTop);
    connect(difficulty_, &QComboBox::currentIndexChanged, this, [this, sentence] {
        sentence->setText(difficulty_->currentData(Qt::ToolTipRole).toString());
    });
    if (player.isHuman())
        person_ = player;
    if (player.isLevel())
        level_ = player.name;
    offerLevels(module.kind->ladderFor(settings.options), true);
    if (player.isLevel() && settings.matchesPlayer)
        difficulty_->setCurrentIndex(0);

    form.addRow(tr("Player %1").arg(number), who_);
    form.addRow(tr("Difficulty"), difficulty_);
    form.addRow(QString(), description_);
    connect(who_, &QComboBox::currentIndexChanged, this, &SeatFields::showRowsThatApply);
    for (QComboBox* box : {who_, difficulty_})
        connect(box, &QComboBox::currentIndexChanged, this, &SeatFields::changed);
    showRowsThatApply();
}

bool SeatFields::isLevel() const {
    return who_->currentIndex() == levelIndex;
}

bool SeatFields::isMatched() const {
    return isLevel() && difficulty_->currentData() == matchMeId;
}

PlayerInfo SeatFields::player() const {
    if (who_->currentIndex() == humanIndex)
        return person_;
    if (isLevel())
        return PlayerInfo::computer(
            isMatched() ? level_ : difficulty_->currentData().toString().toStdString());
    return PlayerInfo::engine(
        who_->currentData().toString().mid(enginePrefix.size()).toStdString());
}

void SeatFields::offerLevels(const Ladder& ladder, bool withMatchMe) {
    if (std::exchange(offered_, {&ladder, withMatchMe}) == std::pair(&ladder, withMatchMe))
        return;
    const QSignalBlocker quiet(this);
    const bool wasMatched = difficulty_->currentData() == matchMeId;
    if (difficulty_->count() > 0 && !wasMatched)
        level_ = difficulty_->currentData().toString().toStdString();
    level_ = ladder.levelFor(level_);
    setRows(*difficulty_, difficultyRows(module_, ladder, withMatchMe, medals_));
    difficulty_->setCurrentIndex(-1);
    difficulty_->setCurrentIndex(
        wasMatched && withMatchMe ? 0 : difficulty_->findData(QString::fromStdString(level_)));
}

void SeatFields::offerEngines(const std::vector<EngineProgram>& engines) {
    const QVariant chosen = who_->currentData();
    if (chosen.isValid())
        who_->setCurrentIndex(levelIndex);
    while (who_->count() > levelIndex + 1)
        who_->removeItem(levelIndex + 1);
    for (const EngineProgram& engine : engines) {
        const ChoiceRow row = engineRow(engine);
        who_->addItem(row.title, row.id);
        who_->setItemData(who_->count() - 1, row.description, Qt::ToolTipRole);
        if (chosen == row.id)
            chooseLastEngine();
    }
}

void SeatFields::chooseLastEngine() {
    who_->setCurrentIndex(who_->count() - 1);
}

QWidget* SeatFields::mainField() const {
    return isLevel() ? difficulty_ : who_;
}

void SeatFields::showRowsThatApply() {
    form_.setRowVisible(difficulty_, isLevel());
    form_.setRowVisible(description_, isLevel());
}

} // namespace quadrille::ui
