#include "ui/dialogs/engines_dialog.h"

#include "core/game/record.h"
#include "ui/text/wording.h"
#include "ui/widgets/widgets.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QProcess>

namespace quadrille::ui {
namespace {

/// The reverse of QProcess::splitCommand.
QString joined(QStringList arguments) {
    for (QString& argument : arguments)
        if (argument.replace('"', R"(""")").contains(' '))
            argument = '"' + argument + '"';
    return arguments.join(' ');
}

QLineEdit* field(const QString& name) {
    auto* edit = new QLineEdit;
    edit->setObjectName(name);
    return edit;
}

} // namespace

EnginesDialog::EnginesDialog(std::vector<EngineProgram> engines, const Text& description,
                             QWidget* parent)
    : QDialog(parent), engines_(std::move(engines)), list_(new QListWidget), fields_(new QWidget),
      name_(field("engineName")), path_(field("enginePath")), arguments_(field("engineArguments")),
      error_(errorLabel(this)), remove_(new QPushButton(tr("Remove"))) {
    setWindowTitle(tr("Other engines"));
    QLabel* introduction = mutedLabel(this);
    introduction->setText(
        translated(description) + ' ' +
        tr("It runs as a program on your computer, so add only one that you trust."));
    list_->setAccessibleName(tr("Engines"));
    list_->setMinimumHeight(4 * fontMetrics().height());
    auto* add = new QPushButton(tr("Add…"));
    add->setObjectName("addEngine");
    remove_->setObjectName("removeEngine");
    name_->setMaxLength(PlayerInfo::maxTypedName);
    arguments_->setPlaceholderText(tr("Usually none"));

    auto* form = new QFormLayout(fields_);
    form->setContentsMargins({});
    form->addRow(tr("Name"), name_);
    form->addRow(tr("Program"), path_);
    form->addRow(tr("Arguments"), arguments_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    ok_ = buttons->button(QDialogButtonBox::Ok);
    auto* layout = new QGridLayout(this);
    layout->addWidget(introduction, 0, 0, 1, 2);
    layout->addWidget(list_, 1, 0, 3, 1);
    layout->addWidget(add, 1, 1);
    layout->addWidget(remove_, 2, 1);
    layout->addWidget(fields_, 4, 0, 1, 2);
    layout->addWidget(error_, 5, 0, 1, 2);
    layout->addWidget(buttons, 6, 0, 1, 2);
    layout->setRowStretch(3, 1);
    resize(70 * fontMetrics().horizontalAdvance('x'), 24 * fontMetrics().height());

    connect(add, &QPushButton::clicked, this, &EnginesDialog::browse);
    connect(remove_, &QPushButton::clicked, this, &EnginesDialog::remove);
    connect(list_, &QListWidget::currentRowChanged, this, &EnginesDialog::showSelected);
    for (const QLineEdit* edit : {name_, path_, arguments_})
        connect(edit, &QLineEdit::textEdited, this, &EnginesDialog::takeFields);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (const EngineProgram& engine : engines_)
        list_->addItem(engine.name);
    list_->setCurrentRow(0);
    showSelected();
}

void EnginesDialog::browse() {
    auto* chooser = new QFileDialog(this, tr("Choose the engine's program"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFile);
    connect(chooser, &QFileDialog::fileSelected, this, &EnginesDialog::add);
    chooser->open();
}

void EnginesDialog::add(const QString& path) {
    const QString name = QFileInfo(path).completeBaseName().remove("pbrain-").simplified().left(
        PlayerInfo::maxTypedName);
    engines_.push_back({name, path});
    list_->addItem(name);
    list_->setCurrentRow(list_->count() - 1);
    name_->setFocus();
    name_->selectAll();
}

void EnginesDialog::remove() {
    engines_.erase(engines_.begin() + list_->currentRow());
    const QSignalBlocker blocker(list_);
    delete list_->currentItem();
    showSelected();
}

void EnginesDialog::showSelected() {
    const int row = list_->currentRow();
    const EngineProgram engine = row < 0 ? EngineProgram() : engines_.at(row);
    name_->setText(engine.name);
    path_->setText(QDir::toNativeSeparators(engine.path));
    arguments_->setText(joined(engine.arguments));
    fields_->setEnabled(row >= 0);
    remove_->setEnabled(row >= 0);
    error_->setText(problem());
    ok_->setEnabled(problem().isEmpty());
}

void EnginesDialog::takeFields() {
    engines_.at(list_->currentRow()) = {name_->text().simplified(),
                                        QDir::fromNativeSeparators(path_->text().trimmed()),
                                        QProcess::splitCommand(arguments_->text())};
    list_->currentItem()->setText(name_->text().simplified());
    error_->setText(problem());
    ok_->setEnabled(problem().isEmpty());
}

QString EnginesDialog::problem() const {
    for (const auto& [name, path, arguments] : engines_) {
        if (name.isEmpty())
            return tr("Each engine needs a name.");
        if (std::ranges::count(engines_, name, &EngineProgram::name) > 1)
            return tr("Two engines are named %1.").arg(name);
        if (const QFileInfo file(path); !file.isAbsolute() || !file.isFile())
            return tr("%1: there is no file at that full path.").arg(name);
        if (!QFileInfo(path).isExecutable())
            return tr("%1: that file cannot be run as a program.").arg(name);
    }
    return {};
}

} // namespace quadrille::ui
