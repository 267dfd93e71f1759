#include "app/desktop/games.h"
#include "app/desktop/launch.h"
#include "app/desktop/main_window.h"
#include "app/desktop/single_instance.h"
#include "app/desktop/termination.h"
#include "core/storage/saved_games.h"

#include <QApplication>
#include <QFontDatabase>
#include <QIcon>

#include <iostream>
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

QList<QUrl> publicRelays() {
    return QUrl::fromStringList({"wss://nos.lol", "wss://relay.primal.net", "wss://nostr.mom",
                                 "wss://relay.nostr.net", "wss://relay.wellorder.net"});
}

Result<net::Courier*> openTable(const desktop::Launch& launch, desktop::AppModel& model,
                                const GameKind& kind) {
    net::Network& network = model.network();
    const PlayerInfo person = model.people().networkPlayer();
    const Settings& settings = model.preferences().settings();
    const GameSettings& game = settings.games.at(kind.id);
    const auto setup = net::GameSetup::of(*GameTree::start(kind, game.options), game.terms);
    if (launch.invitation)
        return network.accept(*launch.invitation, person);
    if (launch.invites) {
        const auto relays = network.scope().relaysFor(settings.relays);
        return relays ? network.invite(setup, person, *relays) : relays.error();
    }
    const auto earlier = network.hostAgain(kind, *launch.host);
    return !earlier || *earlier != nullptr ? earlier : network.host(setup, *launch.host, person);
}

void meetFriends(const desktop::Launch& launch, desktop::AppModel& model, const GameKind& kind) {
    if (launch.join)
        model.network().join(*launch.join, model.people().networkPlayer());
    if (launch.invitation || launch.invites || launch.host) {
        if (const auto opened = openTable(launch, model, kind); !opened) {
            qWarning("quadrille: %s", opened.error().english().c_str());
            model.notices().report(opened.error(), ui::Notice::Topic::Network);
        } else if (launch.invites) {
            std::cout << (*opened)->copyLink().toStdString() << '\n' << std::flush;
        }
    }
    // The tables that are not on show can wait until the window has been painted.
    QTimer::singleShot(std::chrono::milliseconds(150), &model, [&model] {
        model.network().resume();
        fileStrayGames(model.store().folder, model.tables(), desktop::gameKinds());
    });
}

/// A move that was made just before the window closed should not wait for the next start.
void finishSending(const net::Network& network) {
    QTimer limit;
    limit.setSingleShot(true);
    limit.start(std::chrono::seconds(2));
    while (network.isSending() && limit.isActive())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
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

    model.network().setScope({publicRelays(), launch.relays});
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
    meetFriends(launch, model, window.tabs().current().kind());
    if (!launch.file.isEmpty())
        window.presenters().opener.openFile(launch.file);
    const int status = QApplication::exec();
    instance.reset();
    finishSending(model.network());
    return status;
}
