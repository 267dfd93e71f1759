#pragma once

#include "core/base/result.h"

#include <QSqlDatabase>
#include <QSqlQuery>

#include <memory>

namespace quadrille::library {

/// A connection to the library's file, for the thread that opens it. docs/files.md describes the
/// tables.
///
/// The first failure stands, and every later statement does nothing. So a piece of work can run to
/// its end, and ask for the status once.
class Database {
public:
    static constexpr int formatVersion = 1;

    /// Creates the file if need be.
    explicit Database(const QString& path);
    /// Rolls back what has not been committed.
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    const Status& status() const { return status_; }
    /// Whether the failure is in the file itself, and not on the way to it.
    bool isDamaged() const { return isDamaged_; }
    /// For content that cannot be right.
    void reportDamage();

    /// Each statement is prepared once, and its result lasts until it is run again. `sql` must be a
    /// literal.
    QSqlQuery& run(const char* sql, std::initializer_list<QVariant> values = {});
    /// Steps to the next row of a result.
    bool next(QSqlQuery& rows);
    /// The first column of the first row, or an invalid value.
    QVariant value(const char* sql, std::initializer_list<QVariant> values = {});

    /// Waits that long for another writer to finish.
    void begin(std::chrono::milliseconds patience);
    Status commit();
    /// It changes with each commit, and differs from that of any other file.
    qint64 revision() { return value("SELECT revision FROM state").toLongLong(); }

private:
    void createTables();
    void check(const QSqlError& error);

    QString connection_;
    std::map<const char*, std::unique_ptr<QSqlQuery>> statements_;
    Status status_ = success;
    bool isDamaged_ = false;
};

} // namespace quadrille::library
