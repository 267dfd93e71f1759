#include "app/desktop/app_icon.h"
#include "app/desktop/launch.h"
#include "app/desktop/main_window.h"
#include "ui/common/theme.h"

#include <QApplication>

using namespace quadrille;

namespace {

// QApplication would stop at once without a display; the core class decodes the arguments too.
QStringList argumentsOf(int argc, char** argv) {
    const QCoreApplication decoder(argc, argv);
    return QCoreApplication::arguments();
}

} // namespace

int main(int argc, char* argv[]) {
    const desktop::Launch launch = desktop::readCommandLine(argumentsOf(argc, argv));
    if (launch.exitStatus)
        return *launch.exitStatus;

    const QApplication application(argc, argv);
    QApplication::setApplicationName("quadrille");
    QApplication::setWindowIcon(desktop::applicationIcon());
    ui::applyTheme();

    desktop::Suite suite(desktop::Folders::standard(), launch.language);
    desktop::MainWindow window(suite);
    window.showGame(launch.game.toStdString());
    if (!launch.file.isEmpty())
        window.openFile(launch.file);
    window.show();
    return QApplication::exec();
}
