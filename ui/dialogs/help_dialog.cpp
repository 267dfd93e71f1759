#include "ui/dialogs/help_dialog.h"

#include "ui/text/wording.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPainter>
#include <QScreen>
#include <QTextBrowser>

namespace quadrille::ui {
namespace {

QString element(const QString& tag, const QString& text) {
    return QString("<%1>%2</%1>").arg(tag, text.toHtmlEscaped());
}

QString paragraphs(const std::vector<Text>& texts) {
    QString html;
    for (const Text& text : texts)
        html += element("p", translated(text));
    return html;
}

QString tableOf(const std::vector<Choice>& choices) {
    QString html = "<table cellpadding=3>";
    for (const Choice& choice : choices)
        html += "<tr>" + element("th", translated(choice.name)) +
                element("td", translated(choice.description)) + "</tr>";
    return html + "</table>";
}

constexpr int cellPixels = 24;

QImage imageFrom(const Figure& figure, double pixelRatio) {
    QImage image(QSize(figure.size.columns, figure.size.rows) * cellPixels * pixelRatio,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(cellPixels * pixelRatio, cellPixels * pixelRatio);
    figure.paint(painter);
    return image;
}

/// Adds the figure to `pictures`, and gives its place in the page.
QString imageOf(const Figure& figure, std::vector<Figure>& pictures) {
    pictures.push_back(figure);
    return QString("<img src='%1' width=%2 height=%3>")
        .arg(pictures.size() - 1)
        .arg(figure.size.columns * cellPixels)
        .arg(figure.size.rows * cellPixels);
}

/// Side by side, each above its caption.
QString rowOf(const std::vector<Figure>& figures, std::vector<Figure>& pictures) {
    QString images;
    QString captions;
    for (const Figure& figure : figures) {
        images +=
            "<td align=center valign=bottom width='33%'>" + imageOf(figure, pictures) + "</td>";
        captions += "<td align=center>" + element("i", translated(figure.caption)) + "</td>";
    }
    return "<table cellpadding=3 width='100%'><tr>" + images + "</tr><tr>" + captions +
           "</tr></table>";
}

QString tableOf(const GameModule& module, const Ladder& ladder, std::vector<Figure>& pictures) {
    QString html = "<table cellpadding=3>";
    for (const std::string& id : ladder.levels) {
        const Choice& level = **findChoice(module.kind->levels, id);
        const Figure face{{1, 1}, module.portraitOf(id), {}};
        const auto rating = ladder.ratings.find(id);
        html += "<tr><td>" + imageOf(face, pictures) + "</td>" +
                element("th", translated(level.name)) +
                element("td", rating == ladder.ratings.end() ? QString()
                                                             : QString::number(rating->second)) +
                element("td", translated(level.description)) + "</tr>";
    }
    return html + "</table>";
}

/// What holds in this game besides its rule set.
QString listOf(const std::vector<Option>& options, const OptionValues& inUse) {
    QString items;
    for (const Option& option : options) {
        const std::string& value = inUse.at(option.key);
        if (option.kind == Option::Kind::Choice || !option.appliesWith(inUse) || value == "no")
            continue;
        const QString label = translated(option.label);
        items += element("li", option.kind == Option::Kind::Switch
                                   ? label
                                   : HelpDialog::tr("%1: %2").arg(
                                         label, QString::fromStdString(value).replace(',', ", ")));
    }
    return items.isEmpty() ? items : "<ul>" + items + "</ul>";
}

} // namespace

HelpDialog::HelpDialog(const QString& title, const QString& html, QSize size,
                       std::span<const Figure> pictures, QWidget* parent)
    : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    auto* page = new QTextBrowser(this);
    page->setFrameShape(QFrame::NoFrame);
    page->document()->setDocumentMargin(18);
    page->document()->setDefaultStyleSheet(
        "h2, h3 { color: " + theme().accent.name() +
        "; } p { line-height: 120%; }"
        "th { text-align: left; padding-right: 12px; white-space: nowrap; } th, td { "
        "vertical-align: middle; }");
    for (int index = 0; const Figure& figure : pictures)
        page->document()->addResource(QTextDocument::ImageResource, QString::number(index++),
                                      imageFrom(figure, devicePixelRatioF()));
    page->setHtml(html);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(page);
    layout->addWidget(buttons);
    resize(size.boundedTo(screen()->availableSize() * 0.9));
}

void HelpDialog::showRules(const GameModule& module, const OptionValues& inUse, QWidget* parent) {
    const QString name = translated(module.kind->name);
    const Choice& rules = **findChoice(module.kind->options.front().choices, inUse.at(rulesKey));
    std::vector<Figure> pictures;
    QString html = element("h2", name) + rowOf(module.figures, pictures) + paragraphs(module.rules);
    if (module.kind->options.front().choices.size() > 1)
        html += element("h3", translated(rules.name)) + paragraphs({rules.description});
    html += listOf(module.kind->options, inUse);
    for (const Option& option : module.kind->options)
        if (option.choices.size() > 1)
            html += element("h3", tr("Rules to choose from")) + tableOf(option.choices);
    html += element("h3", tr("How to play")) + paragraphs(module.controls);
    html += element("h3", tr("Levels and their ratings")) +
            tableOf(module, module.kind->ladderFor(inUse), pictures) + paragraphs({module.credit});
    (new HelpDialog(tr("Rules: %1").arg(name), html, {680, 620}, pictures, parent))->show();
}

void HelpDialog::showAbout(const GameModules& modules, QWidget* parent) {
    QString html =
        element("h2", "Quadrille " QUADRILLE_VERSION) +
        element("p", tr("Naval battle, morpion and Pente: the games of squared paper.")) +
        element("h3", tr("Credits"));
    for (const GameModule& module : modules)
        html += paragraphs({module.credit});
    html += element("h3", tr("Licence")) +
            element("p", tr("Quadrille is free software under the MIT licence. It is built with "
                            "Qt %1, under the GNU LGPL version 3.")
                             .arg(qVersion()));
    (new HelpDialog(tr("About Quadrille"), html, {540, 470}, {}, parent))->show();
}

} // namespace quadrille::ui
