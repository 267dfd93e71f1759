#include "app/desktop/menu_entry.h"

#include "core/storage/files.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace quadrille::desktop {
namespace {

constexpr const char* entryFile = "applications/games.quadrille.Quadrille.desktop";

} // namespace

MenuEntry::MenuEntry(const QString& program, const QString& dataHome)
    : program_(program), bundled_(QFileInfo(program).dir().filePath("share")), dataHome_(dataHome) {
}

MenuEntry MenuEntry::standard() {
    return {QCoreApplication::applicationFilePath(),
            QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)};
}

QStringList MenuEntry::files() const {
    QStringList all;
    for (QDirIterator file(bundled_.path(), QDir::Files, QDirIterator::Subdirectories);
         file.hasNext();)
        all << bundled_.relativeFilePath(file.next());
    return all;
}

// The path is escaped as an argument, and then as a value of the file.
QByteArray MenuEntry::execLine() const {
    QString path = program_;
    path.replace(QRegularExpression(R"((["`$\\]))"), R"(\\1)")
        .replace('\\', R"(\\)")
        .replace('\n', R"(\n)")
        .replace('%', "%%");
    return "\nExec=\"" + path.toUtf8() + "\" %u\n";
}

bool MenuEntry::exists() const {
    const auto entry = readFile(dataHome_.filePath(entryFile));
    return entry && entry->contains(execLine());
}

Status MenuEntry::add() const {
    for (const QString& file : files()) {
        auto content = readFile(bundled_.filePath(file));
        if (content && file == entryFile)
            content->replace("\nExec=quadrille %u\n", execLine());
        if (Status written =
                content ? writeFile(dataHome_.filePath(file), *content) : content.error();
            !written)
            return written;
    }
    tellTheDesktop();
    return success;
}

void MenuEntry::remove() const {
    for (const QString& file : files())
        QFile::remove(dataHome_.filePath(file));
    tellTheDesktop();
}

// A desktop without these tools finds the entry by itself, though not the file type.
void MenuEntry::tellTheDesktop() const {
    QProcess::startDetached("update-mime-database", {dataHome_.filePath("mime")});
    QProcess::startDetached("update-desktop-database", {dataHome_.filePath("applications")});
}

} // namespace quadrille::desktop
