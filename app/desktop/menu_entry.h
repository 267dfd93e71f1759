#pragma once

#include "core/base/result.h"

#include <QDir>

namespace quadrille::desktop {

/// Puts a copy that was only unpacked into a free desktop's menu, with its icon and its file type.
class MenuEntry {
public:
    /// `dataHome` is where the user's desktop looks for such files.
    MenuEntry(const QString& program, const QString& dataHome);
    static MenuEntry standard();

    /// Whether the program has the desktop's files beside it, as only the Linux download has.
    bool isOffered() const { return bundled_.exists("applications"); }
    /// Whether the menu starts this very copy.
    bool exists() const;
    Status add() const;
    void remove() const;

private:
    /// Relative to both folders.
    QStringList files() const;
    QByteArray execLine() const;
    void tellTheDesktop() const;

    QString program_;
    QDir bundled_;
    QDir dataHome_;
};

} // namespace quadrille::desktop
