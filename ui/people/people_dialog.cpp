#include "ui/people/people_dialog.h"

#include "ui/pages/faces.h"
#include "ui/people/person_dialog.h"
#include "ui/text/wording.h"
#include "ui/widgets/choice_list.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>

namespace quadrille::ui {

PeopleDialog::PeopleDialog(Profiles& profiles, const std::string& selected, QWidget* parent)
    : QDialog(parent), profiles_(profiles), list_(new QListWidget(this)),
      showsGone_(new QCheckBox(tr("Show those who were merged or deleted"), this)),
      edit_(new QPushButton(tr("Name and portrait…"), this)),
      merge_(new QPushButton(tr("Merge into…"), this)),
      delete_(new QPushButton(tr("Delete"), this)),
      restore_(new QPushButton(tr("Bring back"), this)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Players"));
    list_->setObjectName("people");
    list_->setAccessibleName(windowTitle());
    setStyleVariant(*list_, StyleVariant::Card);
    showsGone_->setObjectName("showsGone");
    auto* commands = new QVBoxLayout;
    for (const auto& [button, name] : {std::pair{edit_, "edit"},
                                       {merge_, "merge"},
                                       {delete_, "delete"},
                                       {restore_, "restore"}}) {
        button->setObjectName(name);
        button->setAutoDefault(false);
        commands->addWidget(button);
    }
    commands->addStretch();
    auto* close = new QDialogButtonBox(QDialogButtonBox::Close, this);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(18, 18, 18, 14);
    layout->setSpacing(10);
    layout->addWidget(list_, 0, 0);
    layout->addLayout(commands, 0, 1);
    layout->addWidget(showsGone_, 1, 0);
    layout->addWidget(close, 1, 1);
    layout->setColumnStretch(0, 1);
    resize(QSize(36, 22) * fontMetrics().height());

    const auto listAgain = [this] {
        list(this->selected() ? this->selected()->id : std::string());
    };
    connect(&profiles, &Profiles::peopleChanged, this, listAgain);
    connect(showsGone_, &QCheckBox::toggled, this, listAgain);
    connect(list_, &QListWidget::currentRowChanged, this, &PeopleDialog::refreshButtons);
    connect(list_, &QListWidget::itemActivated, edit_, &QPushButton::click);
    connect(edit_, &QPushButton::clicked, this, &PeopleDialog::edit);
    connect(merge_, &QPushButton::clicked, this, &PeopleDialog::askWhomToMergeInto);
    // Whoever has just gone stays in view, with the way back.
    connect(delete_, &QPushButton::clicked, this, [this] {
        showsGone_->setChecked(true);
        profiles_.remove(this->selected()->id);
    });
    connect(restore_, &QPushButton::clicked, this,
            [this] { profiles_.restore(this->selected()->id); });
    connect(close, &QDialogButtonBox::rejected, this, &QDialog::reject);
    list(selected);
}

const Profile* PeopleDialog::selected() const {
    return list_->currentRow() < 0 ? nullptr : listed_.at(list_->currentRow());
}

QString PeopleDialog::remarkOn(const Profile& person) const {
    if (!person.mergedInto.empty())
        return tr("Merged into %1").arg(personName(*profiles_.find(person.id)));
    return person.isDeleted ? tr("Deleted, but nothing is lost") : QString();
}

void PeopleDialog::list(const std::string& selected) {
    list_->clear();
    listed_ = showsGone_->isChecked() ? profiles_.all() : profiles_.present();
    std::ranges::stable_partition(listed_, &Profile::isPresent);
    std::vector<ChoiceRow> rows;
    rows.reserve(listed_.size());
    for (const Profile* person : listed_)
        rows.push_back({QString::fromStdString(person->id), personName(*person), remarkOn(*person),
                        iconOf(faceOf(*person))});
    setRows(*list_, rows);
    const auto found = std::ranges::find(listed_, selected, &Profile::id);
    list_->setCurrentRow(found == listed_.end() ? 0 : static_cast<int>(found - listed_.begin()));
    showsGone_->setVisible(profiles_.all().size() > profiles_.present().size());
    refreshButtons();
}

void PeopleDialog::refreshButtons() {
    const bool isPresent = selected() != nullptr && selected()->isPresent();
    edit_->setEnabled(isPresent);
    merge_->setEnabled(isPresent && profiles_.present().size() > 1);
    delete_->setEnabled(isPresent);
    restore_->setEnabled(selected() != nullptr && !isPresent);
}

void PeopleDialog::edit() {
    (new PersonDialog(profiles_, selected(), this))->open();
}

void PeopleDialog::askWhomToMergeInto() {
    std::vector<ChoiceRow> rows{
        {{}, tr("All that %1 has done will count for:").arg(personName(*selected()))}};
    for (const Profile* other : profiles_.present())
        if (other != selected())
            rows.push_back({QString::fromStdString(other->id),
                            personName(*other),
                            {},
                            iconOf(faceOf(*other))});
    connect(new ChoicePopup(rows, {}, merge_), &ChoicePopup::chosen, this,
            [this, id = selected()->id](const QString& into) {
                showsGone_->setChecked(true);
                profiles_.merge(id, into.toStdString());
            });
}

} // namespace quadrille::ui
