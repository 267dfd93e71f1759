#include "app/cli/command_line.h"

#include <QCoreApplication>

#include <iostream>

#ifdef Q_OS_WIN
#include <QScopeGuard>

#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    // It shares the window's data folder.
    QCoreApplication::setApplicationName("quadrille");
#ifdef Q_OS_WIN
    // Scripts get the same bytes as on other systems, and a console shows them as UTF-8.
    _setmode(_fileno(stdout), _O_BINARY);
    const auto restoreConsole = qScopeGuard([page = GetConsoleOutputCP()] {
        std::cout.flush();
        SetConsoleOutputCP(page);
    });
    SetConsoleOutputCP(CP_UTF8);
#endif
    std::ios::sync_with_stdio(false);
    return static_cast<int>(
        quadrille::cli::run(QCoreApplication::arguments(), {std::cin, std::cout, std::cerr}));
}
