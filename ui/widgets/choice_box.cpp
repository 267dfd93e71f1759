#include "ui/widgets/choice_box.h"

#include "ui/text/wording.h"

namespace quadrille::ui {

ChoiceBox::ChoiceBox(QWidget* parent) : QComboBox(parent) {
    setMaxVisibleItems(20);
    connect(this, &QComboBox::currentIndexChanged, this, &ChoiceBox::onIndexChanged);
}

void ChoiceBox::setChoices(std::vector<Choice> choices, const std::string& selected) {
    choices_ = std::move(choices);
    select(selected);
}

void ChoiceBox::select(const std::string& id) {
    selected_ = id;
    const auto choice = findChoice(choices_, id);
    fill(choice && (*choice)->isForExperts);
    emit selectionChanged();
}

void ChoiceBox::fill(bool withMore) {
    const QSignalBlocker quiet(this);
    clear();
    for (const Choice& choice : choices_)
        if (withMore || !choice.isForExperts) {
            addItem(translated(choice.name), QString::fromStdString(choice.id));
            setItemData(count() - 1, translated(choice.description), Qt::ToolTipRole);
        }
    if (count() < std::ssize(choices_))
        addItem(tr("More…"));
    setCurrentIndex(findData(QString::fromStdString(selected_)));
}

void ChoiceBox::onIndexChanged() {
    if (currentData().isValid()) {
        selected_ = currentData().toString().toStdString();
        emit selectionChanged();
        return;
    }
    fill(true);
    // The shorter list has yet to close.
    QMetaObject::invokeMethod(this, &QComboBox::showPopup, Qt::QueuedConnection);
}

} // namespace quadrille::ui
