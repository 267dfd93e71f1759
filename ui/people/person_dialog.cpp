#include "ui/people/person_dialog.h"

#include "ui/pages/faces.h"
#include "ui/text/wording.h"
#include "ui/widgets/widgets.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>

namespace quadrille::ui {
namespace {

int unusedFace(const Profiles& profiles) {
    std::array<int, faceCount> uses{};
    for (const Profile* person : profiles.present())
        uses.at(person->portrait % faceCount) += person->name.isEmpty() ? 0 : 1;
    return static_cast<int>(std::ranges::min_element(uses) - uses.begin());
}

} // namespace

PersonDialog::PersonDialog(Profiles& profiles, const Profile* edited, QWidget* parent)
    : QDialog(parent), profiles_(profiles), edited_(edited), name_(new QLineEdit(this)),
      faces_(new QButtonGroup(this)), takesGames_(new QCheckBox(this)), remark_(mutedLabel(this)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(edited ? tr("Name and portrait") : tr("New player"));
    name_->setObjectName("name");
    name_->setText(edited ? edited->name : QString());
    name_->setMaxLength(
        std::max<int>(PlayerInfo::maxTypedName, static_cast<int>(name_->text().size())));
    name_->setPlaceholderText(tr("Name"));
    name_->setAccessibleName(tr("Name"));
    name_->setFont(scaled(font(), 1.2));

    auto* grid = new QGridLayout;
    for (int face = 0; face < faceCount; ++face) {
        QPushButton* button = toggleButton(QString("face%1").arg(face), this);
        button->setAutoDefault(false);
        button->setIcon(iconOf(faceOf(face)));
        button->setIconSize(QSize(3, 3) * fontMetrics().height());
        button->setFixedSize(button->iconSize() + QSize(14, 14));
        button->setAccessibleName(tr("Portrait %1").arg(face + 1));
        faces_->addButton(button, face);
        grid->addWidget(button, face / (faceCount / 2), face % (faceCount / 2));
    }
    faces_->button(edited ? edited->portrait % faceCount : unusedFace(profiles))->setChecked(true);
    takesGames_->setObjectName("takesGames");
    takesGames_->hide();
    remark_->setObjectName("remark");
    remark_->setMinimumHeight(2 * fontMetrics().lineSpacing());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    ok_ = buttons->button(QDialogButtonBox::Ok);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 18, 18, 14);
    layout->setSpacing(10);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(name_);
    layout->addLayout(grid);
    layout->addWidget(takesGames_);
    layout->addWidget(remark_);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(name_, &QLineEdit::textChanged, this, &PersonDialog::onNameTyped);
    onNameTyped();
}

void PersonDialog::offerNamelessGames(int count) {
    const Profile* nameless = profiles_.findByName({});
    const bool hasPractised = nameless != nullptr && !nameless->progress.empty();
    takesGames_->setText(count > 0
                             ? tr("The %n game(s) played without a name are mine", nullptr, count)
                             : tr("The puzzles and lessons done without a name are mine"));
    takesGames_->setVisible(count > 0 || hasPractised);
}

void PersonDialog::onNameTyped() {
    const bool hasName = !name_->text().simplified().isEmpty();
    const Profile* known =
        hasName && edited_ == nullptr ? profiles_.findByName(name_->text()) : nullptr;
    ok_->setEnabled(hasName);
    remark_->setForegroundRole(mutedRole);
    const auto isDeletedNamesake = [this](const Profile* person) {
        return person->isDeleted && profileIdFor(person->name) == profileIdFor(name_->text());
    };
    if (known)
        remark_->setText(tr("%1 has played here before. Welcome back!").arg(personName(*known)));
    else if (hasName && edited_ == nullptr &&
             std::ranges::any_of(profiles_.all(), isDeletedNamesake))
        remark_->setText(tr("This starts afresh. The deleted player of this name can be brought "
                            "back under \"Rename, merge or delete\"."));
    else
        remark_->setText(tr("Each name has its own results, rating and puzzles."));
}

void PersonDialog::accept() {
    if (!ok_->isEnabled())
        return;
    if (const Status renamed =
            edited_ ? profiles_.rename(edited_->id, name_->text()) : Status(success);
        !renamed) {
        remark_->setForegroundRole(warningRole);
        remark_->setText(translated(renamed.error()));
        return;
    }
    const bool isBack = edited_ == nullptr && profiles_.findByName(name_->text()) != nullptr;
    const std::string id = profiles_.add(name_->text()).id;
    if (!isBack)
        profiles_.setPortrait(id, faces_->checkedId());
    if (const Profile* nameless = profiles_.findByName({});
        nameless != nullptr && takesGames_->isChecked())
        profiles_.merge(nameless->id, id);
    QDialog::accept();
    emit saved(id);
}

} // namespace quadrille::ui
