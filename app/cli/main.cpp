#include "app/cli/command_line.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    std::ios::sync_with_stdio(false);
    return static_cast<int>(
        quadrille::cli::run(QCoreApplication::arguments(), {std::cin, std::cout, std::cerr}));
}
