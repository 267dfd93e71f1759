#pragma once

#include "core/base/result.h"

#include <QFile>

#include <optional>
#include <unordered_map>

// The file of the imported games: their records, each under a line with its length and its
// checksum. Its first line says how much of it counts, so games are added all at once or not at
// all. docs/files.md gives the format.

namespace quadrille::library {

/// What the file held at one moment. Any thread may use it.
class GameFile {
public:
    static constexpr int formatVersion = 2;

    /// Checks every record. A file that does not exist is sound, and empty.
    static Result<GameFile> scan(const QString& path);

    const QString& path() const { return path_; }
    /// Whether the first line is still the one that was read.
    bool isCurrent() const;
    /// If not, it holds the records that could be salvaged.
    bool isSound() const { return isSound_; }
    /// How many records the first line promises, if it can be read.
    std::optional<std::size_t> statedCount() const { return statedCount_; }

    std::size_t count() const { return frames_.size() + unsaved_.size(); }
    /// It stands for the texts of those records.
    quint32 checksum(std::size_t first, std::size_t count) const;
    /// Passes the texts from `first` on to `visit`, until it returns false. It fails if one has
    /// changed.
    Status read(std::size_t first, const std::function<bool(const QByteArray&)>& visit) const;

    /// Adds records in memory only.
    void addUnsaved(std::vector<QByteArray> texts) { unsaved_ = std::move(texts); }
    /// Replaces the file with a sound one that holds all the records. `beforeReplacing` runs once
    /// that one is written, and may call it off. The library's lock must be held.
    Status rewrite(const std::function<Status()>& beforeReplacing) const;
    /// Leaves the file without a record.
    static Status clear(const QString& path);

private:
    friend class GameAppender;

    struct Frame {
        qint64 offset;
        quint32 length;
        quint32 checksum;
    };

    /// Gives the offset after the last record.
    qint64 scanFrames(QFile& file, qint64 end);

    QString path_;
    QByteArray firstLine_;
    std::optional<std::size_t> statedCount_;
    bool isSound_ = true;
    std::vector<Frame> frames_;
    std::vector<QByteArray> unsaved_;
};

/// Adds records to a sound file, whose library's lock is held. Nothing counts until `commit`.
class GameAppender {
public:
    explicit GameAppender(GameFile file);
    /// Cuts off what was not committed.
    ~GameAppender();
    Q_DISABLE_COPY_MOVE(GameAppender)

    /// The first failure stands.
    const Status& status() const { return status_; }
    std::size_t count() const { return games_.count(); }
    /// Gives the record's number. A text that is there already is not added again.
    std::size_t add(const QByteArray& text);
    /// Forgets the records after that many.
    void keepOnly(std::size_t count);
    Status commit();

private:
    void check(bool isDone);
    qint64 end() const;

    GameFile games_;
    QFile file_;
    Status status_ = success;
    qint64 committedEnd_;
    /// The numbers of the records, by their checksums.
    std::unordered_multimap<quint32, std::size_t> known_;
};

} // namespace quadrille::library
