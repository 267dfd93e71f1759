#include "core/library/game_file.h"

#include "core/library/checksum.h"
#include "core/storage/files.h"

#include <QRegularExpression>
#include <QSaveFile>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace quadrille::library {
namespace {

constexpr QByteArrayView frameStart = "# game ";
/// Longer than any first line, or line above a record.
constexpr qint64 longestLine = 200;

/// Its length never changes, so it is replaced in place.
QByteArray firstLineFor(std::size_t count, qint64 bytes, quint32 checksum) {
    return QString("# Quadrille library %1: %2 games in %3 bytes, checksum %4\n")
        .arg(GameFile::formatVersion)
        .arg(count, 10, 10, QChar('0'))
        .arg(bytes, 15, 10, QChar('0'))
        .arg(checksum, 8, 16, QChar('0'))
        .toLatin1();
}

qint64 firstLineBytes() {
    return firstLineFor(0, 0, 0).size();
}

QByteArray frameLineFor(const QByteArray& text) {
    return frameStart.toByteArray() + QByteArray::number(text.size()) + ' ' +
           QByteArray::number(checksumOf(text), 16) + '\n';
}

bool flushToDisk(QFile& file) {
#ifdef Q_OS_WIN
    return file.flush() && _commit(file.handle()) == 0;
#else
    return file.flush() && fsync(file.handle()) == 0;
#endif
}

} // namespace

Result<GameFile> GameFile::scan(const QString& path) {
    GameFile games;
    games.path_ = path;
    QFile file(path);
    if (!file.exists())
        return games;
    if (!file.open(QIODevice::ReadOnly))
        return causeOf(file);
    games.firstLine_ = file.read(firstLineBytes());
    static const QRegularExpression stating(
        R"(^# Quadrille library (\d+)(?:: (\d+) games in (\d+))?)");
    const auto stated = stating.match(QString::fromLatin1(games.firstLine_));
    if (stated.captured(1).toInt() > formatVersion)
        return phrase("Files", "The file was saved by a newer Quadrille.");
    if (stated.hasCaptured(2))
        games.statedCount_ = stated.captured(2).toULongLong();

    const auto agreesUpTo = [&](qint64 limit) {
        const qint64 end = games.scanFrames(file, limit);
        return games.firstLine_ ==
               firstLineFor(games.count(), end, games.checksum(0, games.count()));
    };
    // What lies past the stated end is from an import that was cut short, unless that line is
    // wrong.
    games.isSound_ = agreesUpTo(stated.captured(3).toLongLong()) || agreesUpTo(file.size());
    if (file.error() != QFileDevice::NoError)
        return causeOf(file);
    return games;
}

qint64 GameFile::scanFrames(QFile& file, qint64 end) {
    frames_.clear();
    end = std::min(end, file.size());
    qint64 lastEnd = firstLineBytes();
    for (file.seek(0); file.pos() < end;) {
        const QByteArray line = file.readLine(longestLine);
        if (line.isEmpty())
            break;
        // Damage may have joined it to the line before.
        const qsizetype start = line.lastIndexOf(frameStart);
        const qint64 offset = file.pos();
        const quint32 length = start < 0 ? 0 : line.mid(start).split(' ').value(2).toUInt();
        if (length == 0 || length > end - offset)
            continue;
        if (const QByteArray text = file.read(length); line.endsWith(frameLineFor(text))) {
            frames_.push_back(
                {offset, length, line.trimmed().split(' ').back().toUInt(nullptr, 16)});
            lastEnd = file.pos();
        } else {
            file.seek(offset);
        }
    }
    return lastEnd;
}

bool GameFile::isCurrent() const {
    QFile file(path_);
    return firstLine_ ==
           (file.open(QIODevice::ReadOnly) ? file.read(firstLineBytes()) : QByteArray());
}

quint32 GameFile::checksum(std::size_t first, std::size_t count) const {
    quint32 all = 0;
    for (std::size_t index = first; index < first + count; ++index)
        all = checksumOf(bytesOf(index < frames_.size()
                                     ? frames_[index].checksum
                                     : checksumOf(unsaved_.at(index - frames_.size()))),
                         all);
    return all;
}

