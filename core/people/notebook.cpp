#include "core/people/notebook.h"

#include <QJsonArray>

namespace quadrille {
namespace {

QJsonValue jsonOf(const std::string& text) {
    return QString::fromStdString(text);
}

std::string textOf(const QJsonValue& json) {
    return json.toString().toStdString();
}

QStringList listOf(const QJsonValue& json) {
    return json.toVariant().toStringList();
}

QJsonArray cardsToJson(const std::vector<Mistake>& cards) {
    QJsonArray json;
    for (const auto& [position, played, better, due, step] : cards)
        json.append(QJsonObject{{"position", jsonOf(position)},
                                {"played", jsonOf(played)},
                                {"better", jsonOf(better)},
                                {"due", due.toString(Qt::ISODate)},
                                {"step", step}});
    return json;
}

// If two windows have each left a card for one position, the later holds.
std::vector<Mistake> readCards(const QJsonValue& json) {
    std::vector<Mistake> cards;
    std::map<std::string, std::size_t> places;
    for (const QJsonValue card : json.toArray()) {
        const auto [place, isNew] = places.try_emplace(textOf(card["position"]), places.size());
        cards.resize(places.size());
        cards[place->second] = {place->first, textOf(card["played"]), textOf(card["better"]),
                                QDate::fromString(card["due"].toString(), Qt::ISODate),
                                card["step"].toInt()};
    }
    return cards;
}

QJsonObject progressToJson(const Progress& progress) {
    // Lists merge by entry, so two windows cannot lower each other's stars.
    QJsonArray awards;
    for (const auto& [id, stars] : progress.awards)
        awards.append(QJsonObject{{"id", id}, {"stars", stars}});
    QJsonArray drafts;
    for (const auto& [id, text] : progress.drafts)
        drafts.append(QJsonObject{{"id", id}, {"text", text}});
    QJsonObject json{{"lessons done", QJsonArray::fromStringList(progress.lessonsDone)},
                     {"puzzles solved", QJsonArray::fromStringList(progress.puzzlesSolved)},
                     {"puzzles failed", QJsonArray::fromStringList(progress.puzzlesFailed)},
                     {"mistakes", cardsToJson(progress.mistakes)},
                     {"missed moves", cardsToJson(progress.missedMoves)},
                     {"awards", awards},
                     {"drafts", drafts}};
    if (const auto& rating = progress.puzzleRating)
        json["puzzle rating"] = QJsonObject{{"value", rating->value},
                                            {"deviation", rating->deviation},
                                            {"volatility", rating->volatility}};
    return json;
}

Progress readProgress(const QJsonValue& json) {
    Progress progress{listOf(json["lessons done"]),
                      listOf(json["puzzles solved"]),
                      listOf(json["puzzles failed"]),
                      {},
                      {}};
    if (const QJsonValue rating = json["puzzle rating"]; rating.isObject())
        progress.puzzleRating = {rating["value"].toDouble(), rating["deviation"].toDouble(),
                                 rating["volatility"].toDouble()};
    progress.mistakes = readCards(json["mistakes"]);
    progress.missedMoves = readCards(json["missed moves"]);
    for (const QJsonValue award : json["awards"].toArray())
        progress.award(award["id"].toString(), std::clamp(award["stars"].toInt(), 0, mostStars));
    for (const QJsonValue draft : json["drafts"].toArray())
        progress.setDraft(draft["id"].toString(), draft["text"].toString());
    return progress;
}

QJsonObject profileToJson(const Profile& profile) {
    QJsonObject games;
    for (const auto& [gameId, progress] : profile.progress)
        games[QString::fromStdString(gameId)] = progressToJson(progress);
    return {{"name", profile.name},
            {"portrait", profile.portrait},
            {"network name", profile.networkName},
            {"invitations", QJsonArray::fromStringList(profile.invitations)},
            {"games", games},
            {"merged into", jsonOf(profile.mergedInto)},
            {"deleted", profile.isDeleted}};
}

Profile readProfile(const QString& id, const QJsonValue& json) {
    Profile profile{.id = id.toStdString(),
                    .name = json["name"].toString(),
                    .portrait = std::max(0, json["portrait"].toInt()),
                    .networkName = json["network name"].toString(),
                    .invitations = listOf(json["invitations"]),
                    .mergedInto = textOf(json["merged into"]),
                    .isDeleted = json["deleted"].toBool()};
    for (const QString& gameId : json["games"].toObject().keys())
        profile.progress[gameId.toStdString()] = readProgress(json["games"][gameId]);
    return profile;
}

} // namespace

Notebook::Notebook() {
    connect(&profiles_, &Profiles::changed, this, &Notebook::changed);
}

void Notebook::setPatternTable(const QStringList& rows) {
    patternTable_ = rows;
    emit changed();
}

void Notebook::setCoversArchive() {
    if (!std::exchange(coversArchive_, true))
        emit changed();
}

QJsonObject Notebook::toJson() const {
    QJsonObject profiles;
    for (const Profile* profile : profiles_.all())
        profiles[QString::fromStdString(profile->id)] = profileToJson(*profile);
    QJsonObject json{
        {"format", formatVersion}, {"profiles", profiles}, {"covers archive", coversArchive_}};
    if (patternTable_)
        json["pattern table"] = QJsonArray::fromStringList(*patternTable_);
    return json;
}

void Notebook::load(const QJsonObject& json) {
    std::vector<Profile> stored;
    for (const QString& id : json["profiles"].toObject().keys())
        if (Record::isId(id.toStdString()) && id != PlayerInfo::guestId)
            stored.push_back(readProfile(id, json["profiles"][id]));
    profiles_.load(std::move(stored));
    coversArchive_ = json["covers archive"].toBool();
    if (json.contains("pattern table"))
        patternTable_ = listOf(json["pattern table"]);
}

} // namespace quadrille
