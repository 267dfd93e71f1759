#include "core/migrations/old_json_files.h"

#include "core/migrations/old_lettering.h"
#include "core/people/notebook.h"

#include <QJsonArray>

namespace quadrille {
namespace {

QString renamed(const QString& moves) {
    const auto withI = withColumnI(moves.toStdString());
    return withI ? QString::fromStdString(*withI) : moves;
}

QStringList listOf(const QJsonValue& json) {
    return json.toVariant().toStringList();
}

/// The names on the seats of one game, or of all if the id is empty.
QStringList seatedNames(const QJsonObject& settings, const QString& gameId = {}) {
    QStringList names;
    for (const QString& id : settings["games"].toObject().keys())
        for (const QJsonValue player : settings["games"][id]["players"].toArray())
            if (player["human"].isString() && (gameId.isEmpty() || id == gameId))
                names << player["human"].toString();
    return names;
}

/// The lists of a notebook in format 1 or 2.
class OldLists {
public:
    OldLists(const QJsonObject& notebook, const QJsonObject& settings)
        : lists_(notebook["lists"].toObject()), isFormat1_(notebook["format"] == 1),
          heirs_(lists_.contains("earlier players") ? shared("earlier players")
                                                    : seatedNames(settings)) {}

    QStringList shared(const QString& name) const { return listOf(lists_[name]); }

    /// A named player's list ends in " by NAME".
    QStringList names() const {
        QStringList found = heirs_ + shared("archived players");
        for (const QString& key : lists_.keys())
            found << key.section(" by ", 1);
        return found;
    }

    Progress progressOf(const QString& person, const QString& game) const {
        const auto own = [&](const char* list) { return entriesOf(person, game, list); };
        Progress progress{
            own("lessons done"), own("puzzles solved"), own("puzzles failed"), {}, {}};
        // Format 1 has an entry for each of a rating's numbers. Format 2 has one for each window
        // that left a rating, and the last holds.
        if (const QStringList numbers = own("puzzle rating").join(' ').split(' ');
            numbers.size() >= 3) {
            const QStringList last = numbers.last(3);
            progress.puzzleRating = {last[0].toDouble(), last[1].toDouble(), last[2].toDouble()};
        }
        for (const QString& line : own("mistakes")) {
            const auto move = [&](int field) {
                return line.section(' ', field, field).remove('-').toStdString();
            };
            progress.mistakes.push_back({line.section(' ', 4).toStdString(), move(2), move(3),
                                         QDate::fromString(line.section(' ', 0, 0), Qt::ISODate),
                                         line.section(' ', 1, 1).toInt()});
        }
        // Version 0.1 kept missed wins as puzzles: the length of the win, then the position.
        for (const QString& line : own("missed wins"))
            if (const QString position = line.section(' ', 1);
                std::ranges::count(progress.mistakes, position.toStdString(), &Mistake::position) ==
                0)
                progress.mistakes.push_back({.position = position.toStdString(),
                                             .due = progress.puzzlesSolved.contains(position)
                                                        ? QDate()
                                                        : QDate(2000, 1, 1)});
        return progress;
    }

private:
    QStringList entriesOf(const QString& person, const QString& game, const char* list) const {
        const QString common = game + ' ' + list;
        const QString own = common + " by " + person;
        const bool hasCommon =
            person.isEmpty() || (!lists_.contains(own) && heirs_.contains(person));
        QStringList entries = shared(hasCommon ? common : own);
        // Puzzles and mistakes are lists of moves, with the id of their rules among them.
        for (QString& entry : entries)
            if (isFormat1_ && std::ranges::any_of(entry.split(' '), [&](const QString& word) {
                    return hadOldLettering(game.toStdString(), word.toStdString());
                }))
                entry = renamed(entry);
        return entries;
    }

    QJsonObject lists_;
    bool isFormat1_;
    /// Those who were seated before each player had lists, and started with the common ones.
    QStringList heirs_;
};

} // namespace

QJsonObject upgradeNotebook(const QJsonObject& notebook, const QJsonObject& settings) {
    if (notebook["format"].toInt() > 2)
        return notebook;
    const OldLists lists(notebook, settings);
    QStringList names =
        seatedNames(settings) + listOf(settings["people"]) + lists.names() + QStringList{QString()};
    names.removeDuplicates();

    Notebook upgraded;
    Profiles& profiles = upgraded.profiles();
    for (const QString& name : names) {
        const std::string& id = profiles.add(name).id;
        for (const QString& activity : lists.shared("offered"))
            profiles.noteInvitation(id, activity);
        for (const char* game : {"morpion", "pente"}) {
            Progress progress = profiles.progressOf(id, game);
            Progress added = lists.progressOf(name, game);
            // Of two spellings of a name, the one with more puzzles gives the rating.
            if (added.puzzlesSolved.size() > progress.puzzlesSolved.size())
                std::swap(progress, added);
            progress.absorb(added);
            if (!progress.isEmpty())
                profiles.setProgress(id, game, std::move(progress));
        }
    }
    const QString lastPlayer = seatedNames(settings, settings["last game"].toString()).value(0);
    profiles.setNetworkName(profiles.add(lastPlayer).id, lists.shared("network name").value(0));
    if (notebook["lists"]["pente pattern table"].isArray())
        upgraded.setPatternTable(lists.shared("pente pattern table"));
    return upgraded.toJson();
}

QJsonObject upgradeHabits(QJsonObject habits) {
    if (habits["format"] != 1)
        return habits;
    QJsonArray seen = habits["seen"].toArray();
    for (QJsonValueRef value : seen) {
        QJsonObject entry = value.toObject();
        entry["profile"] = QString::fromStdString(profileIdFor(entry.take("player").toString()));
        value = entry;
    }
    return {{"format", 2}, {"seen", seen}};
}

} // namespace quadrille