Status GameFile::read(std::size_t first,
                      const std::function<bool(const QByteArray&)>& visit) const {
    QFile file(path_);
    if (first < frames_.size() && !file.open(QIODevice::ReadOnly))
        return causeOf(file);
    for (std::size_t index = first; index < count(); ++index) {
        const bool isOnDisk = index < frames_.size();
        if (isOnDisk)
            file.seek(frames_[index].offset);
        const QByteArray text =
            isOnDisk ? file.read(frames_[index].length) : unsaved_[index - frames_.size()];
        if (isOnDisk && checksumOf(text) != frames_[index].checksum)
            return phrase("Files", "The file is damaged.");
        if (!visit(text))
            break;
    }
    return success;
}

Status GameFile::rewrite(const std::function<Status()>& beforeReplacing) const {
    QSaveFile file(path_);
    if (!file.open(QIODevice::WriteOnly))
        return causeOf(file);
    file.write(firstLineFor(0, 0, 0));
    if (Status copied = read(
            0, [&](const QByteArray& text) { return file.write(frameLineFor(text) + text) > 0; });
        !copied)
        return copied;
    const QByteArray firstLine = firstLineFor(count(), file.pos(), checksum(0, count()));
    if (file.error() != QFileDevice::NoError || !file.seek(0) || file.write(firstLine) < 0 ||
        !file.flush())
        return causeOf(file);
    if (Status allowed = beforeReplacing(); !allowed)
        return allowed;
    return file.commit() ? Status(success) : causeOf(file);
}

Status GameFile::clear(const QString& path) {
    return writeFile(path, firstLineFor(0, firstLineBytes(), 0));
}

GameAppender::GameAppender(GameFile file)
    : games_(std::move(file)), file_(games_.path()), committedEnd_(end()) {
    if (!file_.exists())
        status_ = GameFile::clear(games_.path());
    check(status_ && file_.open(QIODevice::ReadWrite | QIODevice::Unbuffered) &&
          file_.seek(committedEnd_));
    for (std::size_t index = 0; index < count(); ++index)
        known_.emplace(games_.frames_[index].checksum, index);
}

GameAppender::~GameAppender() {
    const bool wasOpen = file_.isOpen();
    file_.close();
    if (wasOpen)
        QFile::resize(games_.path(), committedEnd_);
}

void GameAppender::check(bool isDone) {
    if (status_ && !isDone)
        status_ = causeOf(file_);
}

qint64 GameAppender::end() const {
    return games_.frames_.empty() ? firstLineBytes()
                                  : games_.frames_.back().offset + games_.frames_.back().length;
}

std::size_t GameAppender::add(const QByteArray& text) {
    const quint32 checksum = checksumOf(text);
    for (auto [same, last] = known_.equal_range(checksum); same != last; ++same)
        if (const GameFile::Frame& frame = games_.frames_[same->second];
            file_.seek(frame.offset) && file_.read(frame.length) == text)
            return same->second;
    const QByteArray framed = frameLineFor(text) + text;
    check((file_.pos() == end() || file_.seek(end())) && file_.write(framed) == framed.size());
    known_.emplace(checksum, count());
    games_.frames_.push_back(
        {end() + framed.size() - text.size(), static_cast<quint32>(text.size()), checksum});
    return count() - 1;
}

void GameAppender::keepOnly(std::size_t count) {
    if (count < games_.count())
        std::erase_if(known_, [&](const auto& item) { return item.second >= count; });
    games_.frames_.resize(count);
}

Status GameAppender::commit() {
    if (end() == committedEnd_)
        return status_;
    // The records must be on the disk before the line that counts them.
    check(flushToDisk(file_));
    if (status_) {
        committedEnd_ = end();
        check(file_.seek(0) &&
              file_.write(firstLineFor(count(), end(), games_.checksum(0, count()))) > 0 &&
              flushToDisk(file_));
    }
    return status_;
}

} // namespace quadrille::library
