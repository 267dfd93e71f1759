#include "ui/analysis/notes_panel.h"

#include "ui/theme/style_variant.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPlainTextEdit>
#include <QPushButton>

namespace quadrille::ui {
namespace {

/// It keeps typing quick.
constexpr qsizetype longestComment = 20'000;

} // namespace

NotesPanel::NotesPanel(QWidget* parent)
    : QWidget(parent), tools_(new QButtonGroup(this)), numbers_(toggleButton("numbers", this)),
      comment_(new QPlainTextEdit(this)) {
    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    // The first tries moves, and the others come in the order of Markup::Shape.
    for (const auto& [name, sign] : {std::pair{"moveTool", "●"},
                                     {"circleTool", "○"},
                                     {"squareTool", "□"},
                                     {"triangleTool", "△"},
                                     {"crossTool", "×"},
                                     {"labelTool", "A"}}) {
        QPushButton* tool = toggleButton(name, this);
        tool->setText(sign);
        tool->setMinimumWidth(26);
        tools_->addButton(tool, static_cast<int>(tools_->buttons().size()));
        row->addWidget(tool, 2);
    }
    tools_->button(0)->setChecked(true);
    numbers_->setText("1 2 3");
    numbers_->setMinimumWidth(50);
    row->addSpacing(6);
    row->addWidget(numbers_, 3);

    comment_->setObjectName("comment");
    setStyleVariant(*comment_, StyleVariant::Card);
    comment_->setTabChangesFocus(true);
    comment_->setMinimumHeight(fontMetrics().height() + 20);
    comment_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(row);
    layout->addWidget(comment_, 1);

    connect(comment_, &QPlainTextEdit::textChanged, this, [this] {
        if (comment_->document()->characterCount() > longestComment &&
            comment_->document()->isUndoAvailable())
            comment_->undo();
        else
            emit commentTyped(comment_->toPlainText().trimmed().toStdString());
    });
    connect(tools_, &QButtonGroup::idClicked, this, &NotesPanel::toolsChanged);
    connect(numbers_, &QPushButton::clicked, this, &NotesPanel::toolsChanged);
}

void NotesPanel::showComment(const std::string& comment) {
    if (const QString text = QString::fromStdString(comment);
        text != comment_->toPlainText().trimmed()) {
        const QSignalBlocker quiet(this);
        comment_->setPlainText(text);
    }
    comment_->setPlaceholderText(tr("Your comment on this position"));
    comment_->setAccessibleName(tr("Comment"));
    const QStringList names{tr("Try moves"),          tr("Mark with a circle"),
                            tr("Mark with a square"), tr("Mark with a triangle"),
                            tr("Mark with a cross"),  tr("Mark with a letter"),
                            tr("Number the stones")};
    const QList<QAbstractButton*> buttons = tools_->buttons() << numbers_;
    for (int index = 0; QAbstractButton * button : buttons) {
        button->setAccessibleName(names.at(index));
        button->setToolTip(names.at(index++));
    }
}

std::optional<Markup::Shape> NotesPanel::shape() const {
    return tools_->checkedId() > 0
               ? std::optional(static_cast<Markup::Shape>(tools_->checkedId() - 1))
               : std::nullopt;
}

bool NotesPanel::showsNumbers() const {
    return numbers_->isChecked();
}

} // namespace quadrille::ui
