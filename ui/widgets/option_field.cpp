#include "ui/widgets/option_field.h"

#include "ui/text/wording.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QSpinBox>

namespace quadrille::ui {

OptionField::OptionField(const Option& option, const std::string& value, QWidget* parent)
    : QWidget(parent) {
    (new QGridLayout(this))->setContentsMargins({});
    constexpr std::array creators{&OptionField::createChoice,
                                  &OptionField::createSwitch, // in the order of Kind
                                  &OptionField::createNumber, &OptionField::createCounts};
    QWidget* editor = (this->*creators.at(static_cast<std::size_t>(option.kind)))(option, value);
    editor->setObjectName(QString::fromStdString(option.key));
    setFocusProxy(editor);
}

void OptionField::choose(const std::string& id) {
    qobject_cast<ChoiceBox*>(focusProxy())->select(id);
}

QWidget* OptionField::createChoice(const Option& option, const std::string& value) {
    auto* box = new ChoiceBox(this);
    box->setAccessibleName(translated(option.label));
    QLabel* description = mutedLabel(this);
    layout()->addWidget(box);
    layout()->addWidget(description);
    connect(box, &ChoiceBox::selectionChanged, this, [=, this] {
        description->setText(box->currentData(Qt::ToolTipRole).toString());
        emit changed();
    });
    box->setChoices(option.choices, value);
    read_ = [box] { return box->selected(); };
    return box;
}

QWidget* OptionField::createSwitch(const Option& option, const std::string& value) {
    auto* box = new QCheckBox(translated(option.label), this);
    box->setChecked(value == "yes");
    layout()->addWidget(box);
    connect(box, &QCheckBox::toggled, this, &OptionField::changed);
    read_ = [box] { return box->isChecked() ? "yes" : "no"; };
    return box;
}

QWidget* OptionField::createNumber(const Option& option, const std::string& value) {
    auto* box = new QSpinBox(this);
    box->setAccessibleName(translated(option.label));
    box->setRange(option.min, option.max);
    box->setValue(parseNumbers(value).front());
    layout()->addWidget(box);
    layout()->setAlignment(box, Qt::AlignLeft);
    connect(box, &QSpinBox::valueChanged, this, &OptionField::changed);
    read_ = [box] { return std::to_string(box->value()); };
    return box;
}

// A box for each number says how many times it is in the list.
QWidget* OptionField::createCounts(const Option& option, const std::string& value) {
    auto* grid = qobject_cast<QGridLayout*>(layout());
    grid->setVerticalSpacing(2);
    std::vector<std::pair<int, QSpinBox*>> boxes;
    for (int number = option.max; number >= option.min; --number) {
        auto* box = new QSpinBox(this);
        const auto count = static_cast<int>(std::ranges::count(parseNumbers(value), number));
        box->setRange(0, std::max(count, 99));
        box->setValue(count);
        const QString heading = tr("%n cell(s)", nullptr, number);
        box->setAccessibleName(translated(option.label) + ", " + heading);
        QLabel* label = mutedLabel(this);
        label->setText(heading);
        label->setWordWrap(false);
        grid->addWidget(box, 0, option.max - number);
        grid->addWidget(label, 1, option.max - number);
        connect(box, &QSpinBox::valueChanged, this, &OptionField::changed);
        boxes.emplace_back(number, box);
    }
    read_ = [boxes] {
        std::vector<int> numbers;
        for (const auto& [number, box] : boxes)
            numbers.insert(numbers.end(), box->value(), number);
        return formatNumbers(numbers);
    };
    return boxes.front().second;
}

} // namespace quadrille::ui
