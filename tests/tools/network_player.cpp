#include "tests/support/headless_app.h"

#include <QCoreApplication>

// Plays at a network table until it is killed.
//   network_player FOLDER host|join|resume ADDRESS:PORT GAME

using namespace quadrille;

int main(int argc, char* argv[]) { // NOLINT(bugprone-exception-escape): only a bug could throw
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    test::HeadlessApp app(words.at(1));
    const net::Endpoint endpoint = *net::Endpoint::parse(words.at(3));
    const GameKind& kind = **findGame(cli::gameKinds(), words.at(4).toStdString());
    if (words.at(2) == "join")
        app.network.join(endpoint, PlayerInfo::human("Bob"));
    if (words.at(2) == "host" && *app.network.hostAgain(kind, endpoint) == nullptr &&
        !app.network.host({kind.id}, endpoint, PlayerInfo::human("Ann")))
        return 1;

    Random random(Random::freshSeed());
    QTimer pace;
    QObject::connect(&pace, &QTimer::timeout, [&] {
        if (app.hasTable())
            test::playIfDue(app.table(), random);
    });
    pace.start(10);
    return QCoreApplication::exec();
}
