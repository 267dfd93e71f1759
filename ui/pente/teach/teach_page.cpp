#include "ui/pente/teach/teach_page.h"

#include "core/base/strings.h"
#include "core/pente/magazine.h"
#include "core/storage/charset.h"
#include "core/storage/files.h"
#include "ui/lines/stone_board.h"
#include "ui/pente/teach/pattern_editor.h"
#include "ui/text/wording.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QProgressBar>
#include <QPushButton>

namespace quadrille::ui {
namespace {

constexpr int gamesInAMatch = 200;
/// What the program gives a point about which it knows nothing.
constexpr int plainValue = 500;

QStringList linesFor(const pente::PatternTable& table) {
    QStringList lines;
    for (const std::string& row : rowsOf(table))
        lines << QString::fromStdString(row);
    return lines;
}

} // namespace

TeachPage::TeachPage(const GameTree& game, Notebook& notebook)
    : BoardPage(*GameTree::start(pente::kind()), new StoneBoard(nullptr)), notebook_(notebook),
      table_(pente::standardPatternTable()), editor_(new PatternEditor(this)),
      legend_(mutedLabel(this)), progress_(new QProgressBar(this)),
      match_(createButton("match", [this] { toggleMatch(); })) {
    const auto button = [this](const char* name, const Text& words, std::function<void()> command) {
        return buttons_.emplace_back(createButton(name, std::move(command)), words).first;
    };
    setPanelWidth(52);
    progress_->setTextVisible(false);
    progress_->setMaximum(gamesInAMatch);
    progress_->hide();
    addRow({button("letItPlay", phrase("Teach", "Let it play"),
                   [this] {
                       choose(state().outcome == ColourOutcome::Undecided
                                  ? playWithTable(state(), table_, random_.next())
                                  : Cell());
                   }),
            button("takeBack", phrase("Teach", "Take back"), [this] { takeBack(); }),
            button("clear", phrase("Teach", "Clear"), [this] {
                goTo(NodeId::Root);
                showValues();
            })});
    panel().addWidget(editor_, 1);
    panel().addWidget(legend_);
    addRow({button("addRow", phrase("Teach", "Add a row"), [this] { editor_->addRow(); }),
            button("removeRow", phrase("Teach", "Remove the row"),
                   [this] { editor_->removeCurrentRow(); })});
    addRow({button("import", phrase("Teach", "Import…"), [this] { askForFile(false); }),
            button("export", phrase("Teach", "Export…"), [this] { askForFile(true); }),
            button("restore", phrase("Teach", "Original table"),
                   [this] { takeTable(pente::standardPatternTable()); })});
    panel().addWidget(progress_);
    addRow({match_});
    addBackButton();

    editor_->setRows(notebook.patternTable().value_or(linesFor(table_)));
    if (auto own = editor_->table())
        table_ = std::move(*own);
    connect(editor_, &PatternEditor::edited, this, &TeachPage::takeEdit);
    setTree(game);
    if (game.isOver())
        goTo(game.currentNode().parent);
    board().setPlayable(true);
    TeachPage::refresh();
}

void TeachPage::refresh() {
    for (const auto& [button, words] : buttons_)
        button->setText(translated(words));
    match_->setText(matchTask_.isRunning() ? tr("Stop the match")
                                           : tr("Play a match against the original"));
    editor_->setAccessibleName(tr("Pattern table"));
    editor_->setHorizontalHeaderLabels({tr("Pattern"), "1", "2", "3", "4", "5"});
    legend_->setText(tr("X is the program's stone, O its opponent's, and a dot an empty point. "
                        "Each number is added to its point."));
    editor_->setToolTip(legend_->text());
    refreshBoard();
    showValues();
}

void TeachPage::resizeEvent(QResizeEvent* event) {
    legend_->setVisible(height() > 30 * fontMetrics().height());
    BoardPage::resizeEvent(event);
}

void TeachPage::showValues() {
    BoardMarks marks;
    const pente::PointValues values = magazineValues(state(), state().toMove, table_);
    const std::vector<Cell> points =
        state().outcome == ColourOutcome::Undecided ? legalMoves(state()) : std::vector<Cell>();
    for (const Cell point : points)
        if (values[point] != plainValue)
            marks.push_back({BoardMark::Shape::Number, point,
                             phrase("Teach", "value %1").with(values[point]),
                             static_cast<int>(std::clamp<std::int64_t>(values[point], -999'000'000,
                                                                       999'000'000))});
    board().setMarks(marks);
    if (const auto table = editor_->table(); !table) {
        refuse(table.error());
        return;
    }
    if (state().outcome != ColourOutcome::Undecided) {
        showPrompt({tr("Game over"), tr("Take a stone back, or clear the board.")});
        return;
    }
    showPrompt(
        {state().toMove == Colour::First ? tr("White to play") : tr("Black to play"),
         tr("The program plays the highest value; a bare point is worth 500. Place stones, or edit "
            "its table.")});
}

void TeachPage::refuse(const Text& reason) {
    showPrompt({{}, translated(reason), PromptBar::Tone::Refusal});
}

void TeachPage::choose(Cell point) {
    if (play(point))
        showValues();
}

void TeachPage::takeBack() {
    // A choice of colour goes back with the stone before it.
    const std::size_t stones = state().moves.size();
    while (stones > 0 && state().moves.size() == stones)
        goTo(tree().currentNode().parent);
    showValues();
}

void TeachPage::takeTable(const pente::PatternTable& table) {
    const QStringList replaced = editor_->rows();
    editor_->setRows(linesFor(table));
    takeEdit();
    showPrompt({{},
                tr("The table has been replaced."),
                PromptBar::Tone::Plain,
                {{{tr("Get mine back"), [this, replaced] {
                       setFocus();
                       editor_->setRows(replaced);
                       takeEdit();
                   }}}}});
}

void TeachPage::takeEdit() {
    if (matchTask_.isRunning())
        toggleMatch();
    notebook_.setPatternTable(editor_->rows());
    if (auto table = editor_->table())
        table_ = std::move(*table);
    showValues();
}

void TeachPage::toggleMatch() {
    if (matchTask_.isRunning()) {
        matchTask_.cancel();
    } else if (editor_->table()) {
        progress_->setValue(0);
        matchTask_.start(
            [this, table = table_](const std::stop_token& stop) {
                return challengeStandardTable(
                    table, gamesInAMatch, stop, [this](const Score& score) {
                        matchTask_.post([this, score] { tellScore(score); });
                    });
            },
            [this](const Score& score) {
                progress_->hide();
                refresh();
                tellScore(score);
                announce(promptBar().prompt().spoken());
            });
    }
    progress_->setVisible(matchTask_.isRunning());
    refresh();
}

void TeachPage::tellScore(const Score& score) {
    progress_->setValue(score.games());
    const auto [low, high] = score.interval();
    QString verdict = tr("Too close to call.");
    if (low > 0.5 || high < 0.5)
        verdict =
            low > 0.5 ? tr("Your table is the stronger.") : tr("The original is the stronger.");
    promptBar().setPrompt(
        {tr("Your table: %1%").arg(qRound(100 * score.share())),
         tr("Won %1, drawn %2, lost %3.").arg(score.wins).arg(score.draws).arg(score.losses) + ' ' +
             (matchTask_.isRunning() ? QString() : verdict),
         PromptBar::Tone::Banner});
}

void TeachPage::askForFile(bool toSave) {
    auto* dialog = new QFileDialog(this, tr("Pattern table"), QDir::homePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setDefaultSuffix("txt");
    dialog->setAcceptMode(toSave ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    dialog->setFileMode(toSave ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this,
            toSave ? &TeachPage::exportTo : &TeachPage::importFrom);
    dialog->open();
}

void TeachPage::importFrom(const QString& path) {
    const auto content = readFile(path);
    const auto text = content ? decodeFile(*content) : content.error();
    const auto table =
        text ? pente::parsePatternTable(withPlainSpaces(viewOf(*text))) : text.error();
    if (table && !table->empty())
        takeTable(*table);
    else
        refuse(phrase("Teach", "The table was not imported. %1")
                   .with(table ? phrase("Record", "The file is empty.") : table.error()));
}

void TeachPage::exportTo(const QString& path) {
    if (const Status written = writeFile(path, editor_->rows().join('\n').toUtf8() + '\n');
        !written)
        refuse(phrase("Teach", "The table was not exported. %1").with(written.error()));
}

} // namespace quadrille::ui
