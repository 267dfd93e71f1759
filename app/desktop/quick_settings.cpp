#include "app/desktop/quick_settings.h"

#include "app/desktop/app_model.h"
#include "ui/pages/opponents.h"
#include "ui/text/wording.h"
#include "ui/theme/painting.h"

#include <QInputDialog>

namespace quadrille::desktop {
namespace {

constexpr const char* dialogId = "more settings";
constexpr const char* newPersonId = "new person";
constexpr QStringView personPrefix = u"person ";
/// The settings dialog lists them all.
constexpr qsizetype mostPeopleListed = 6;

QString idOf(const PlayerInfo& player, const GameSettings& settings) {
    const QString name = QString::fromStdString(player.name);
    if (player.isLevel())
        return settings.matchesPlayer ? QString(ui::matchMeId) : name;
    return (player.isEngine() ? ui::enginePrefix : personPrefix).toString() + name;
}

} // namespace

GameSession& QuickSettings::session() const {
    return model_.session(module_.kind->id);
}

GameSettings QuickSettings::settings() const {
    return model_.settingsInUse().games.at(module_.kind->id);
}

// A finished game cannot show the change, so the next one begins.
void QuickSettings::apply(const GameSettings& changed) {
    if (changed == settings())
        return;
    Settings all = model_.settingsInUse();
    all.games.at(module_.kind->id) = changed;
    model_.changeSettings(all);
    if (session().tree().isOver() && !session().isNetworked())
        session().local().newGame();
}

void QuickSettings::open(std::vector<ui::ChoiceRow> rows, const QString& current, QWidget* anchor,
                         const std::function<void(const QString&)>& take) {
    rows.push_back({dialogId, tr("More settings…")});
    auto* popup = new ui::ChoicePopup(rows, current, anchor);
    connect(popup, &ui::ChoicePopup::chosen, this, [this, take](const QString& id) {
        emit finished();
        if (id == dialogId)
            emit dialogRequested();
        else
            take(id);
    });
}

std::vector<ui::ChoiceRow> QuickSettings::peopleRows(const PlayerInfo& other) const {
    std::vector<ui::ChoiceRow> rows{{personPrefix.toString(), tr("Without a name")}};
    for (const QString& name : model_.people().mid(0, mostPeopleListed))
        if (other != PlayerInfo::human(name.toStdString()))
            rows.push_back({personPrefix.toString() + name, name});
    rows.push_back(
        {newPersonId, tr("New player…"), tr("Each name has its own results, rating and puzzles.")});
    return rows;
}

void QuickSettings::choosePlayer(std::size_t index, QWidget* anchor) {
    const GameSettings inUse = settings();
    const Ladder& ladder = module_.kind->ladderFor(inUse.options);
    PlayerInfo player = inUse.players.at(index);
    const PlayerInfo& other = inUse.players.at(1 - index);
    std::vector<ui::ChoiceRow> rows;
    if (player.isHuman())
        rows = peopleRows(other);
    else if (other.isHuman())
        rows = {{personPrefix.toString(), tr("A friend"), tr("Two players at this screen."),
                 ui::iconOf(ui::paintFriends)}};
    else
        rows = {{personPrefix.toString(), tr("Play yourself")}};
    if (!player.isHuman() || (other.isHuman() && index == 1)) {
        std::ranges::move(ui::difficultyRows(module_, ladder, other.isHuman()),
                          std::back_inserter(rows));
        std::ranges::transform(inUse.engines, std::back_inserter(rows), ui::engineRow);
    }
    if (player.isLevel())
        player.name = ladder.levelFor(player.name);
    open(std::move(rows), idOf(player, inUse), anchor, [this, index, anchor](const QString& id) {
        if (id == newPersonId)
            askForName(index, anchor->window());
        else
            seat(index, id);
    });
}

void QuickSettings::seat(std::size_t index, const QString& id) {
    GameSettings changed = settings();
    PlayerInfo& player = changed.players.at(index);
    const bool isRenamed = player.isHuman() && id.startsWith(personPrefix);
    changed.matchesPlayer = id == ui::matchMeId || (isRenamed && changed.matchesPlayer);
    if (id.startsWith(personPrefix))
        player = PlayerInfo::human(id.mid(personPrefix.size()).toStdString());
    else if (id.startsWith(ui::enginePrefix))
        player = PlayerInfo::engine(id.mid(ui::enginePrefix.size()).toStdString());
    else if (id != ui::matchMeId)
        player = PlayerInfo::computer(id.toStdString());
    else if (!player.isLevel())
        player = PlayerInfo::computer(module_.kind->defaultLevel);
    apply(changed);
}

void QuickSettings::askForName(std::size_t index, QWidget* parent) {
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("New player"));
    dialog->setLabelText(tr("Name"));

    connect(dialog, &QInputDialog::textValueSelected, this, [this, index](const QString& name) {
        seat(index, personPrefix.toString() + name.simplified().left(PlayerInfo::maxTypedName));
    });
    dialog->open();
}

void QuickSettings::chooseRules(QWidget* anchor) {
    std::vector<ui::ChoiceRow> rows;
    for (const Choice& rules : module_.kind->options.front().choices)
        rows.push_back({QString::fromStdString(rules.id), ui::translated(rules.name),
                        ui::translated(rules.description)});
    open(std::move(rows), QString::fromStdString(session().tree().options().at(rulesKey)), anchor,
         [this](const QString& id) { takeRules(id.toStdString()); });
}

void QuickSettings::takeRules(const std::string& id) {
    // Rules with options of their own are chosen where those are, and checked there.
    const auto isOnlyForThese = [&](const Option& option) {
        return option.onlyUnder == std::vector{id};
    };
    if (std::ranges::any_of(module_.kind->options, isOnlyForThese)) {
        emit dialogRequested(QString::fromStdString(id));
        return;
    }
    GameSettings changed = settings();
    changed.options[rulesKey] = id;
    apply(changed);
    // The settings may have had these rules already, while an opened or an older game has others.
    if (session().tree().options().at(rulesKey) == id || session().isNetworked())
        return;
    if (session().record().hasBeenPlayed() && !session().tree().isOver())
        emit model_.rulesPostponed(*module_.kind);
    else
        session().local().newGame();
}

} // namespace quadrille::desktop
