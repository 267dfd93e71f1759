#include "app/desktop/games.h"
#include "app/desktop/launch.h"
#include "app/desktop/main_window.h"
#include "app/desktop/single_instance.h"
#include "app/desktop/termination.h"
#include "core/storage/saved_games.h"

#include <QApplication>
#include <QFontDatabase>
#include <QIcon>

#include <thread>

using namespace quadrille;

namespace {

// QApplication would stop at once without a display; the core class decodes the arguments too.
QStringList argumentsOf(int argc, char** argv) {
    const QCoreApplication decoder(argc, argv);
    return QCoreApplication::arguments();
}

// Naming the format spares Qt from loading every image plugin to ask it.
QIcon applicationIcon() {
    QIcon icon;
    for (const int size : {16, 32, 48, 128})
        icon.addPixmap(QPixmap(QString(":/icons/%1.png").arg(size), "PNG"));
    return icon;
}

void startNetworkGame(const desktop::Launch& launch, desktop::AppModel& model,
                      const GameKind& kind) {
    net::NetworkSession& network = model.network();
    if (launch.join) {
        network.join(*launch.join, model.people().networkPlayer());
        return;
    }
    if (!launch.host) {
        network.resume();
        return;
    }
    const GameTree empty =
        *GameTree::start(kind, model.preferences().settings().games.at(kind.id).options);
    if (const Status hosting = network.host(empty, *launch.host, model.people().networkPlayer(),
                                            model.preferences().settings().games.at(kind.id).terms);
        !hosting) {
        qWarning("quadrille: %s", hosting.error().english().c_str());
        model.notices().report(hosting.error(), ui::Notice::Topic::Network);
    }
}

} // namespace

int main(int argc, char* argv[]) { // NOLINT(bugprone-exception-escape): only a bug could throw
    const desktop::Launch launch = desktop::readCommandLine(argumentsOf(argc, argv));
    if (launch.exitStatus)
        return *launch.exitStatus;

    const QByteArray activationToken = qgetenv("XDG_ACTIVATION_TOKEN");
    const QApplication application(argc, argv);
    QApplication::setApplicationName("quadrille");
    QApplication::setDesktopFileName("games.quadrille.Quadrille");
    // Listing the system's fonts takes as long as reading our files, so the two go side by side.
    const std::jthread fontLister([] { QFontDatabase::families(); });

    const desktop::Folders folders = desktop::Folders::standard();
    desktop::AppModel model(folders, desktop::standardTabs(), launch.language);
    const bool isSecondCopy = model.store().folder.isSecondCopy();
    if (isSecondCopy && !launch.file.isEmpty() &&
        desktop::SingleInstance::handOver(folders.data, launch.file, activationToken))
        return 0;

    desktop::MainWindow window(model, launch.game.toStdString());
    window.show();
    QApplication::setWindowIcon(applicationIcon());
    std::optional<desktop::SingleInstance> instance;
    if (!isSecondCopy)
        instance.emplace(folders.data);
    desktop::onTermination(window, [&] {
        window.closeWithoutAsking();
        QApplication::exit();
    });
    if (instance)
        QObject::connect(&*instance, &desktop::SingleInstance::fileReceived, &window,
                         &desktop::MainWindow::receiveFile);
    startNetworkGame(launch, model, window.tabs().current().kind());
    fileStrayGames(model.store().folder, model.tables(), desktop::gameKinds());
    // A network table that is taken up again has brought its own tab forward.
    if (!launch.join)
        window.tabs().showGame(launch.game.toStdString());
    if (!launch.file.isEmpty())
        window.presenters().opener.openFile(launch.file);
    return QApplication::exec();
}
