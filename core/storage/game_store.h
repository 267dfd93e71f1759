#pragma once

#include "core/play/game_table.h"
#include "core/storage/progress_store.h"
#include "core/storage/write_queue.h"

#include <QDir>
#include <QLockFile>
#include <QObject>

namespace quadrille {

/// Keeps games in the data folder: the current one of each table, the finished ones and the
/// abandoned ones. It writes in the background.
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
    bool flush() { return writes_.flush(); }

    const HabitBook& habits() const { return habits_; }
    void forgetHabits(const std::string& gameId);
    ProgressStore& progressStore() { return progressStore_; }

    /// Reads a file of the data folder, if it is there, and says whether it may be written.
    /// `failure` takes the cause.
    bool load(const QString& name, const Text& failure,
              const std::function<Status(const QByteArray&)>& read);
    void save(const QString& name, const QByteArray& content) {
        writes_.push({folder_.filePath(name), content});
    }
    void afterWrites(QObject* context, std::function<void()> then) {
        writes_.afterWrites(context, std::move(then));
    }

    QString folder() const { return folder_.path(); }

signals:
    void problem(const quadrille::Text& message);
    /// A finished or abandoned game has reached the disk.
    void filed();

private:
    QString autosavePath(const GameKind& kind) const;
    void loadHabits();
    void loadProgress();
    void saveHabits();
    bool resume(GameTable& table, const QString& path);
    void file(const QString& subfolder, const Record& record);

    QDir folder_;
    QLockFile lock_;
    bool isSecondCopy_ = false;
    HabitBook habits_;
    bool mayWriteHabits_ = false;
    ProgressStore progressStore_;
    WriteQueue writes_;
};

} // namespace quadrille
