#include "ui/naval/naval_scene.h"

#include "core/naval/game.h"
#include "core/naval/notation.h"
#include "core/naval/random_fleet.h"
#include "ui/naval/chart_art.h"
#include "ui/naval/sea_words.h"
#include "ui/naval/sounds.h"
#include "ui/text/wording.h"
#include "ui/theme/painting.h"
#include "ui/widgets/widgets.h"

namespace quadrille::ui {

using naval::View;

NavalScene::NavalScene(Record record)
    : GameScene(std::move(record)), seas_{new SeaBoard(this), new SeaBoard(this)},
      curtain_(pageButton("curtain", this)), shuffle_(pageButton("shuffle", this)),
      rotate_(pageButton("rotate", this)), ready_(pageButton("ready", this)),
      layout_(*this, seas_, {curtain_, shuffle_, rotate_, ready_}) {
    seas_[0]->setObjectName("leftSea");
    seas_[1]->setObjectName("rightSea");
    seas_[0]->setTwin(seas_[1]);
    seas_[1]->setTwin(seas_[0]);
    setStyleVariant(*ready_, StyleVariant::Primary);

    for (SeaBoard* sea : seas_) {
        addBoard(sea);
        connect(sea, &BoardWidget::activated, this,
                [this, sea](Cell cell) { activate(sea, cell); });
        connect(sea, &SeaBoard::draftChanged, this, &NavalScene::onDraftChanged);
    }
    connect(shuffle_, &QPushButton::clicked, this, &NavalScene::shuffle);
    connect(ready_, &QPushButton::clicked, this, &NavalScene::confirmFleet);
    connect(curtain_, &QPushButton::clicked, this, &NavalScene::toggleCurtain);
    connect(rotate_, &QPushButton::clicked, this, [this] {
        draft_->rotate();
        onDraftChanged();
    });
}

NavalScene::Turn NavalScene::currentTurn() const {
    return {record().id, tree().current()};
}

Seat NavalScene::mover() const {
    const Position& position = tree().position();
    return position.isSecretPhase() && record().hasRemotePlayer() ? homeSeat(record())
                                                                  : position.toMove();
}

SeaBoard* NavalScene::seaOf(Seat seat) const {
    return seas_.at(seat == (hasTwoSides() ? homeSeat(record()) : Seat::First) ? 0 : 1);
}

bool NavalScene::hasTwoSides() const {
    return !viewAt<View>(shownNode()).hunt;
}

bool NavalScene::isPlacing() const {
    return acceptsMoves() && tree().position().isSecretPhase();
}

bool NavalScene::isCurtainDown(Seat seat) const {
    return record().humanCount() == 2 && !tree().isOver() &&
           (seat != mover() || curtainLiftedFor_ != currentTurn());
}

QString NavalScene::titleOf(Seat seat) const {
    if (const auto hunt = viewAt<View>(shownNode()).hunt)
        return hunt->shotsLeft ? tr("%n shot(s) left", nullptr, *hunt->shotsLeft)
                               : tr("Enemy fleet");
    if (record().humanCount() == 1)
        return isLoneHuman(record(), seat) ? tr("Your fleet") : tr("Enemy fleet");

    const QString name = playerName(record(), seat);
    const bool startsWithAVowel = QString("aeiou").contains(
        name.normalized(QString::NormalizationForm_D).front(), Qt::CaseInsensitive);
    return (startsWithAVowel ? tr("%1's fleet", "The name starts with a vowel.") : tr("%1's fleet"))
        .arg(name);
}

void NavalScene::refresh(bool animated) {
    if (curtainLiftedFor_ != currentTurn())
        curtainLiftedFor_.reset();
    refreshDraft();
    for (const Seat seat : bothSeats)
        refreshSea(seat, animated);
    refreshFocus();
    refreshButtons();
    shareRoom();
}

// Between two humans, the seas would swap sizes at every shot.
void NavalScene::shareRoom() {
    seas_[0]->setHidden(!hasTwoSides());
    layout_.arrange(record().humanCount() == 1 ? focusProxy() : nullptr);
}

naval::Rules NavalScene::moversRules() const {
    return viewAt<View>(NodeId::Root, mover()).rules;
}

std::optional<naval::Fleet> NavalScene::earlierDraft(const naval::Rules& rules) const {
    const auto undone = tree().next();
    const auto move = naval::NavalBattle::parse(
        rules, record().draft.empty() && undone ? tree().node(*undone).move : record().draft);
    const auto* fleet = move ? std::get_if<naval::Fleet>(&*move) : nullptr;
    const auto fitsAlone = [&](const naval::Ship& ship) {
        return static_cast<bool>(naval::checkPlacement(rules, ship, {}));
    };
    if (fleet == nullptr ||
        !std::ranges::is_permutation(*fleet, rules.fleet, {}, &naval::Ship::length) ||
        !std::ranges::all_of(*fleet, fitsAlone))
        return std::nullopt;
    return *fleet;
}

int NavalScene::salvoSize() const {
    return viewAt<View>(tree().current(), mover()).salvoSize;
}

naval::Salvo NavalScene::earlierTargets() const {
    const auto view = viewAt<View>(tree().current(), mover());
    const auto named = naval::parseSalvo(view.rules.sea, record().draft);
    naval::Salvo targets;
    for (const Cell cell : named ? *named : naval::Salvo())
        if (view.enemy.marks()[cell] == naval::Mark::Unknown &&
            std::ranges::count(targets, cell) == 0 && std::ssize(targets) + 1 < view.salvoSize)
            targets.push_back(cell);
    return targets;
}

void NavalScene::refreshDraft() {
    if (std::exchange(draftTurn_, currentTurn()) != currentTurn()) {
        draft_.reset();
        targets_ = earlierTargets();
    }
    if (draft_ || !isPlacing())
        return;
    const naval::Rules rules = moversRules();
    const auto earlier = earlierDraft(rules);
    draft_.emplace(rules, earlier ? *earlier : naval::quickRandomFleet(rules, random_));
}

void NavalScene::refreshSea(Seat seat, bool animated) {
    // The opponent's view gives the chart, so a secret fleet is never even fetched.
    const auto seenFromOutside = viewAt<View>(shownNode(), opponent(seat));
    SeaBoard::Content content{seenFromOutside.rules, seenFromOutside.enemy, {}, titleOf(seat)};
    if (isCurtainDown(seat)) {
        if (isPlacing() && seat == mover())
            content.curtain = tr("Hand over to %1, and look away.").arg(playerName(record(), seat));
    } else if (isPlacing() && seat == mover()) {
        content.draft = &*draft_;
    } else if (record().mayReveal(seat)) {
        content.fleet = viewAt<View>(shownNode(), seat).fleet;
    }

    const bool isFiring = acceptsMoves() && !isPlacing();
    content.isHitWelcome = isGoodFor(opponent(seat));
    if (isFiring && seat != mover())
        content.targets = targets_;
    // A friend's answer may take days, and until then the shot is the record's draft.
    else if (const auto fired = naval::parseSalvo(content.rules.sea, record().draft);
             fired && seat != mover() && record().hasRemotePlayer() && !isBrowsing())
        content.targets = *fired;
    if (isFiring && record().humanCount() == 2 && (seat != mover() || isCurtainDown(seat)))
        content.emphasis =
            seat == mover() ? SeaBoard::Emphasis::Waiting : SeaBoard::Emphasis::Target;
    if (content.emphasis == SeaBoard::Emphasis::Target)
        content.invitation = tr("▼ %1, fire here ▼").arg(playerName(record(), mover()));
    SeaBoard* sea = seaOf(seat);
    if (!animated || content.chart != sea->content().chart)
        sea->animate(animated);
    sea->setContent(std::move(content));
    sea->setPlayable(isFiring && seat != mover());
}

void NavalScene::refreshFocus() {
    const Seat player = record().humanCount() == 1 ? homeSeat(record()) : mover();
    SeaBoard* active = seaOf(tree().position().isSecretPhase() ? player : opponent(player));
    if (focusProxy() == active)
        return;
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    setFocusProxy(active);
    if (hadFocus)
        active->setFocus();
}

void NavalScene::refreshButtons() {
    const bool isDown = isCurtainDown(mover());
    const bool isArranging = isPlacing() && !isDown;
    curtain_->setText(isDown ? tr("Show my fleet") : tr("Hide my fleet"));
    curtain_->setVisible(record().humanCount() == 2 && (acceptsMoves() || curtainLiftedFor_));
    shuffle_->setText(tr("Shuffle"));
    rotate_->setText(tr("Rotate"));
    ready_->setText(tr("Ready"));
    for (QPushButton* button : {shuffle_, rotate_, ready_})
        button->setVisible(isArranging);
    ready_->setEnabled(isArranging && draft_->check());
}

void NavalScene::onDraftChanged() {
    seaOf(mover())->contentChanged();
    refreshButtons();
    if (!draft_->isHolding())
        emit draftChanged(naval::NavalBattle::format(moversRules(), draft_->fleet()));
    emit instructionChanged();
    if (const Status legal = draft_->check(); !legal) {
        emit refused(translated(legal.error()));
        return;
    }
    const naval::Ship& ship = draft_->fleet()[draft_->selected()];
    emit announcement((draft_->isHolding() ? tr("In hand: %1, from %2 to %3.")
                                           : tr("In place: %1, from %2 to %3."))
                          .arg(shipName(ship.length), seas_[0]->nameOf(ship.first),
                               seas_[0]->nameOf(ship.last())));
}

void NavalScene::activate(const SeaBoard* sea, Cell cell) {
    const bool isOwnSea = sea == seaOf(mover());
    if (isPlacing()) {
        if (isCurtainDown(mover()) && isOwnSea)
            toggleCurtain();
        else if (isOwnSea)
            confirmFleet();
        else if (const Status legal = draft_->check(); !legal && !isCurtainDown(mover()))
            emit refused(translated(legal.error()));
        else if (!isCurtainDown(mover()))
            emit refused(tr("Press Ready first, when your fleet is where you want it."));
    } else if (acceptsMoves() && isOwnSea) {
        emit refused(tr("That is your own fleet. Fire at the other chart."));
    } else if (acceptsMoves() && sea->content().chart.marks()[cell] == naval::Mark::Land) {
        emit refused(translated(phrase("Naval", "%1 is an island.").with(naval::formatCell(cell))));
    } else if (acceptsMoves() && sea->content().chart.marks()[cell] != naval::Mark::Unknown) {
        emit refused(tr("You have already fired at %1.")
                         .arg(QString::fromStdString(naval::formatCell(cell))));
    } else if (acceptsMoves()) {
        aimAt(cell);
    } else {
        emit moveChosen(naval::formatCell(cell));
    }
}

// Naming a cell again takes it out of the salvo, and naming the last one fires.
void NavalScene::aimAt(Cell cell) {
    if (std::erase(targets_, cell) == 0)
        targets_.push_back(cell);
    if (std::ssize(targets_) == salvoSize()) {
        emit moveChosen(naval::formatSalvo(std::exchange(targets_, {})));
        return;
    }
    refresh(false);
    emit draftChanged(naval::formatSalvo(targets_));
    emit instructionChanged();
    emit announcement(reminder());
}

void NavalScene::shuffle() {
    const naval::Rules rules = moversRules();
    *draft_ = FleetDraft(rules, naval::quickRandomFleet(rules, random_));
    onDraftChanged();
}

void NavalScene::confirmFleet() {
    setFocus();
    draft_->putDown();
    emit moveChosen(naval::NavalBattle::format(moversRules(), draft_->fleet()));
}

void NavalScene::toggleCurtain() {
    curtainLiftedFor_ = curtainLiftedFor_ ? std::nullopt : std::optional(currentTurn());
    refresh(false);
    emit instructionChanged();
}

void NavalScene::hideEvent(QHideEvent* event) {
    if (curtainLiftedFor_)
        toggleCurtain();
    GameScene::hideEvent(event);
}

QString NavalScene::instruction() const {
    if (QString urgent = reminder(); !urgent.isEmpty())
        return urgent;
    if (!isPlacing())
        return tr("Click a cell of the enemy's chart, or type one such as B3 and press Return.");
    if (isCurtainDown(mover()))
        return tr("When your opponent is not looking, press Show my fleet.");
    if (const Status legal = draft_->check(); !legal)
        return translated(legal.error());
    if (draft_->isHolding())
        return tr("Move the ship, turn it with R, and put it down.");
    return tr("Drag your ships, double-click to turn one, then press Ready.");
}

QString NavalScene::reminder() const {
    if (tree().ply() > 0 && tree().currentNode().seat == mover() && hasTwoSides())
        return tr("A hit earns another shot: fire again.");
    if (isPlacing() || salvoSize() == 1)
        return {};
    return targets_.empty() ? tr("Click %1 cells for your salvo.").arg(salvoSize())
                            : tr("%n more cell(s), and the salvo is fired.", nullptr,
                                 salvoSize() - static_cast<int>(targets_.size()));
}

std::optional<News> NavalScene::newsAt(NodeId node) const {
    if (!isHighlighted(node))
        return std::nullopt;
    const naval::Shots shots = shotsAt(node);
    return newsOf(tree().node(node).seat, newsOfShots(shots, true), newsOfShots(shots, false));
}

QString NavalScene::nameOf(const std::string& move) const {
    return QString::fromStdString(move).section('=', 0, 0).replace('+', ' ');
}

QString NavalScene::ending() const {
    const Seat victor = *winner(tree().outcome());
    if (!hasTwoSides() && victor == Seat::Second)
        return translated(phrase("Missions", "Out of shots"));
    return tr("The whole fleet sunk in %n shot(s).", nullptr,
              viewAt<View>(shownNode(), victor).enemy.shotCount());
}

QString NavalScene::describeMove(NodeId node) const {
    const naval::Shots shots = shotsAt(node);
    return shots.empty() ? tr("Fleet ready") : describeShots(shots);
}

// The signs of chess mean nothing to those who play this game.
QString NavalScene::judgedEntryOf(NodeId node, Verdict verdict) const {
    const naval::Shots shots = verdict < Verdict::Mistake ? naval::Shots() : shotsAt(node);
    if (shots.empty())
        return entryOf(node);
    return shots.size() == 1 && !isHighlighted(node)
               ? tr("%1 wasted shot").arg(nameOf(tree().node(node).move))
               : tr("%1, poor aim").arg(entryOf(node));
}

naval::Shots NavalScene::shotsAt(NodeId node) const {
    return viewAt<View>(node, opponent(tree().node(node).seat)).home.lastShots();
}

bool NavalScene::isHighlighted(NodeId node) const {
    return bestAnswerTo(shotsAt(node)) != naval::Answer::Kind::Miss;
}

bool NavalScene::takesSomething(NodeId node) const {
    return bestAnswerTo(shotsAt(node)) == naval::Answer::Kind::Sunk;
}

QString NavalScene::spokenMove(NodeId node) const {
    const naval::Shots shots = shotsAt(node);
    return shots.empty() ? tr("fleet ready.") : announceShots(shots);
}

Sound NavalScene::soundOf(NodeId node) const {
    return shotSound(bestAnswerTo(shotsAt(node)));
}

QString NavalScene::roleOf(Seat seat) const {
    return seat == Seat::First ? tr("Fires first") : tr("Fires second");
}

void NavalScene::paintToken(QPainter& painter, Seat seat) const {
    paintAnchorBadge(painter, seat == homeSeat(record()));
}

} // namespace quadrille::ui
