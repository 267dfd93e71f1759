#include "core/library/game_writer.h"

#include "core/formats/record_text.h"
#include "core/game/merge.h"

namespace quadrille::library {
namespace {

/// They take 16 bytes each.
constexpr std::size_t maxVisitsInMemory = 4'000'000;

/// A null string would be stored as NULL.
QString textOf(const std::string& text) {
    return text.empty() ? QString("") : QString::fromStdString(text);
}

} // namespace

GameWriter::GameWriter(Database& database, std::chrono::milliseconds patience, std::stop_token stop)
    : database_(database), stop_(std::move(stop)) {
    database_.run("PRAGMA cache_size = -16000");
    database_.begin(patience);
}

std::optional<std::pair<GameId, Source>> GameWriter::find(GameKey key) {
    std::optional<std::pair<GameId, Source>> copy;
    for (QSqlQuery& rows = database_.run(
             "SELECT id, source, started FROM games WHERE fingerprint = ? ORDER BY source",
             {key.fingerprint});
         database_.next(rows);)
        if (!copy && mayBeSameStart(rows.value(2).toLongLong(), key.started))
            copy = {rows.value(0).toInt(), static_cast<Source>(rows.value(1).toInt())};
    return copy;
}

int GameWriter::idOf(const PlayerInfo& player) {
    const auto kind = player.isRemote() ? PlayerInfo::Kind::Human : player.kind;
    int& id = playerIds_[{kind, player.name}];
    if (id == 0) {
        const std::initializer_list<QVariant> values{static_cast<int>(kind), textOf(player.name)};
        database_.run("INSERT OR IGNORE INTO players (kind, name) VALUES (?, ?)", values);
        id = database_.value("SELECT id FROM players WHERE kind = ? AND name = ?", values).toInt();
    }
    return id;
}

int GameWriter::ruleSetOf(const GameTree& tree) {
    const std::string& rules = tree.options().at(rulesKey);
    int& id = ruleSetIds_[{tree.kind().id, rules}];
    if (id == 0) {
        const std::initializer_list<QVariant> values{textOf(tree.kind().id), textOf(rules)};
        database_.run("INSERT OR IGNORE INTO rule_sets (game, rules) VALUES (?, ?)", values);
        id = database_.value("SELECT id FROM rule_sets WHERE game = ? AND rules = ?", values)
                 .toInt();
    }
    return id;
}

GameId GameWriter::add(const Record& record, GameKey key, Source source) {
    const GameTree& tree = record.tree;
    const Seat first = tree.position().seatOf(Colour::First);
    const GameId id =
        database_
            .run("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 {key.fingerprint, static_cast<int>(source), ruleSetOf(tree),
                  idOf(record.players[first]), idOf(record.players[opponent(first)]),
                  record.ratingOf(first).value_or(0), record.ratingOf(opponent(first)).value_or(0),
                  static_cast<int>(tree.outcomeByColour()), key.started,
                  static_cast<int>(tree.ply()) - (tree.termination() ? 1 : 0)})
            .lastInsertId()
            .toInt();
    if (source == Source::Imported)
        database_.run("INSERT INTO records VALUES (?, ?)",
                      {id, QByteArray::fromStdString(formatRecord(record))});
    if (tree.kind().hasAnalysis)
        addVisits(tree, id);
    return id;
}

std::string GameWriter::storedText(GameId id) {
    return database_.value("SELECT text FROM records WHERE game = ?", {id})
        .toByteArray()
        .toStdString();
}

bool GameWriter::enrich(GameId id, const Record& record) {
    const std::string before = storedText(id);
    auto held = parseRecord(before, {&record.tree.kind()});
    if (!held)
        return false;
    // Formats differ in how they tell of an opening's rule, and of a choice of colour.
    const bool isSameTree = held->tree.hasOptions(record.tree.options()) &&
                            held->tree.moves() == record.tree.moves() &&
                            held->tree.termination() == record.tree.termination() &&
                            held->tree.size() + record.tree.size() < maxNodes;
    if (isSameTree)
        std::ignore = merge(held->tree, record.tree);
    for (const Tag& tag : record.tags)
        if (held->tag(tag.name).empty())
            held->tags.push_back(tag);
    const std::string after = formatRecord(*held);
    if (after == before)
        return isSameTree;
    const Seat first = held->tree.position().seatOf(Colour::First);
    database_.run("UPDATE records SET text = ? WHERE game = ?",
                  {QByteArray::fromStdString(after), id});
    database_.run(
        "UPDATE games SET first_rating = ?, second_rating = ? WHERE id = ?",
        {held->ratingOf(first).value_or(0), held->ratingOf(opponent(first)).value_or(0), id});
    return isSameTree;
}

void GameWriter::remove(GameId id) {
    database_.run("DELETE FROM games WHERE id = ?", {id});
    database_.run("DELETE FROM records WHERE game = ?", {id});
}

void GameWriter::addVisits(const GameTree& tree, GameId id) {
    for (const NodeId node : tree.playedLine()) {
        const Position& before = *tree.positionBefore(node);
        if (const auto move = before.parseCell(tree.node(node).move)) {
            const PositionKey key = *before.key();
            const auto [row, column] = key.toStandard(*move);
            visits_.push_back({static_cast<qint64>(key.hash),
                               {id, static_cast<quint8>(row), static_cast<quint8>(column)}});
        }
    }
    visits_.push_back({static_cast<qint64>(tree.position().key()->hash), {id}});
    if (visits_.size() >= maxVisitsInMemory)
        writeVisits();
}

void GameWriter::writeVisits() {
    std::ranges::sort(
        visits_, {}, [](const HashedVisit& item) { return std::pair(item.hash, item.visit.game); });
    while (!visits_.empty() && database_.status() && !stop_.stop_requested()) {
        const HashedVisit first = visits_.front();
        QByteArray blob;
        for (; !visits_.empty() && visits_.front().hash == first.hash; visits_.pop_front())
            visits_.front().visit.appendTo(blob);
        database_.run("INSERT INTO positions VALUES (?, ?, ?)",
                      {first.hash, first.visit.game, blob});
    }
    visits_.clear();
}

Status GameWriter::commit() {
    writeVisits();
    if (!stop_.stop_requested())
        return database_.commit();
    database_.run("ROLLBACK");
    return phrase("Library", "The import was cancelled.");
}

} // namespace quadrille::library
