#include "ui/dialogs/game_chooser.h"

#include "ui/text/wording.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QTableView>

namespace quadrille::ui {
namespace {

class FoundGamesModel : public QAbstractTableModel {
public:
    FoundGamesModel(const std::vector<GameCaption>& games, QObject* parent)
        : QAbstractTableModel(parent), games_(games) {}

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(games_.size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 5; }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
            return {};
        return QStringList{GameChooser::tr("No."), GameChooser::tr("Players"),
                           GameChooser::tr("Date"), GameChooser::tr("Rules"),
                           GameChooser::tr("Result")}
            .value(section);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole || !index.isValid())
            return {};
        const GameCaption& game = games_.at(index.row());
        if (index.column() == 3)
            return translated(game.rules);
        const std::array fields{std::to_string(index.row() + 1), game.players, game.date,
                                std::string(), game.result};
        return QString::fromStdString(fields.at(index.column()));
    }

private:
    const std::vector<GameCaption>& games_;
};

} // namespace

GameChooser::GameChooser(std::vector<GameCaption> games, QWidget* parent)
    : QDialog(parent), games_(std::move(games)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Choose one of %1 games").arg(games_.size()));
    auto* shown = new QSortFilterProxyModel(this);
    shown->setSourceModel(new FoundGamesModel(games_, this));
    shown->setFilterKeyColumn(-1);
    shown->setFilterCaseSensitivity(Qt::CaseInsensitive);
    auto* filter = new QLineEdit(this);
    filter->setPlaceholderText(tr("Look for a name, a date or a result"));
    filter->setAccessibleName(filter->placeholderText());
    auto* list = new QTableView(this);
    styleAsCard(*list);
    list->setAccessibleName(windowTitle());
    list->setModel(shown);
    list->setSelectionBehavior(QTableView::SelectRows);
    list->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
    list->setColumnWidth(0, 4 * fontMetrics().height());
    list->selectRow(0);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel, this);
    auto* layout = new QVBoxLayout(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{filter, list, buttons})
        layout->addWidget(widget);
    resize(QSize(38, 26) * fontMetrics().height());

    connect(filter, &QLineEdit::textChanged, this, [=](const QString& text) {
        shown->setFilterFixedString(text);
        list->selectRow(0);
        buttons->button(QDialogButtonBox::Open)->setEnabled(shown->rowCount() > 0);
    });
    connect(list, &QTableView::doubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [=, this] {
        if (const QModelIndex row = shown->mapToSource(list->currentIndex()); row.isValid())
            emit chosen(row.row());
    });
}

} // namespace quadrille::ui
