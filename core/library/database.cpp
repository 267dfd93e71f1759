#include "core/library/database.h"

#include <QFileInfo>
#include <QSqlError>
#include <QUuid>

namespace quadrille::library {
namespace {

/// "Qdrl", in the file's header.
constexpr int applicationId = 0x5164726c;
constexpr std::chrono::seconds patienceToCreate{5};

// SQLite's result codes.
constexpr int genericError = 1;
constexpr int busy = 5;
constexpr int corrupt = 11;
constexpr int diskFull = 13;
constexpr int notADatabase = 26;

constexpr std::array schema{
    "CREATE TABLE state (revision INTEGER NOT NULL)", "INSERT INTO state VALUES (random() / 2)",
    "CREATE TABLE players (id INTEGER PRIMARY KEY, kind INTEGER NOT NULL, name TEXT NOT NULL, "
    "UNIQUE (kind, name))",
    "CREATE TABLE rule_sets (id INTEGER PRIMARY KEY, game TEXT NOT NULL, rules TEXT NOT NULL, "
    "UNIQUE (game, rules))",
    // An id is never used again, so the positions of a game that is gone can simply be skipped.
    "CREATE TABLE games (id INTEGER PRIMARY KEY AUTOINCREMENT, fingerprint INTEGER NOT NULL, "
    "source INTEGER NOT NULL, rule_set INTEGER NOT NULL, first_player INTEGER NOT NULL, "
    "second_player INTEGER NOT NULL, first_rating INTEGER NOT NULL, "
    "second_rating INTEGER NOT NULL, outcome INTEGER NOT NULL, started INTEGER NOT NULL, "
    "moves INTEGER NOT NULL)",
    "CREATE INDEX games_by_fingerprint ON games (fingerprint)",
    "CREATE TABLE records (game INTEGER PRIMARY KEY, text BLOB NOT NULL)",
    "CREATE TABLE files (name TEXT PRIMARY KEY, game INTEGER NOT NULL, bytes INTEGER NOT NULL, "
    "modified INTEGER NOT NULL, summary BLOB NOT NULL)",
    "CREATE TABLE positions (hash INTEGER, first_game INTEGER, visits BLOB NOT NULL, "
    "PRIMARY KEY (hash, first_game)) WITHOUT ROWID"};

} // namespace

Database::Database(const QString& path) : connection_(QUuid::createUuid().toString()) {
    QDir().mkpath(QFileInfo(path).absolutePath());
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", connection_);
    database.setDatabaseName(QFileInfo(path).absoluteFilePath());
    if (!database.open())
        check(database.lastError());
    if (value("SELECT count(*) FROM sqlite_master").toInt() == 0)
        createTables();
    const bool isOurs = value("PRAGMA application_id").toInt() == applicationId;
    const bool isNewer = value("PRAGMA user_version").toInt() > formatVersion;
    if (status_ && (!isOurs || isNewer))
        status_ = isOurs ? phrase("Files", "The file was saved by a newer Quadrille.")
                         : phrase("Library", "It is another program's database.");
}

Database::~Database() {
    statements_.clear();
    QSqlDatabase::removeDatabase(connection_);
}

void Database::createTables() {
    // With a write-ahead log, games can be looked up while others are being imported.
    value("PRAGMA journal_mode = WAL");
    begin(patienceToCreate);
    if (value("SELECT count(*) FROM sqlite_master").toInt() == 0)
        for (const char* statement : schema)
            run(statement);
    if (status_)
        for (const QString& pragma : {QString("application_id = %1").arg(applicationId),
                                      QString("user_version = %1").arg(formatVersion)})
            check(QSqlQuery("PRAGMA " + pragma, QSqlDatabase::database(connection_)).lastError());
    std::ignore = commit();
}

void Database::check(const QSqlError& error) {
    if (!status_ || !error.isValid())
        return;
    const int code = error.nativeErrorCode().toInt() % 256;
    if (code == corrupt || code == notADatabase ||
        (code == genericError && error.databaseText().startsWith("no such")))
        reportDamage();
    else if (code == busy)
        status_ = phrase("Library", "Other games are being added to it. Try again in a moment.");
    else if (code == diskFull)
        status_ = phrase("Files", "The disk is full.");
    else
        status_ =
            phrase("Files", "The system says: %1.").with(error.text().trimmed().toStdString());
}

void Database::reportDamage() {
    if (!status_)
        return;
    isDamaged_ = true;
    status_ = phrase("Files", "The file is damaged.");
}

QSqlQuery& Database::run(const char* sql, std::initializer_list<QVariant> values) {
    std::unique_ptr<QSqlQuery>& statement = statements_[sql];
    if (!statement) {
        statement = std::make_unique<QSqlQuery>(QSqlDatabase::database(connection_, false));
        statement->setForwardOnly(true);
        if (status_ && !statement->prepare(sql))
            check(statement->lastError());
    }
    if (!status_)
        return *statement;
    for (int index = 0; const QVariant& bound : values)
        statement->bindValue(index++, bound);
    if (!statement->exec())
        check(statement->lastError());
    return *statement;
}

bool Database::next(QSqlQuery& rows) {
    if (status_ && rows.next())
        return true;
    check(rows.lastError());
    rows.finish();
    return false;
}

QVariant Database::value(const char* sql, std::initializer_list<QVariant> values) {
    QSqlQuery& rows = run(sql, values);
    QVariant first = next(rows) ? rows.value(0) : QVariant();
    rows.finish();
    return first;
}

void Database::begin(std::chrono::milliseconds patience) {
    if (status_)
        check(QSqlQuery(QString("PRAGMA busy_timeout = %1").arg(patience.count()),
                        QSqlDatabase::database(connection_))
                  .lastError());
    run("BEGIN IMMEDIATE");
}

Status Database::commit() {
    run("UPDATE state SET revision = revision + 1");
    run("COMMIT");
    return status_;
}

} // namespace quadrille::library
