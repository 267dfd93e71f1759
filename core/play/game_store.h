#pragma once

#include "core/play/game_table.h"
#include "core/play/mailbox.h"
#include "core/play/notebook.h"

#include <QDir>
#include <QLockFile>
#include <QObject>
#include <QThreadPool>

#include <mutex>

namespace quadrille {

/// Keeps games in the data folder: the current one of each table, the finished ones and the
/// abandoned ones. It writes on a thread of its own, and finishes before it is destroyed. A write
/// that fails is tried again at every later change.
class GameStore : public QObject {
    Q_OBJECT

public:
    explicit GameStore(const QString& folder);

    /// Claims the current games, the habits and the notebook. If another copy of the program has,
    /// says so and leaves them to it.
    void claim();
    bool isSecondCopy() const { return isSecondCopy_; }
    /// Resumes the table's saved game, then saves it at every change.
    void keep(GameTable& table);
    /// Tries once more to write what is left, waits, and says whether all is on the disk.
    bool flush();

    const HabitBook& habits() const { return habits_; }
    void forgetHabits(const std::string& gameId);
    Notebook& notebook() { return notebook_; }

    /// Reads a file of the data folder, if it is there, and says whether it may be written.
    /// `failure` takes the cause.
    bool load(const QString& name, const Text& failure,
              const std::function<Status(const QByteArray&)>& read);
    void save(const QString& name, const QByteArray& content) {
        write({folder_.filePath(name), content});
    }
    /// Calls back on this thread once every earlier write has been tried, unless `context` has
    /// gone.
    void afterWrites(QObject* context, std::function<void()> then);

    QString folder() const { return folder_.path(); }

signals:
    void trouble(const quadrille::Text& message);
    /// A finished or abandoned game has reached the disk.
    void filed();

private:
    struct Write {
        QString path;
        QByteArray content;
        /// An autosave that may hold the only other copy of this game.
        QString protects = {};
    };

    QString autosavePath(const GameKind& kind) const;
    void loadHabits();
    void loadNotebook();
    void saveHabits();
    bool resume(GameTable& table, const QString& path);
    void file(const QString& subfolder, const Record& record);
    void write(Write wanted);
    void handToWriter(std::function<void()> task);
    void writeBacklog();
    /// From any thread.
    void report(const Text& message);

    QDir folder_;
    QLockFile lock_;
    bool isSecondCopy_ = false;
    HabitBook habits_;
    bool mayWriteHabits_ = false;
    Notebook notebook_;

    /// Held by the writer while it works. The interface thread takes it only in `flush`.
    std::mutex backlogMutex_;
    std::vector<Write> backlog_;
    /// So that a full disk is reported once and not at each move.
    bool isFailing_ = false;
    Mailbox mailbox_;
    TaskQueue writerTasks_;
    QThreadPool writer_;
};

} // namespace quadrille
