#include "ui/challenges/challenges_page.h"

#include "ui/challenges/daily_panel.h"
#include "ui/pages/opponents.h"
#include "ui/text/wording.h"
#include "ui/widgets/trophy_art.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>

namespace quadrille::ui {
namespace {

QString tileName(const GameKind& kind, const QString& name) {
    return QString::fromStdString(kind.id) + ' ' + name;
}

bool isLesson(const Challenge& challenge, const Shelf& shelf) {
    return shelf.kind == Shelf::Kind::Courses && challenge.parts.size() == 1;
}

/// Gives how much of it is done.
std::optional<double> showChallenge(Tile& tile, const Challenge& challenge, const Shelf& shelf,
                                    const Learner& learner) {
    Tile::Content content{translated(challenge.title), challenge.picture};
    if (challenge.parts.isEmpty()) {
        content.caption = challenge.caption(learner);
        tile.setContent(std::move(content));
        return std::nullopt;
    }
    const Progress progress = learner.progress();
    const auto parts = static_cast<int>(challenge.parts.size());
    int stars = 0;
    int done = 0;
    for (const QString& id : challenge.parts) {
        stars += progress.starsFor(id);
        done += progress.starsFor(id) > 0 ? 1 : 0;
    }
    content.spoken = spokenStars(stars, mostStars * parts);
    if (shelf.kind == Shelf::Kind::Scenes) {
        content.stars = stars;
        content.caption = QString::number(&challenge - shelf.challenges.data() + 1);
    } else if (!isLesson(challenge, shelf)) {
        content.caption = QString("★ %1 / %2").arg(stars).arg(mostStars * parts);
        content.share = 1.0 * done / parts;
        content.badge = done == parts ? paintCup : nullptr;
    } else {
        content.badge = done > 0 ? paintTick : nullptr;
        content.spoken = done > 0 ? ChallengesPage::tr("done") : QString();
    }
    tile.setContent(std::move(content));
    return 1.0 * done / parts;
}

} // namespace

ChallengesPage::ChallengesPage(QWidget* shelves, const TabModule& tab, MedalSource medals)
    : Page(scrollable(shelves)), shelves_(shelves), medals_(std::move(medals)),
      curriculum_(tab.challenges(tab)),
      statistics_(createButton("statistics", [this] { emit statisticsRequested(); })) {
    auto* column = new QVBoxLayout(shelves);
    column->setContentsMargins({});
    column->setSpacing(4);
}

ChallengesPage::ChallengesPage(const TabModule& tab, Profiles& profiles, const std::string& profile,
                               MedalSource medals)
    : ChallengesPage(new QWidget, tab, std::move(medals)) {
    for (const GameModule& module : tab.games)
        for (const Ladder& ladder : module.kind->ladders)
            addLadder(module, ladder);
    ladderCount_ = sections_.size();
    for (const Shelf& shelf : curriculum_.shelves)
        addShelf(shelf, {&profiles, profile, shelf.game});
    qobject_cast<QBoxLayout*>(shelves_->layout())->addStretch(0);

    daily_ = new DailyPanel({&profiles, profile, &tab.firstKind()}, curriculum_.dailyPicture, this);
    connect(daily_, &DailyPanel::dayChosen, this, [this](QDate day) {
        emit pageOpened(curriculum_.createDailyPage(daily_->learner(), day));
    });
    panel().addWidget(daily_);
    panel().addStretch(1);
    addRow({statistics_});
    addBackButton();
    followPanelWithTabKey();
    ChallengesPage::refresh();
}

ChallengesPage::Section& ChallengesPage::addSection(const Text& title, const Text& note,
                                                    Tile::Shape shape) {
    Section& section =
        sections_.emplace_back(Section{title, note, plainLabel("shelf", shelves_),
                                       mutedLabel(shelves_), new TileGrid(shape, shelves_)});
    section.titleLabel->setWordWrap(false);
    section.titleLabel->setFont(scaled(font(), 1.1, QFont::Bold));
    section.noteLabel->setAlignment(Qt::AlignVCenter);
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(2, 5, 0, 0);
    heading->setSpacing(12);
    heading->addWidget(section.titleLabel);
    heading->addWidget(section.noteLabel, 1);
    auto* column = qobject_cast<QBoxLayout*>(shelves_->layout());
    column->addLayout(heading);
    column->addWidget(section.grid, 1);
    return section;
}

void ChallengesPage::addLadder(const GameModule& module, const Ladder& ladder) {
    const GameKind& kind = *module.kind;
    const Text silver =
        ladder.unbeatable.empty()
            ? phrase("Challenges", "Silver medal: win without help.")
            : phrase("Challenges", "Silver medal: win without help. Against %1, a draw will do.")
                  .with((*findChoice(kind.levels, ladder.unbeatable))->name);
    Section& section = addSection(
        ladder.name == kind.name && sections_.empty() ? phrase("Challenges", "Opponents")
                                                      : ladder.name,
        phrase("Challenges", "%1 %2").with(silver).with(ladder.handsomeWin), Tile::Shape::Upright);
    for (const std::string& level : ladder.levels) {
        Tile* tile = section.grid->add(tileName(kind, QString::fromStdString(level)));
        connect(tile, &QPushButton::clicked, this,
                [this, &kind, &ladder, &level] { emit opponentChosen(kind, ladder, level); });
        const auto refresh = [this, tile, &module, &level] {
            const Medal medal = medals_(*module.kind).against(level);
            tile->setContent({.title = nameIn(module.kind->levels, level),
                              .picture = module.portraitOf(level),
                              .badge = artworkOf(medal),
                              .spoken = nameOf(medal)});
            return medal == Medal::None ? 0.0 : 1.0;
        };
        section.entries.push_back({tile, refresh, phrase("Challenges", "An opponent to beat: %1")});
    }
}

void ChallengesPage::addShelf(const Shelf& shelf, const Learner& learner) {
    Section& section =
        addSection(shelf.title, shelf.note,
                   shelf.kind == Shelf::Kind::Scenes ? Tile::Shape::Upright : Tile::Shape::Wide);
    for (const Challenge& challenge : shelf.challenges) {
        const Text proposal = isLesson(challenge, shelf)
                                  ? phrase("Challenges", "A lesson of one minute: %1")
                                  : phrase("Challenges", "%1: %2").with(shelf.title);
        Tile* tile = section.grid->add(tileName(*shelf.game, challenge.name));
        connect(tile, &QPushButton::clicked, this, [this, tile, &challenge, learner] {
            opened_ = tile;
            emit pageOpened(challenge.createPage(learner));
        });
        section.entries.push_back(
            {tile,
             [=, &challenge, &shelf] { return showChallenge(*tile, challenge, shelf, learner); },
             proposal});
    }
}

// What comes next is the first unfinished tile of the section that has the fewest finished ones, so
// the kinds of challenge take turns. A ladder waits for the shelves.
void ChallengesPage::refresh() {
    const Entry* next = nullptr;
    std::pair<int, bool> least{INT_MAX, true};
    for (std::size_t index = 0; const Section& section : sections_) {
        section.titleLabel->setText(translated(section.title));
        section.noteLabel->setText(translated(section.note));
        const Entry* unfinished = nullptr;
        std::pair<int, bool> rank{0, index++ < ladderCount_};
        for (const Entry& entry : section.entries)
            if (const std::optional<double> share = entry.refresh(); share == 1)
                ++rank.first;
            else if (share && unfinished == nullptr)
                unfinished = &entry;
        if (unfinished != nullptr && rank < least)
            std::tie(next, least) = std::pair(unfinished, rank);
    }
    daily_->refresh();
    statistics_->setText(tr("Statistics"));
    if (next == nullptr) {
        promptBar().setPrompt({.headline = tr("All done!"),
                               .detail = tr("There is a new challenge every day."),
                               .picture = paintCup});
        return;
    }
    Tile::Content content = next->tile->content();
    promptBar().setPrompt(
        {.headline = tr("Up next"),
         .detail = translated(next->proposal.with(content.title.toStdString())),
         .actions = {{{}, {}, {tr("Let's go"), [tile = next->tile] { tile->click(); }}}},
         .picture = content.picture});
    content.standsOut = true;
    next->tile->setContent(std::move(content));
    setFocusProxy(opened_ ? opened_ : next->tile);
}

void ChallengesPage::showEvent(QShowEvent* event) {
    refresh();
    announce(promptBar().prompt().spoken());
    Page::showEvent(event);
}

} // namespace quadrille::ui
