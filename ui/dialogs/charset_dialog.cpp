#include "ui/dialogs/charset_dialog.h"

#include "core/storage/charset.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace quadrille::ui {
namespace {

constexpr qsizetype maxSamples = 20;
constexpr qsizetype maxLines = 40;

/// It starts a little before the first byte that is not ASCII, and on a whole letter of UTF-16.
QByteArray sampleOf(const QByteArray& text) {
    constexpr qsizetype lead = 200;
    constexpr qsizetype length = 65'536;
    const qsizetype first =
        std::ranges::find_if(text, [](unsigned char byte) { return byte > 127; }) - text.begin();
    const qsizetype at = first == text.size() ? 0 : first;
    return text.mid(std::max<qsizetype>(at - lead, 0) / 2 * 2, length);
}

/// The stretches of a text that depend on its charset, or else its first lines.
QStringList linesToShow(const QString& text) {
    static const QRegularExpression stretch(R"([^\r\n]{0,30}[^\x00-\x7F][^\r\n]{0,50})");
    QStringList lines;
    for (auto matches = stretch.globalMatch(text); matches.hasNext() && lines.size() < maxLines;)
        lines << matches.next().captured().trimmed();
    return lines.isEmpty() ? text.left(400).split('\n') : lines;
}

} // namespace

CharsetDialog::CharsetDialog(const QList<QByteArray>& texts, QWidget* parent)
    : QDialog(parent), charsets_(new QComboBox(this)), preview_(new QPlainTextEdit(this)) {
    setWindowTitle(tr("Text encoding"));
    std::ranges::transform(texts.mid(0, maxSamples), std::back_inserter(samples_), sampleOf);
    QLabel* question = plainLabel("question", this);
    question->setWordWrap(true);
    question->setText(tr("The encoding of %n file(s) is not known. Choose the one in which the "
                         "names and the comments below read correctly.",
                         nullptr, static_cast<int>(texts.size())));
    for (const auto& [name, use] : {std::pair{"Windows-1252", tr("Western European")},
                                    {"Windows-1250", tr("Central European")},
                                    {"Windows-1257", tr("Baltic")},
                                    {"Windows-1251", tr("Cyrillic")},
                                    {"Windows-1253", tr("Greek")},
                                    {"Windows-1254", tr("Turkish")},
                                    {"Windows-1258", tr("Vietnamese")},
                                    {"GBK", tr("Chinese, simplified")},
                                    {"Big5", tr("Chinese, traditional")},
                                    {"Shift_JIS", tr("Japanese")},
                                    {"EUC-KR", tr("Korean")},
                                    {"UTF-8", tr("Unicode")},
                                    {"UTF-16LE", tr("Unicode")},
                                    {"UTF-16BE", tr("Unicode")}})
        charsets_->addItem(use + " (" + name + ')', QString(name));
    charsets_->setObjectName("charset");
    charsets_->setAccessibleName(windowTitle());
    charsets_->setMaxVisibleItems(charsets_->count());
    preview_->setObjectName("preview");
    preview_->setAccessibleName(tr("Preview"));
    preview_->setReadOnly(true);
    preview_->setTabChangesFocus(true);
    setStyleVariant(*preview_, StyleVariant::Card);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(tr("Open"), QDialogButtonBox::AcceptRole)->setDefault(true);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 18, 18, 14);
    layout->setSpacing(10);
    for (QWidget* part : std::initializer_list<QWidget*>{question, charsets_, preview_, buttons})
        layout->addWidget(part);
    resize(QSize(34, 20) * fontMetrics().height());
    connect(charsets_, &QComboBox::currentIndexChanged, this, &CharsetDialog::showPreview);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showPreview();
}

std::string CharsetDialog::charset() const {
    return charsets_->currentData().toString().toStdString();
}

void CharsetDialog::showPreview() {
    QStringList lines;
    for (const QByteArray& sample : samples_)
        if (const auto text = toUtf8(sample, {charset(), true}))
            lines << linesToShow(QString::fromUtf8(*text));
    lines.removeDuplicates();
    preview_->setPlainText(lines.mid(0, maxLines).join('\n'));
}

} // namespace quadrille::ui
