#pragma once

#include "core/play/game_table.h"

#include <QDir>
#include <QLockFile>
#include <QObject>
#include <QThreadPool>

#include <set>

namespace quadrille {

/// Keeps games in the data folder: the current one of each table, the finished ones and the
/// abandoned ones. It writes on a thread of its own, in order, and finishes before it is destroyed.
class GameStore : public QObject {
    Q_OBJECT

public:
    explicit GameStore(const QString& folder);

    /// Claims the current games. If another copy of the program has, says so and leaves them to it.
    void claim();
    /// Resumes the table's saved game, then saves it at every change.
    void keep(GameTable& table);
    /// Waits until all that was asked for is on the disk.
    void flush() { writer_.waitForDone(); }

    QString folder() const { return folder_.path(); }

signals:
    void trouble(const quadrille::Text& message);

private:
    bool resume(GameTable& table, const QString& path);
    void file(const QString& subfolder, const Record& record);
    void write(const QString& path, const std::string& text);
    void noteResult(const QString& path, const Status& written);

    QDir folder_;
    QLockFile lock_;
    bool isSecondCopy_ = false;
    /// Folders whose last write failed, so that a full disk is reported once and not at each move.
    std::set<QString> failingFolders_;
    QThreadPool writer_;
};

} // namespace quadrille
