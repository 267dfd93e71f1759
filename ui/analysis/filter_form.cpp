#include "ui/analysis/filter_form.h"

#include "ui/analysis/games_model.h"
#include "ui/analysis/rating_band.h"
#include "ui/text/wording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace quadrille::ui {
namespace {

/// The first and the last day of "2024", "2024-03" or "2024-03-12". Both are invalid for no text.
Result<Period> parsePeriod(const QString& typed) {
    const QString text = typed.trimmed();
    if (const Period period = Period::parse(text); period.first.isValid() || text.isEmpty())
        return period;
    return phrase("Library", "\"%1\" is not a date. Type a year, a month or a day, as in 2024, "
                             "2024-03 or 2024-03-12.")
        .with(text.toStdString());
}

void setTexts(QComboBox& list, const QStringList& texts) {
    for (int index = 0; index < texts.size(); ++index)
        list.setItemText(index, texts[index]);
}

} // namespace

FilterForm::FilterForm(const GameKind& kind, QWidget* parent)
    : QWidget(parent), kind_(kind), form_(new QFormLayout(this)), player_(createField("player")),
      opponent_(createField("opponent")), colour_(createList("colour", 3)),
      outcome_(createList("outcome", 6)), band_(new RatingBand(this)),
      rules_(createList("rules", 1 + static_cast<int>(kind.options.front().choices.size()))),
      firstDay_(createField("firstDay")), lastDay_(createField("lastDay")),
      onlyOwn_(createSwitch("onlyOwn")), onlyPosition_(createSwitch("onlyPosition")),
      onlyOpened_(createSwitch("onlyOpened")) {
    form_->setContentsMargins({});
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (QWidget* field : std::initializer_list<QWidget*>{player_, opponent_, colour_, outcome_,
                                                          band_, rules_, firstDay_, lastDay_})
        form_->addRow(" ", field);
    for (QCheckBox* box : {onlyOwn_, onlyPosition_, onlyOpened_})
        form_->addRow(box);
    connect(band_, &RatingBand::changed, this, &FilterForm::changed);
}

QLineEdit* FilterForm::createField(const QString& name) {
    auto* field = new QLineEdit(this);
    field->setObjectName(name);
    field->setClearButtonEnabled(true);
    connect(field, &QLineEdit::textChanged, this, &FilterForm::changed);
    return field;
}

QComboBox* FilterForm::createList(const QString& name, int entries) {
    auto* list = new QComboBox(this);
    list->setObjectName(name);
    list->addItems(QStringList(entries, {}));
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(list, &QComboBox::currentIndexChanged, this, &FilterForm::changed);
    return list;
}

QCheckBox* FilterForm::createSwitch(const QString& name) {
    auto* box = new QCheckBox(this);
    box->setObjectName(name);
    connect(box, &QCheckBox::toggled, this, &FilterForm::changed);
    return box;
}

void FilterForm::retranslate() {
    const QStringList labels{tr("Player"), tr("Against"), tr("Side"), tr("Result"),
                             tr("Rating"), tr("Rules"),   tr("From"), tr("Until")};
    for (int row = 0; row < labels.size(); ++row)
        qobject_cast<QLabel*>(form_->itemAt(row, QFormLayout::LabelRole)->widget())
            ->setText(labels[row]);
    setTexts(*colour_, {tr("Either"), tr("Player moves first"), tr("Player moves second")});
    setTexts(*outcome_, {tr("Any"), tr("The first wins"), tr("The second wins"), tr("A draw"),
                         tr("Player wins"), tr("Player loses")});
    QStringList rules{tr("All")};
    for (const Choice& choice : kind_.options.front().choices)
        rules << translated(choice.name);
    setTexts(*rules_, rules);
    band_->retranslate();
    firstDay_->setPlaceholderText(tr("such as %1").arg("2024"));
    lastDay_->setPlaceholderText(tr("such as %1").arg("2024-03-12"));
    onlyOwn_->setText(tr("Only my games"));
    onlyPosition_->setText(tr("Only those that reach the position"));
    onlyOpened_->setText(tr("Only those just opened"));
}

void FilterForm::setQuery(const library::Query& query) {
    const QSignalBlocker quiet(this);
    given_ = query;
    for (QLineEdit* field : {opponent_, firstDay_, lastDay_})
        field->clear();
    for (QComboBox* list : {colour_, outcome_, rules_})
        list->setCurrentIndex(0);
    player_->setText(query.filter.player);
    if (const auto colour = query.filter.colour)
        colour_->setCurrentIndex(1 + static_cast<int>(*colour));
    band_->takeFrom(query.filter);
    onlyOwn_->setChecked(false);
    for (const auto& [box, isGiven] : {std::pair{onlyPosition_, query.position.has_value()},
                                       {onlyOpened_, query.filter.ids != nullptr}}) {
        box->setChecked(isGiven);
        form_->setRowVisible(box, isGiven);
    }
}

Result<library::Query> FilterForm::query() const {
    const auto first = parsePeriod(firstDay_->text());
    const auto last = parsePeriod(lastDay_->text());
    if (!first || !last)
        return (first ? last : first).error();
    library::Query query = given_;
    library::Filter& filter = query.filter;
    if (!onlyPosition_->isChecked()) {
        query.position.reset();
        filter.rules.clear();
    }
    if (!onlyOpened_->isChecked())
        filter.ids.reset();
    filter.player = nameToSearch(kind_, player_->text());
    filter.opponent = nameToSearch(kind_, opponent_->text());
    filter.colour.reset();
    if (colour_->currentIndex() > 0)
        filter.colour = bothColours.at(colour_->currentIndex() - 1);
    filter.outcome = static_cast<library::Filter::Outcome>(outcome_->currentIndex());
    band_->applyTo(filter);
    if (rules_->currentIndex() > 0)
        filter.rules = {kind_.options.front().choices.at(rules_->currentIndex() - 1).id};
    filter.firstDay = first->first;
    filter.lastDay = last->last;
    filter.onlyOwn = onlyOwn_->isChecked();
    return query;
}

} // namespace quadrille::ui
