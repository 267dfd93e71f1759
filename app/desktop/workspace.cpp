#include "app/desktop/workspace.h"

#include "ui/pages/faces.h"
#include "ui/text/wording.h"
#include "ui/widgets/notice_bar.h"
#include "ui/widgets/trophy_art.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QEvent>

namespace quadrille::desktop {

Workspace::Workspace(AppModel& model, QMenuBar& menuBar, const std::string& firstGame,
                     QWidget* parent)
    : QWidget(parent), people_(model.people()),
      tabs_(new GameTabs(model.tabs(), model.tables(), model.people().profiles(),
                         model.preferences().settings(), firstGame)),
      presenters_(model, *tabs_), menus_(menuBar, *tabs_, presenters_, model.preferences(),
                                         model.store().notebook, model.notices()),
      studyButton_(ui::pageButton("study", this)),
      challengesButton_(ui::pageButton("challenges", this)),
      settingsButton_(ui::pageButton("settings", this)),
      personButton_(ui::pageButton("whoIsPlaying", this)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new ui::NoticeBar(model.notices(), this));
    layout->addWidget(tabs_, 1);
    addCornerButtons();

    // The menus are their context, since the tabs outlive this class's members.
    connect(tabs_, &GameTabs::pageChanged, &menus_, [this] { onPageChanged(); });
    connect(tabs_, &GameTabs::commandsChanged, &menus_, [this] { refreshCommands(); });
    connect(&model.seating(), &Seating::changed, this, &Workspace::showWhoIsPlaying);
    connect(&menus_, &Menus::whoIsPlayingRequested, personButton_, &QPushButton::click);
    retranslate();
    onPageChanged();
}

void Workspace::addCornerButtons() {
    auto* corner = new QWidget(tabs_);
    auto* layout = new QHBoxLayout(corner);
    layout->setContentsMargins(0, 0, 14, 6);
    for (QPushButton* button : {studyButton_, challengesButton_, settingsButton_, personButton_})
        layout->addWidget(button);
    personButton_->setIconSize(QSize(1, 1) * (fontMetrics().height() + 4));
    challengesButton_->setIconSize(personButton_->iconSize());
    challengesButton_->setIcon(ui::iconOf(ui::paintCup));
    tabs_->setCornerWidget(corner);
    connect(studyButton_, &QPushButton::clicked, this,
            [this] { presenters_.analysis.analyseShownGame(ui::AnalysisView::Analysis); });
    connect(challengesButton_, &QPushButton::clicked, this,
            [this] { presenters_.challenges.show(); });
    connect(settingsButton_, &QPushButton::clicked, this,
            [this] { presenters_.dialogs.showSettings(); });
    connect(personButton_, &QPushButton::clicked, this,
            [this] { presenters_.people.askWhoIsPlaying(personButton_); });
}

void Workspace::onPageChanged() {
    tabs_->current().shownPage().setFocus();
    refreshCommands();
}

void Workspace::refreshCommands() {
    menus_.refresh();
    studyButton_->setVisible(!tabs_->current().showsOtherPage() &&
                             tabs_->current().table().tree().isOver() &&
                             presenters_.analysis.canAnalyse());
}

// A narrow window has room for the portrait alone.
void Workspace::showWhoIsPlaying() {
    const Profile& person = people_.playing();
    const int letter = fontMetrics().horizontalAdvance('x');
    const QString question = tr("Who is playing?");
    QString name = person.name.isEmpty()
                       ? question
                       : fontMetrics().elidedText(person.name, Qt::ElideRight, 16 * letter);
    personButton_->setIcon(ui::iconOf(ui::faceOf(person)));
    personButton_->setText(width() < 130 * letter ? QString() : ' ' + name.replace('&', "&&"));
    personButton_->setToolTip(question);
    personButton_->setAccessibleName(question + ' ' + ui::personName(person));
}

void Workspace::retranslate() {
    studyButton_->setText(tr("Study"));
    studyButton_->setToolTip(tr("Try moves, with the engine and the library."));
    challengesButton_->setText(' ' + tr("Challenges"));
    settingsButton_->setText(tr("Settings"));
    showWhoIsPlaying();
    menus_.retranslate();
}

void Workspace::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QWidget::changeEvent(event);
}

void Workspace::resizeEvent(QResizeEvent* event) {
    showWhoIsPlaying();
    QWidget::resizeEvent(event);
}

} // namespace quadrille::desktop
