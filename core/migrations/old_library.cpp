#include "core/migrations/old_library.h"

#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUrl>
#include <QUuid>

namespace quadrille::library {
namespace {

OldLibrary readTables(const QString& path, const QString& connection) {
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", connection);
    database.setConnectOptions("QSQLITE_OPEN_READONLY;QSQLITE_OPEN_URI");
    // Unless there is a log to replay, this spares SQLite the files that it would put beside it.
    const bool hasLog = QFileInfo(path + "-wal").size() > 0;
    database.setDatabaseName(
        QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath()).toString(QUrl::FullyEncoded) +
        (hasLog ? "" : "?immutable=1"));
    database.open();
    OldLibrary old;
    QSqlQuery rows(database);
    rows.setForwardOnly(true);
    for (rows.exec("SELECT fingerprint FROM games WHERE source = 0"); rows.next();
         ++old.statedCount)
        old.fingerprints.insert(rows.value(0).toLongLong());
    if (rows.lastError().isValid())
        old = {};
    for (rows.exec("SELECT text FROM records ORDER BY game"); rows.next();)
        old.records.push_back(rows.value(0).toByteArray());
    old.isDamaged = rows.lastError().isValid() || old.records.size() < old.statedCount;
    return old;
}

/// SQLite stores a short text as it is, so that it can be found without the tables.
void addLooseRecords(const QString& path, std::vector<QByteArray>& records) {
    constexpr qsizetype pageBytes = 4096;
    QSet<QByteArray> known(records.begin(), records.end());
    QFile file(path);
    for (std::ignore = file.open(QIODevice::ReadOnly); file.isOpen() && !file.atEnd();) {
        const QByteArray page = file.read(pageBytes);
        if (page.isEmpty())
            break;
        for (qsizetype start = 0, end = 0; (end = page.indexOf("\nend\n", end + 1)) > 0;)
            if (start = page.lastIndexOf("Quadrille record ", end); start >= 0)
                if (const QByteArray text = page.mid(start, end + 5 - start); !known.contains(text))
                    records.push_back(*known.insert(text));
    }
}

} // namespace

bool isOldLibrary(const QString& path) {
    QFile file(path);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(4096) : QByteArray();
    return !start.startsWith("# Quadrille") &&
           (start.mid(68, 4) == "Qdrl" || start.contains("CREATE TABLE rule_sets"));
}

OldLibrary readOldLibrary(const QString& path) {
    const QString connection = QUuid::createUuid().toString();
    OldLibrary old = readTables(path, connection);
    QSqlDatabase::removeDatabase(connection);
    if (old.isDamaged)
        addLooseRecords(path, old.records);
    return old;
}

} // namespace quadrille::library
